// The block that was last copied. It is on the shelf, so that another tab's notebook can take it.
import { CLIPBOARD_KEY } from '../../src/course/backup-keys';
import { projectOf } from '../../src/notebook/cell-project';
import type { Desk } from '../../src/notebook/desk';
import type { Block } from '../../src/notebook/notebook';
import { filesWhere, type Texts } from '../../src/project/files';
import { shelf } from '../../src/storage/browser';

interface Copied {
  block: Block;
  /** The shared files that a cell used. */
  used: Texts;
}

export function copy({ block, notebook, said }: Desk): void {
  if (!block) return;
  const used =
    block.kind === 'cell'
      ? filesWhere(projectOf(block, notebook.shared.value), (name) => !(name in block.files))
      : {};
  shelf.write(CLIPBOARD_KEY, JSON.stringify({ block, used } satisfies Copied));
  said.value = 'Copied. V pastes it, here or in another notebook.';
}

export function paste(desk: Desk): void {
  const copied = shelf.read(CLIPBOARD_KEY);
  if (!copied) return;
  const { block, used }: Copied = JSON.parse(copied);
  const lacked = filesWhere(used, (name) => !(name in desk.notebook.shared.value));
  const whole =
    block.kind !== 'cell'
      ? block
      : {
          ...block,
          files: { ...block.files, ...lacked },
          solution: block.solution && { ...lacked, ...block.solution },
        };
  desk.add(whole, undefined, false);
}
