import { Arrow, Block, Board, Region, Words, type Content } from '../../../../components/instrument/board';
import { Outcome, Readouts } from '../../../../components/instrument/readings';
import { stepper, type View } from '../../../../components/instrument/view';
import { counted } from '../../../../src/text/counted';
import { GROUP, nameOf, upTo } from './parts/bodies';

const TILES = 4;
const ACROSS = TILES * GROUP;
const [BUFFER_Y, TILE_Y, THREADS_Y] = [0.6, 3, 5.6];
/** The middles of the tile's places, and of the threads. */
const placeX = (index: number): number => 5 + 2 * index;
const threadX = (thread: number): number => 2.3 + 3.8 * thread;

export default {
  controls: [
    stepper('moment', 'Moment', [1, 2 * TILES], 4),
    {
      name: 'count',
      label: 'Bodies',
      min: ACROSS - GROUP + 1,
      max: ACROSS,
      step: 1,
      value: ACROSS,
    },
  ],
  draw({ moment, count }) {
    const [tile, summing] = [Math.floor((moment - 1) / 2), moment % 2 === 0];
    const [loaded, summed] = [(tile + 1) * GROUP, (tile + Number(summing)) * GROUP];
    const phantoms = Math.max(loaded - count, 0);
    const body = (index: number): Content =>
      index < count
        ? { text: nameOf(index), hue: 1, part: 'tile' }
        : { text: 'zero', brief: 0, hue: 2, part: 'phantoms' };
    const sentence = summing
      ? `Every thread adds the pulls of all ${GROUP} places in the tile${phantoms ? `, including ${counted(phantoms, 'phantom')}` : ', without reading the buffer'}.`
      : `Each thread copies one element of tile ${tile} into shared memory.${phantoms ? ` The last ${phantoms === 1 ? 'is' : `${phantoms} are`} past the end.` : ''}`;
    return (
      <>
        <Board across={ACROSS} down={7.1} glides description={sentence}>
          <Words x={0} y={0} w={ACROSS - 6} h={0.6} align="start" text="The buffer: large and slow" />
          {count < ACROSS && (
            <Words
              x={ACROSS - 6}
              y={0}
              w={6}
              h={0.6}
              align="end"
              text="past its end"
              hue={2}
              part="phantoms"
            />
          )}
          <Region x={0} y={2.25} w={ACROSS} h={4.85} title="One group" part="thread-group" />
          <Words x={0} y={TILE_Y} w={3.8} align="end" text="Shared memory" part="groupshared" />
          <Words x={12.2} y={TILE_Y} w={3.6} align="start" text="small and fast" />
          {/* Copies, which lie under the buffer until their turn comes. */}
          {upTo(ACROSS)
            .slice(loaded - GROUP)
            .map((index) =>
              index < loaded ? (
                <Block
                  key={index}
                  x={placeX(index % GROUP) - 1}
                  y={TILE_Y}
                  w={2}
                  {...body(index)}
                  look="solid"
                  part={`groupshared ${body(index).part}`}
                />
              ) : (
                <Block key={index} x={index} y={BUFFER_Y} look="empty" />
              ),
            )}
          {upTo(ACROSS).map((index) => (
            <Block
              x={index}
              y={BUFFER_Y}
              {...body(index)}
              {...(Math.floor(index / GROUP) !== tile &&
                index < count && { hue: undefined, part: undefined })}
              look={index < count ? 'wash' : 'outline'}
            />
          ))}
          {upTo(GROUP).map((thread) => (
            <>
              <Block
                x={threadX(thread) - 1.85}
                y={THREADS_Y}
                w={3.7}
                h={1.25}
                text={`Thread ${thread}`}
                note={`${summed} pulls`}
              />
              <Arrow
                from={[loaded - GROUP + thread + 0.5, BUFFER_Y + 1]}
                to={[placeX(thread), TILE_Y]}
                hue={body(loaded - GROUP + thread).hue}
                look={summing ? 'faint' : undefined}
              />
              {summing &&
                upTo(GROUP).map((place) => (
                  <Arrow
                    from={[placeX(place), TILE_Y + 1]}
                    to={[threadX(thread) + 0.6 * (place - 1.5), THREADS_Y]}
                    hue={body(loaded - GROUP + place).hue}
                  />
                ))}
            </>
          ))}
        </Board>
        <Readouts
          of={[
            { name: 'Reads of the buffer', value: loaded, hue: 1 },
            { name: 'Pulls added up', value: summed * GROUP },
          ]}
        />
        <Outcome text={sentence} />
      </>
    );
  },
} satisfies View;
