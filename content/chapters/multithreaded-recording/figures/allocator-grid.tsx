import { Arrow, Block, Board, Lane } from '../../../../components/instrument/board';
import { Outcome } from '../../../../components/instrument/readings';
import type { View } from '../../../../components/instrument/view';

const THREADS = [0, 1, 2];
const ALLOCATORS = [0, 1, 2, 3, 4, 5];

const SCHEMES: {
  name: string;
  pick(thread: number, frame: number): number;
  sentence: string;
}[] = [
  {
    name: 'Thread',
    pick: (thread) => 2 * thread,
    sentence: 'The threads never meet. But each writes to the allocator that the GPU is still reading.',
  },
  {
    name: 'Frame',
    pick: (_, frame) => 2 + (frame % 2),
    sentence:
      'The GPU reads the other allocator, so it is safe. But three threads write to one allocator at once.',
  },
  {
    name: 'Both',
    pick: (thread, frame) => 2 * thread + (frame % 2),
    sentence:
      'Each allocator has one user. The threads write to three, and the GPU reads from the other three.',
  },
];

export default {
  controls: [
    {
      name: 'scheme',
      label: 'One for each',
      options: SCHEMES.map(({ name }) => name),
      value: 2,
    },
    {
      name: 'frame',
      label: 'Frame',
      min: 2,
      max: 7,
      step: 1,
      steps: true,
      value: 2,
    },
  ],
  draw({ scheme, frame }) {
    const { pick, sentence } = SCHEMES[scheme];
    const [written, read] = [frame, frame - 1].map((each) => THREADS.map((thread) => pick(thread, each)));
    const clashes = (allocator: number): boolean =>
      written.filter((each) => each === allocator).length + Number(read.includes(allocator)) > 1;
    const look = (allocator: number): 'fault' | undefined => (clashes(allocator) ? 'fault' : undefined);
    return (
      <>
        <Board across={6} down={5.4} lanes description={sentence}>
          <Lane y={0} name="Threads" part="cpu" />
          <Lane y={2.2} name="Memory" part="command-allocator" />
          <Lane y={4.4} name="GPU" part="gpu" />
          {ALLOCATORS.map((allocator) => {
            const holds = written.includes(allocator)
              ? frame
              : read.includes(allocator)
                ? frame - 1
                : undefined;
            return (
              holds && (
                <Block
                  x={allocator}
                  y={2.2}
                  hue={holds}
                  look={look(allocator)}
                  text={clashes(allocator) ? 'clash' : `Frame ${holds}`}
                  brief={clashes(allocator) ? 'clash' : holds}
                  part="command-allocator"
                />
              )
            );
          })}
          {THREADS.map((thread) => (
            <>
              <Block
                x={2 * thread}
                y={0}
                w={2}
                look="solid"
                hue={frame}
                text={`Records frame ${frame}`}
                brief={`Frame ${frame}`}
              />
              <Arrow
                from={[2 * thread + 1, 1]}
                to={[written[thread] + 0.5, 2.2]}
                hue={frame}
                look={look(written[thread])}
              />
              <Arrow
                from={[read[thread] + 0.5, 3.2]}
                to={[read[thread] + 0.5, 4.4]}
                hue={frame - 1}
                look={look(read[thread])}
              />
            </>
          ))}
          <Block
            x={0}
            y={4.4}
            w={6}
            look="solid"
            hue={frame - 1}
            text={`Runs the three lists of frame ${frame - 1}`}
          />
        </Board>
        <Outcome text={sentence} tone={written.some(clashes) ? 'fault' : 'good'} />
      </>
    );
  },
} satisfies View;
