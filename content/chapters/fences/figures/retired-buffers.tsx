import { Arrow, Block, Board, Marker, Slots, type Content } from '../../../../components/instrument/board';
import { Outcome } from '../../../../components/instrument/readings';
import { stepper, type View } from '../../../../components/instrument/view';

const FRAMES = [1, 2, 3, 4, 5, 6];
/** Each serves two frames. */
const BUFFERS = [...'ABC'];

const bufferOf = (frame: number): number => Math.ceil(frame / 2) - 1;

export default {
  controls: [stepper('frame', 'Frame', [2, 6], 3), { name: 'hasty', label: 'Release at once', value: 0 }],
  draw({ frame, hasty }) {
    // Two frames are in flight: one is recorded while the one before it runs.
    const [running, fence] = [frame - 1, frame - 2];
    const replaced = bufferOf(running) < bufferOf(frame);
    const harmed = replaced && Boolean(hasty);

    function stateOf(buffer: number): Content {
      const lastUse = 2 * buffer + 2;
      if (buffer > bufferOf(frame)) return { look: 'empty', note: 'not made yet' };
      if (buffer === bufferOf(frame)) return { look: 'wash', note: 'in use' };
      if (lastUse <= fence) return { look: 'empty', note: 'released' };
      return hasty
        ? { look: 'fault', note: 'released' }
        : { look: 'idle', note: `kept until ${lastUse}`, current: true };
    }

    const old = BUFFERS[bufferOf(frame) - 1];
    let text = 'Both frames in flight use buffer A.';
    if (old)
      text = `The fence has reached ${fence}, the last frame that used buffer ${old}. ${hasty ? 'Only now would a release be safe' : 'Now it is released'}.`;
    if (replaced)
      text = `Buffer ${old} is replaced, but frame ${running} still reads it. It is kept until the fence reaches ${running}.`;
    if (harmed)
      text = `Buffer ${old} is gone, and frame ${running} still holds its address. The GPU reads freed memory.`;
    return (
      <>
        <Board across={6} down={4.3} description={text}>
          {FRAMES.map((each) => {
            const live = each === running || each === frame;
            return (
              <>
                <Block
                  x={each - 1}
                  y={0.8}
                  h={1.2}
                  text={`Frame ${each}`}
                  brief={each}
                  note={
                    each <= fence ? 'done' : each === running ? 'GPU' : each === frame ? 'CPU' : undefined
                  }
                  look={live ? 'solid' : 'empty'}
                  hue={each}
                  part={live ? 'frames-in-flight' : undefined}
                />
                {live && (
                  <Arrow
                    from={[each - 0.5, 2]}
                    to={[each - 0.5, 3]}
                    look={harmed && each === running ? 'fault' : undefined}
                  />
                )}
              </>
            );
          })}
          <Slots
            x={0}
            y={3}
            w={6}
            h={1.3}
            part="deferred-release"
            slots={BUFFERS.map((name, buffer) => ({
              text: `Buffer ${name}`,
              ...stateOf(buffer),
            }))}
          />
          <Marker x={fence} h={2.1} text={`Fence: ${fence}`} part="fence" />
        </Board>
        <Outcome text={text} tone={harmed ? 'fault' : undefined} />
      </>
    );
  },
} satisfies View;
