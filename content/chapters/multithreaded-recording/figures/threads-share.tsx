import { Block, Board, Lane } from '../../../../components/instrument/board';
import { Outcome, Readouts } from '../../../../components/instrument/readings';
import type { View } from '../../../../components/instrument/view';
import type { Measured } from './threads-share.model';

const [THREADS_HIGH, GPU] = [4, 4.4];

export default {
  controls: [
    {
      name: 'choice',
      label: 'Threads',
      options: ['1', '2', '3', '8'],
      value: 1,
    },
  ],
  draw({ choice }, { measured }) {
    const { threads, bars, frameTime, gpuIdle, allocators, commands } = measured.runs[choice];
    const idle = Math.round(100 * gpuIdle);
    const high = Math.min(1, THREADS_HIGH / threads);
    const sentence =
      idle > 0
        ? 'The GPU has gaps, in which it waits for the next frame to be recorded. Another thread will help.'
        : 'The GPU has no gaps. More threads cannot make the frames come sooner, and they need more memory.';
    return (
      <>
        <Board across={measured.span} down={GPU + 1} lanes description={sentence}>
          <Lane y={0} h={THREADS_HIGH} name="Threads" part="cpu" />
          <Lane y={GPU} name="GPU" part="gpu" />
          {bars.map(({ lane, start, end, frame }) => {
            const labelled = end - start > 3.5 && (lane > threads || high === 1);
            return (
              <Block
                x={start}
                y={lane > threads ? GPU : THREADS_HIGH - lane * high}
                w={end - start}
                h={lane > threads ? 1 : high}
                hue={((frame - 1) % 8) + 1}
                look={lane > threads ? 'solid' : 'wash'}
                text={labelled ? `Frame ${frame}` : ''}
                brief={labelled ? frame : ''}
              />
            );
          })}
        </Board>
        <Readouts
          of={[
            { name: 'Frame time', value: `${frameTime.toFixed(1)} ms` },
            { name: 'GPU idle', value: `${idle}%` },
            { name: 'Allocators', value: allocators, part: 'command-allocator' },
            { name: 'Commands', value: commands, part: 'commands-held' },
          ]}
        />
        <Outcome text={sentence} tone={idle > 0 ? undefined : 'good'} />
      </>
    );
  },
} satisfies View<Measured>;
