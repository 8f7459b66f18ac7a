import { Arrow, Block, Board, Marker, Region, Slots, Words } from '../../../../components/instrument/board';
import { Outcome } from '../../../../components/instrument/readings';
import type { View } from '../../../../components/instrument/view';
import { doneBy, fenceAt, queueOf, SPAN } from './parts/queue';
import { Tape, timeControl } from './parts/Tape';

const MARGIN = 0.5;
const KNOWN = ['frame 1 has', 'frames 1 and 2 have', 'all three frames have'];

export default {
  controls: [timeControl(7.5), { name: 'marked', label: 'Signal after frame 2', value: 1 }],
  draw({ now, marked }, { set }) {
    const items = queueOf(`F1 S1 F2 ${marked ? 'S2' : '-'} F3 S3`);
    const fence = fenceAt(items, now);
    const finished = doneBy(items, 'frame', now).length;
    const shown = items.map((item) => ({ ...item, x: item.x + MARGIN }));
    const signal = doneBy(shown, 'signal', now + MARGIN).at(-1);

    let text = `The CPU reads ${fence}. It knows that ${KNOWN[fence - 1]} finished${fence < 3 ? ', and nothing more' : ''}.`;
    if (fence === 0) text = 'The CPU reads 0. It cannot even tell whether the GPU has begun.';
    if (finished > fence)
      text = `Frame ${finished} has finished, but no signal has said so. The CPU still reads ${fence}.`;
    return (
      <>
        <Board across={SPAN} down={7.4} description={text} onPoint={(x) => set('now', x - MARGIN)}>
          <Region x={0} y={0} w={SPAN} h={2.2} title="What the GPU has done" hue="gpu" />
          <Tape items={shown} y={0.9} now={now + MARGIN} />
          <Marker x={Math.min(now + MARGIN, SPAN - MARGIN)} y={0.75} h={1.3} part="gpu" />

          {signal && <Arrow from={[signal.x + 1, 1.9]} to={[8, 3.1]} part="signal" />}
          <Block
            x={5.5}
            y={3.1}
            w={5}
            h={1.1}
            round
            look="solid"
            text={`Fence: ${fence}`}
            part="fence fence-value"
          />
          <Arrow from={[8, 4.2]} to={[8, 5.2]} part="fence-value" />
          <Words x={8.3} y={4.2} w={7.7} align="start" text="`GetCompletedValue`" part="fence-value" />

          <Region x={0} y={5.2} w={SPAN} h={2.2} title="What the CPU knows" hue="cpu" />
          <Slots
            x={MARGIN}
            y={6}
            w={SPAN - 2 * MARGIN}
            h={1.2}
            slots={[1, 2, 3].map((frame) => ({
              text: `Frame ${frame}`,
              ...(frame <= fence ? { hue: frame, note: 'finished' } : { look: 'empty', note: 'unknown' }),
            }))}
          />
        </Board>
        <Outcome text={text} />
      </>
    );
  },
} satisfies View;
