// What the playground adds to its cell: files in and out, and help with code from elsewhere.
import { analyze } from '../../src/hlsl/services';
import { el } from '../cell/dom';
import { followCell } from '../cell/follow';
import type { LiveCell } from '../cell/live-cell';
import type { LazyElement } from '../chrome/lazy-element';
import { withEntryPoints } from './entry-points';
import { ImportError, importFiles } from './importing';
import { portingHint } from './porting';

async function open(live: LiveCell, files: File[]): Promise<void> {
  if (files.length === 0) return;
  const before = live.texts;
  try {
    const texts = await importFiles(live.cell, files);
    const tabs = Object.keys(texts);
    live.setTexts(texts);
    await live.code.select(
      Object.keys(live.texts).find((name) => name !== live.cell.program && name in texts) ?? tabs[0],
    );
    const actions = { Undo: () => live.setTexts(before) };
    live.notify(`Imported into ${tabs.join(' and ')}.`, { topic: 'undo', actions });
  } catch (error) {
    if (!(error instanceof ImportError)) throw error;
    live.notify(`${error.message} Nothing was changed.`, { topic: 'undo' });
  }
}

function bindFiles(host: HTMLElement, live: LiveCell): void {
  const field = host.querySelector<HTMLInputElement>('input[type="file"]')!;
  const take = (): void => {
    void open(live, [...field.files!]);
    // Otherwise choosing the same file again would be no change.
    field.value = '';
  };
  field.addEventListener('change', take);
  take();

  // Before the editor, which would insert the file at the pointer.
  for (const type of ['dragover', 'drop'] as const) {
    const listener = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      event.stopPropagation();
      if (type === 'drop') void open(live, [...event.dataTransfer.files]);
    };
    host.addEventListener(type, listener, { capture: true });
  }
}

function dismiss(live: LiveCell, topic: string): void {
  live.part('notices').querySelector(`[data-topic="${topic}"]`)?.remove();
}

function bindPortingHints(live: LiveCell): void {
  let shown: string | undefined;
  function check(): void {
    const hint = Object.entries(live.texts)
      .map(([file, text]) => portingHint(text, file === live.cell.program))
      .find(Boolean);
    if (hint?.language === shown) return;
    shown = hint?.language;
    if (!hint) return dismiss(live, 'porting');
    const rows = hint.changes.map((change) => el('tr', {}, ...change.map((code) => el('td', {}, code))));
    const heads = el('tr', {}, el('th', {}, hint.language), el('th', {}, 'Here'));
    const content = rows.length > 0 ? el('table', {}, heads, ...rows) : undefined;
    live.notify(`This looks like ${hint.language}. ${hint.advice}`, { topic: 'porting', content });
  }
  live.on('texts', check);
  check();
}

function bindEntryPointHints(live: LiveCell): void {
  const { program, tabs } = live.cell;
  const file = Object.keys(tabs).find((name) => name !== program)!;
  live.on('findings', () => {
    dismiss(live, 'entry');
    if (!live.messages.list(true).some(({ finding }) => finding.rule === 'SHADER_ERROR')) return;
    const { entryPoints, diagnostics } = analyze({ file, files: live.files });
    const fitted = withEntryPoints(live.texts[program], file, entryPoints);
    if (fitted === live.texts[program] || diagnostics.some(({ severity }) => severity === 'error')) return;
    const names = entryPoints.map(({ name }) => name).join(' and ');
    live.notify(`${file} starts at ${names}, and the program asks for another name.`, {
      topic: 'entry',
      actions: { 'Change the program': () => live.setTexts({ [program]: fitted }) },
    });
  });
}

export default async function mount(host: LazyElement): Promise<void> {
  const live = await followCell(host.querySelector('live-cell')!);
  bindFiles(host, live);
  bindPortingHints(live);
  bindEntryPointHints(live);
}
