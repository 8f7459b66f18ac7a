import { loadCell } from '../../../../src/cell/load';
import { runCell } from '../../../../src/site/cell-run';

/** For an open list and then a closed one, the rule that each call breaks, or ''. */
export type Measured = string[][];

const START = `
const DIRECT = D3D12_COMMAND_LIST_TYPE_DIRECT;
const queue = device.CreateCommandQueue({ Type: DIRECT });
const allocator = device.CreateCommandAllocator(DIRECT);
const list = device.CreateCommandList(0, DIRECT, allocator, null);`;
const CALLS = [
  'list.Reset(allocator, null);',
  'drawScene(list, 1);',
  'list.Close();',
  'queue.ExecuteCommandLists([list]);',
];
/** Without it, a program that submits would end while the GPU works. */
const FLUSH = `
const fence = device.CreateFence(0, D3D12_FENCE_FLAG_NONE);
queue.Signal(fence, 1);
fence.SetEventOnCompletion(1, null);`;

export default function measure(): Promise<Measured> {
  const cell = loadCell('one-frame');
  async function ruleOf(before: string, call: string): Promise<string> {
    const { messages } = await runCell(cell, 1, {
      texts: { [cell.program]: START + before + call + FLUSH },
    });
    return messages[0]?.finding.rule ?? '';
  }
  return Promise.all(
    ['', 'list.Close();'].map((before) => Promise.all(CALLS.map((call) => ruleOf(before, call)))),
  );
}
