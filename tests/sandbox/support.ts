import { checkProgram, openSession } from '../../src/sandbox';

/** Runs a program to its end in virtual time. */
export async function run(source, settings = {}, program = {}) {
  const session = await openSession(
    { source, ...program },
    { strategy: { kind: 'timed' }, frames: 5, ...settings },
  );
  const batch = session.advance();
  session.close();
  return batch;
}

export async function outputsOf(source, settings) {
  const { findings, outputs } = await run(source, settings);
  if (findings.length > 0) throw new Error(`line ${findings[0].line}: ${findings[0].message}\n${source}`);
  return outputs.map(({ value }) => value);
}

export const check = (source, options) => checkProgram({ source }, options);

export const rulesOf = ({ findings }) => [...new Set(findings.map(({ rule }) => rule))];

export const SET_UP = `const queue = device.CreateCommandQueue({ Type: D3D12_COMMAND_LIST_TYPE_DIRECT });
const allocator = device.CreateCommandAllocator(D3D12_COMMAND_LIST_TYPE_DIRECT);
const list = device.CreateCommandList(0, D3D12_COMMAND_LIST_TYPE_DIRECT, allocator, null);
const fence = device.CreateFence(0, D3D12_FENCE_FLAG_NONE);
const done = CreateEvent();
list.Close();
`;

/** The frame loop, ending in `wait`. Its `allocator.Reset()` is on line 8. */
export const frameLoop = (wait) => `${SET_UP}for (let frame = 1; running(); frame++) {
  allocator.Reset();
  list.Reset(allocator, null);
  drawScene(list, frame);
  list.Close();
  queue.ExecuteCommandLists([list]);
  present(queue);
  queue.Signal(fence, frame);
  ${wait}
}`;

export const WAIT =
  'if (fence.GetCompletedValue() < frame) { fence.SetEventOnCompletion(frame, done); WaitForSingleObject(done, INFINITE); }';
