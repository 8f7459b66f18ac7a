import { loadCell } from '../../../../src/cell/load';
import { runCell } from '../../../../src/site/cell-run';

/** For the list and then the allocator, the rule that a reset breaks in each stage of a recording, or ''. */
export type Measured = string[][];

const RESETS = ['list.Reset(allocator, null);', 'allocator.Reset();'];
/** The line before which each stage ends. */
const STAGES = ['list.Close();', 'queue.ExecuteCommandLists(', 'present(queue);', "note('drawn');"];

export default function measure(): Promise<Measured> {
  const cell = loadCell('one-frame');
  async function ruleOf(reset: string, line: string): Promise<string> {
    const edits = [{ find: line, replace: `${reset}\n${line}` }];
    const { messages } = await runCell(cell, 2, { edits });
    return messages[0]?.finding.rule ?? '';
  }
  return Promise.all(RESETS.map((reset) => Promise.all(STAGES.map((line) => ruleOf(reset, line)))));
}
