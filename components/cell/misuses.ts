// The switches. Each only edits the text, and shows what the text says.
import type { Misuse, Texts } from '../../src/cell/cell';
import { diffsIn, switchMisuse, textsWith } from '../../src/cell/misuse';
import { isOn, setOn } from './dom';
import type { LiveCell } from './live-cell';

export async function showDiff(live: LiveCell, misuse: Misuse): Promise<void> {
  const { cell, code } = live;
  if (code.folded) return;
  const file = misuse.edits[0].file ?? cell.program;
  await code.select(file);
  const diffs = diffsIn(cell, live.texts, file, [misuse]);
  if (diffs.length === 0 || !live.misuses.includes(misuse)) return;
  const { line, added } = diffs.at(-1)!;
  code.editors.get(file)!.keepInView(diffs[0].line, line + Math.max(0, added - 1));
}

function flip(live: LiveCell, misuse: Misuse, on: boolean): void {
  const { cell, texts: before } = live;
  const apply = (texts: Texts): void => {
    live.setTexts(texts);
    if (on && misuse.inputs) live.setInputs(misuse.inputs);
    void showDiff(live, misuse);
  };
  const texts = switchMisuse(cell, before, misuse, on);
  if (texts) return apply(texts);

  const reset = (): void => {
    apply(textsWith(cell, on ? [misuse.id] : []));
    live.notify('The cell was reset, and the misuse made.', {
      topic: 'undo',
      actions: { Undo: () => live.setTexts(before) },
    });
  };
  live.notify('Your edits have changed the lines that this misuse edits.', {
    topic: 'undo',
    actions: { 'Reset and apply': reset },
  });
}

export function bindMisuses(live: LiveCell): void {
  for (const misuse of live.cell.misuses) {
    const toggle = live.host.querySelector(`[data-misuse="${misuse.id}"]`)!;
    let fresh = false;
    toggle.addEventListener('click', () => flip(live, misuse, (fresh = !isOn(toggle))));
    live.on('texts', () => setOn(toggle, live.misuses.includes(misuse)));
    // A message takes its room from the editor, and could push the diff out of sight.
    live.on('findings', () => {
      if (!fresh || live.messages.list(true).length === 0) return;
      fresh = false;
      if (isOn(toggle) && !document.activeElement?.closest('.cm-editor')) void showDiff(live, misuse);
    });
    if (misuse.on && misuse.inputs) live.setInputs(misuse.inputs);
  }
}
