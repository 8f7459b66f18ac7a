import type { VNode } from 'preact';
import { Block, Board, Bracket, Lane, Words } from '../../../../components/instrument/board';
import { Outcome } from '../../../../components/instrument/readings';
import type { View } from '../../../../components/instrument/view';
import type { Measured, Track } from './promotion-decay.model';

const [ACROSS, LIST] = [20, 7];
const HUES: Record<string, number> = { COPY_DEST: 7, COPY_SOURCE: 1 };

/** `uses` and `ends` are where each list begins and each call ends. */
function States(props: { track: Track; y: number; uses: number[]; ends: number[] }): VNode {
  const { track, y, uses, ends } = props;
  const places = [0];
  for (const { cause } of track.changes.slice(1))
    places.push((cause === 'decay' ? ends : uses).find((x) => x > places.at(-1)!)!);
  return (
    <>
      <Lane y={y} name={track.name} />
      {track.changes.map(({ state, cause }, index) => {
        const [x, to] = [places[index], places[index + 1] ?? ACROSS];
        return (
          <>
            <Block
              x={x}
              y={y}
              w={to - x}
              hue={HUES[state]}
              text={`\`${state}\``}
              brief={`\`${state === 'COMMON' ? 'C' : state.slice(5)}\``}
              part={cause}
            />
            {cause === 'promotion' && (
              <Words
                x={x}
                y={y + 1}
                w={5}
                h={0.5}
                align="start"
                text="promoted"
                hue={HUES[state]}
                part={cause}
              />
            )}
            {cause === 'decay' && (
              <Words
                x={Math.min(x - 0.9, ACROSS - 3.7)}
                y={y + 1}
                w={3.7}
                h={0.5}
                text="decays"
                part={cause}
              />
            )}
          </>
        );
      })}
      {track.refused && <Bracket x={uses[1]} y={y + 1} w={LIST} h={0.7} fault text="wrong state" />}
    </>
  );
}

export default {
  controls: [
    { name: 'order', label: 'First list', options: ['Writes', 'Reads'], value: 0 },
    {
      name: 'merged',
      label: 'Submit in',
      options: ['Two calls', 'One call'],
      value: 0,
    },
  ],
  draw({ order, merged }, { measured }) {
    const tracks = measured[order][merged];
    const uses = merged ? [3, 10] : [1.5, 11.5];
    const ends = (merged ? uses.slice(1) : uses).map((x) => x + LIST);
    const refused = tracks.filter((track) => track.refused).length;
    const sentence = [
      'Both decay when the first call ends, so both can be promoted again. No barrier is needed.',
      'The buffer decays when the first call ends. The texture was written, so it does not, and needs a transition.',
      'Nothing decays between the lists of one call. Both resources need a transition.',
    ][refused];
    return (
      <>
        <Board across={ACROSS} down={5.6} lanes description={sentence}>
          {ends.map((end, call) => (
            <Bracket
              x={uses[call]}
              y={0}
              w={end - uses[call]}
              over
              text={`Call ${call + 1}`}
              part="submission"
            />
          ))}
          <Lane y={0.8} name="Lists" />
          {uses.map((x, list) => (
            <Block
              x={x}
              y={0.8}
              w={LIST}
              look="solid"
              hue={list === order ? 7 : 1}
              text={list === order ? 'Write both' : 'Read both'}
            />
          ))}
          {tracks.map((track, index) => (
            <States track={track} y={2.1 + 1.8 * index} uses={uses} ends={ends} />
          ))}
        </Board>
        <Outcome text={sentence} tone={refused > 0 ? 'fault' : 'good'} />
      </>
    );
  },
} satisfies View<Measured>;
