import { Arrow, Block, Board, Lane, Marker } from '../../../../components/instrument/board';
import { Outcome } from '../../../../components/instrument/readings';
import type { View } from '../../../../components/instrument/view';

const TAGS = [1, 2, 3, 4];
/** Three threads ask in turn, and each looks at the oldest entry that is left. */
const ASKED = TAGS.slice(0, 3);
const COUNTS = ['No', 'One', 'Two', 'All three'];

export default {
  controls: [
    { name: 'checks', label: 'Check the tag', value: 1 },
    {
      name: 'fence',
      label: 'Fence',
      min: 0,
      max: 4,
      step: 1,
      steps: true,
      value: 2,
    },
  ],
  draw({ checks, fence }, { set }) {
    const busy = ASKED.filter((tag) => tag > fence).length;
    const threads = `${COUNTS[busy]} ${busy === 1 ? 'thread' : 'threads'}`;
    const sentence =
      busy === 0
        ? 'The fence has reached the three oldest tags, so every thread can reuse an allocator.'
        : checks
          ? `The oldest tag left is ${fence + 1}, and the fence is only at ${fence}. ${threads} must make a new allocator.`
          : `${threads} will overwrite commands that the GPU still needs.`;
    return (
      <>
        <Board across={4} down={5.9} lanes glides description={sentence} onPoint={(x) => set('fence', x)}>
          <Lane y={0.7} name="GPU" part="gpu" />
          <Lane y={2.5} h={1.3} name="Pool" part="allocator-pool" />
          <Lane y={4.6} h={1.3} name="Threads" part="cpu" bare />
          {TAGS.map((tag) => {
            const [x, free] = [tag - 1, tag <= fence];
            const taken = ASKED.includes(tag) && (free || !checks);
            return (
              <>
                <Block
                  x={x}
                  y={0.7}
                  hue="gpu"
                  look={free ? 'empty' : tag === fence + 1 ? 'solid' : 'wash'}
                  text={`Job ${tag}`}
                />
                {!free && <Arrow from={[x + 0.5, 2.5]} to={[x + 0.5, 1.7]} hue="gpu" />}
                <Block
                  x={x}
                  y={2.5}
                  h={1.3}
                  hue="gpu"
                  look={free ? 'good' : taken ? 'fault' : 'wash'}
                  text={`Tag ${tag}`}
                  note={free ? 'free' : 'in use'}
                  part="tag command-allocator"
                />
                {taken && (
                  <Arrow
                    from={[x + 0.5, 3.8]}
                    to={[x + 0.5, 4.6]}
                    hue="cpu"
                    look={free ? undefined : 'fault'}
                  />
                )}
                {ASKED.includes(tag) && (
                  <Block
                    x={x}
                    y={4.6}
                    h={1.3}
                    hue="cpu"
                    look={taken ? 'solid' : 'outline'}
                    text={taken ? 'Takes it' : 'Makes a new one'}
                  />
                )}
              </>
            );
          })}
          <Marker key="fence" x={fence} h={3.8} text={`Fence: ${fence}`} part="fence" />
        </Board>
        <Outcome text={sentence} tone={busy > 0 && !checks ? 'fault' : 'good'} />
      </>
    );
  },
} satisfies View;
