import { firstFrame } from './parts/planets';

/** For static and then volatile descriptors: whether the model accepts a write at each moment. */
export type Measured = boolean[][];

const WRITE = 'device.CreateShaderResourceView(maps[1], null, cpuStart + 2 * increment);';
/** The write goes in front of these. */
const MOMENTS = [
  '  record(time);',
  '  queue.ExecuteCommandLists([list]);\n  swapChain',
  '  swapChain.Present(1, 0);',
];
const LAST_WAIT = '  waitForGpu();\n}';

export default async function measure(): Promise<Measured> {
  const writes = [
    ...MOMENTS.map((find) => ({ find, replace: WRITE + find })),
    { find: LAST_WAIT, replace: `waitForGpu(); ${WRITE}}` },
  ];
  const flags = ['NONE', 'DESCRIPTORS_VOLATILE'].map((flag) => ({
    find: 'BaseShaderRegister: 0,',
    replace: `BaseShaderRegister: 0, Flags: D3D12_DESCRIPTOR_RANGE_FLAG_${flag},`,
  }));
  return Promise.all(
    flags.map((flag) =>
      Promise.all(
        writes.map(
          async (write) =>
            (await firstFrame('broken-promise', { edits: [flag, write] })).findings.length === 0,
        ),
      ),
    ),
  );
}
