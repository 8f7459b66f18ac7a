import { checkProgram, openSession } from '../../src/sandbox';
import type { Program, Settings } from '../../src/sandbox';

/** The frame loop that the book starts from. */
export const FRAME_LOOP = `
const queue = device.CreateCommandQueue({ Type: D3D12_COMMAND_LIST_TYPE_DIRECT });
const allocator = device.CreateCommandAllocator(D3D12_COMMAND_LIST_TYPE_DIRECT);
const list = device.CreateCommandList(0, D3D12_COMMAND_LIST_TYPE_DIRECT, allocator, null);
const fence = device.CreateFence(0, D3D12_FENCE_FLAG_NONE);
const done = CreateEvent();
list.Close();
for (let frame = 1; running(); frame++) {
  allocator.Reset();
  list.Reset(allocator, null);
  drawScene(list, frame);
  list.Close();
  queue.ExecuteCommandLists([list]);
  present(queue);
  queue.Signal(fence, frame);
  if (fence.GetCompletedValue() < frame) { fence.SetEventOnCompletion(frame, done); WaitForSingleObject(done, INFINITE); }
}`;

export const EARLY_RESET = FRAME_LOOP.replace(/if \(fence.*/, '');

/** Runs a program to its end in virtual time. */
export async function run(program: Program | string, settings: Partial<Settings> = {}) {
  const session = await openSession(typeof program === 'string' ? { source: program } : program, {
    strategy: { kind: 'timed' },
    frames: 5,
    draws: true,
    ...settings,
  });
  const batch = session.advance();
  session.close();
  return {
    ...batch,
    rules: batch.findings.map(({ rule }) => rule),
    printed: batch.log.map(({ text }) => text),
  };
}

export const check = (source: string) => checkProgram({ source });
