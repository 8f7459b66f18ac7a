import scratchProgram from '../../content/scratch.ts?raw';
import sceneShader from '../../shaders/scene.hlsl?raw';
import { defineCell } from '../../src/cell/cell';
import { parseMargin, type Margin } from '../../src/course/margins';
import { button, el } from '../cell/dom';
import { keep, NOT_KEPT } from './storage';

const [PROGRAM, SHADER] = ['scratch.ts', 'scene.hlsl'];

/** Makes a shown note or cell follow what another tab has saved, by its key. */
const followers = new Map<string, (margin: Margin) => void>();

type Fill = (
  body: HTMLElement,
  margin: Margin,
  save: (changes: Partial<Margin>) => void,
) => Promise<(margin: Margin) => void>;

const fillNote: Fill = async (body, { text }, save) => {
  const field = el('textarea', { 'aria-label': 'Your note' }, text);
  field.addEventListener('input', () => save({ text: field.value }));
  body.append(field);
  return ({ text }) => (field.value = text);
};

const fillCell: Fill = async (body, margin, save) => {
  const textsOf = ({ text, shader = sceneShader }: Margin): Record<string, string> => ({
    [PROGRAM]: text,
    [SHADER]: shader,
  });
  const cell = defineCell({
    id: 'scratch',
    title: 'Scratch cell',
    tabs: { [PROGRAM]: scratchProgram, [SHADER]: sceneShader },
    picture: 'What your program draws.',
    views: ['timeline'],
    explore: 'offer',
  });
  const live = await (await import('../cell/scratch')).createCell(body, cell, { texts: textsOf(margin) });
  live.on('texts', () =>
    save({
      text: live.texts[PROGRAM],
      shader: live.texts[SHADER] === sceneShader ? undefined : live.texts[SHADER],
    }),
  );
  return (margin) => live.setTexts(textsOf(margin));
};

async function show(key: string, margin: Margin, place: HTMLElement): Promise<HTMLElement> {
  const [body, notice] = [el('div'), el('p', { class: 'notice', role: 'alert' })];
  const name = margin.kind === 'note' ? 'note' : 'scratch cell';
  const write = (): void =>
    void (notice.textContent = keep(key, body.hidden ? null : JSON.stringify(margin)) ? '' : NOT_KEPT);
  const remove = button('Delete', () => {
    body.hidden = !body.hidden;
    remove.textContent = body.hidden ? 'Deleted. Undo' : 'Delete';
    write();
  });
  remove.className = 'button quiet no-print';
  const bar = el(
    'div',
    { class: 'actions' },
    el('p', { class: 'label' }, `Your ${name}`),
    el('span', {}, remove),
  );
  place.before(
    el(
      'section',
      { class: `margin ui ${margin.kind === 'cell' ? 'wide' : ''}`, 'data-margin': margin.kind },
      bar,
      body,
      notice,
    ),
  );
  followers.set(key, () => undefined);
  const follow = await (margin.kind === 'note' ? fillNote : fillCell)(body, margin, (changes) => {
    margin = { ...margin, ...changes };
    write();
  });
  followers.set(key, (saved) => {
    if (saved.text !== margin.text || saved.shader !== margin.shader) follow((margin = saved));
  });
  return body;
}

export async function addMargin(
  prefix: string,
  kind: Margin['kind'],
  before: string,
  place: HTMLElement,
): Promise<void> {
  const margin: Margin = { version: 1, kind, before, text: kind === 'cell' ? scratchProgram : '' };
  const key = `${prefix}${Date.now().toString(36)}`;
  keep(key, JSON.stringify(margin));
  (await show(key, margin, place)).querySelector('textarea')?.focus();
}

/** One whose section has gone from the chapter goes to the chapter's end. */
export function showMargins(
  entries: [key: string, stored: string][],
  places: Map<string, HTMLElement>,
): void {
  for (const [key, stored] of entries) {
    const margin = parseMargin(stored);
    if (followers.has(key)) followers.get(key)!(margin);
    else void show(key, margin, places.get(margin.before) ?? places.get('')!);
  }
}
