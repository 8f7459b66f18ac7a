import { Block, Board, frameHue, Lane } from '../../../../components/instrument/board';
import { Outcome } from '../../../../components/instrument/readings';
import { Drawing, Label, onCircle, type Point } from '../../../../components/instrument/shapes';
import { stepper, type View } from '../../../../components/instrument/view';
import type { Measured } from './ring-regions.model';

const [MIDDLE, OUTER, INNER] = [125, 112, 80];
const TURNS = 10;

function around(turns: number, radius: number): Point {
  const [x, y] = onCircle([MIDDLE, MIDDLE], radius, turns);
  return [Math.round(10 * x) / 10, Math.round(10 * y) / 10];
}

const arc = (from: number, to: number, radius: number): string =>
  `${around(from, radius)}A${radius} ${radius} 0 0 ${Number(to > from)} ${around(to, radius)}`;

export default {
  controls: [
    { name: 'ring', label: 'A region for each frame', value: 0 },
    stepper('step', 'Step', [1, TURNS], 7),
  ],
  draw({ ring, step }, { measured: { capacity, runs }, set }) {
    const done = runs[ring].slice(0, step);
    const { reads, frame, slots } = done[step - 1];
    const writerOf = (slot: number, turns = done): (typeof done)[0] | undefined =>
      turns.findLast((turn) => !turn.reads && turn.slots.includes(slot));
    const unread = (written: number): boolean => !done.some((turn) => turn.reads && turn.frame === written);
    const before = writerOf(slots[0], done.slice(0, -1))?.frame;
    const fault = before !== undefined && (reads ? before !== frame : unread(before));
    const [first, last] = [Math.min(...slots), Math.max(...slots)];
    const where = `slots ${first} to ${last}`;
    const sentence = reads
      ? `The GPU draws frame ${frame} from ${where}. ${fault ? `They now hold the descriptors of frame ${before}.` : 'They still hold its descriptors.'}`
      : `The CPU writes frame ${frame} into ${where}. ${fault ? `The GPU has not yet read frame ${before} from them.` : 'No frame in flight needs them.'}`;
    const drawn = done.findLast((turn) => turn.reads);
    return (
      <>
        <div class="columns">
          <Drawing extent={[2 * MIDDLE, 2 * MIDDLE]} widest={15.5} description={sentence}>
            {Array.from({ length: capacity }, (_, slot) => {
              const writer = writerOf(slot);
              const [from, to] = [(slot + 0.05) / capacity, (slot + 0.95) / capacity];
              const [x, y] = around((slot + 0.5) / capacity, (OUTER + INNER) / 2);
              const waits = writer && unread(writer.frame);
              return (
                <g data-hue={writer && frameHue(writer.frame)} data-part="descriptor-heap">
                  <path
                    class={!writer ? 'grid' : waits ? 'solid' : 'area'}
                    d={`M${arc(from, to, OUTER)}L${arc(to, from, INNER)}Z`}
                  />
                  {writer && (
                    <Label at={[x, y + 4]} look={waits ? 'handle' : 'name'}>
                      {writer.balls[writer.slots.indexOf(slot)]}
                    </Label>
                  )}
                </g>
              );
            })}
            <g data-hue={reads ? 'gpu' : 'cpu'} style={fault ? { '--hue': 'var(--fault)' } : undefined}>
              <path
                class="curve broad"
                d={`M${arc((first + 0.2) / capacity, (last + 0.8) / capacity, INNER - 8)}`}
              />
              <Label at={[MIDDLE, MIDDLE - 4]} look="name">
                {reads ? 'The GPU reads' : 'The CPU writes'}
              </Label>
              <Label at={[MIDDLE, MIDDLE + 12]} look="name">
                for frame {frame}
              </Label>
            </g>
          </Drawing>
          <Board
            across={TURNS}
            down={3.8}
            lanes
            description={`The order of the frames. ${sentence}`}
            onPoint={(x) => set('step', x + 0.5)}
          >
            <Lane y={0} name="CPU’s frame" hue="cpu" />
            <Lane y={1.2} name="GPU’s frame" hue="gpu" />
            <Lane y={2.9} h={0.8} name="Balls drawn" bare />
            {runs[ring].map((turn, index) => (
              <Block
                x={index}
                y={turn.reads ? 1.2 : 0}
                text={turn.frame}
                hue={frameHue(turn.frame)}
                look={index === step - 1 ? 'solid' : index < step ? 'wash' : 'empty'}
                part="frames-in-flight"
              />
            ))}
            {drawn?.balls.map((ball, index, { length }) => {
              const meant = runs[1].find((turn) => turn.reads && turn.frame === drawn.frame)!.balls[index];
              return (
                <Block
                  x={((meant - 1) * TURNS) / length}
                  y={2.9}
                  w={TURNS / length}
                  h={0.8}
                  text={ball}
                  look={ball === meant ? 'wash' : 'fault'}
                  round
                />
              );
            })}
          </Board>
        </div>
        <Outcome text={sentence} tone={fault ? 'fault' : undefined} />
      </>
    );
  },
} satisfies View<Measured>;
