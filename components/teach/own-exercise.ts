// Makes an exercise of a cell: the teacher edits a starter and a solution, and the judge proves the pair.
import { defaultInputs, type Cell, type CellState } from '../../src/cell/cell';
import { readState } from '../../src/cell/link';
import { textsWith, withoutMisuses } from '../../src/cell/misuse';
import { textsOfState } from '../../src/cell/state';
import { InputError } from '../../src/course/documents';
import { exerciseFromCell, type CellDraft } from '../../src/course/exercise/from-cell';
import type { Exercise } from '../../src/course/exercise/schema';
import { allPassed, passedIds } from '../../src/course/judge/verdict';
import { verdictView } from '../../src/course/results-view';
import { el, fill } from '../cell/dom';
import { Editor } from '../ui/editor/editor';
import { reporting } from '../exercise/files';
import { pageJudge } from '../exercise/judge';
import { show } from '../exercise/show';
import { fetchOwn, named } from './page';

const dialog = named<HTMLDialogElement>('own-dialog');
const field = (name: string): HTMLInputElement => named(name, dialog);
const attempt = (action: () => unknown): Promise<void> => reporting(field('own-alert'), action);

let cell: Cell | undefined;
/** The right program and shaders. */
let texts: Record<string, string> = {};
let editors: Record<string, Editor> = {};
let add: (exercise: Exercise) => void;

function showEditors(): void {
  const [file, misuse] = [field('tab').value, field('misuse').value];
  const starter = misuse ? textsWith(cell!, [misuse])[file] : texts[file];
  for (const editor of Object.values(editors)) editor.view.destroy();
  editors = {
    starter: new Editor(field('starter'), { file, text: starter }),
    solution: new Editor(field('solution'), { file, text: texts[file] }),
  };
  field('timed').parentElement!.hidden = file !== cell!.program;
}

function showTab(switchedOn: string[] = []): void {
  const file = field('tab').value;
  const misuses = cell!.misuses.filter(({ edits }) =>
    edits.every((edit) => (edit.file ?? cell!.program) === file),
  );
  fill(
    field('misuse'),
    el('option', { value: '' }, 'The solution'),
    ...misuses.map(({ id, name }) => el('option', { value: id }, `Misuse: ${name}`)),
  );
  field('misuse').value = misuses.find(({ id }) => switchedOn.includes(id))?.id ?? '';
  showEditors();
}

async function showCell(state: CellState = { misuses: [] }): Promise<void> {
  const chosen: Cell = await (await fetchOwn(`/teach/cells/${field('cell').value}.json`)).json();
  cell = chosen;
  texts = withoutMisuses(chosen, textsOfState(chosen, state));
  // A shader is judged by its picture.
  const tabs = Object.keys(texts).filter((name) => name === chosen.program || chosen.picture);
  fill(field('tab'), ...tabs.map((name) => el('option', {}, name)));
  showTab(state.misuses);
}

function draftOf(cell: Cell): CellDraft {
  return {
    title: field('own-title').value.trim(),
    prompt: field('prompt').value.trim(),
    hint: field('hint').value,
    files: { ...cell.includes, ...texts },
    program: cell.program,
    edited: field('tab').value,
    inputs: defaultInputs(cell, true),
    capabilities: cell.capabilities,
    assets: Object.keys(cell.assets).length > 0 ? cell.assets : undefined,
    starter: editors.starter.text,
    solution: editors.solution.text,
    timed: field('timed').checked,
  };
}

async function prove(): Promise<void> {
  const draft = draftOf(cell!);
  if (!draft.title || !draft.prompt) throw new InputError('Give a title and a prompt.');
  const trial = exerciseFromCell(draft);
  const solved = await pageJudge.judge(trial, draft.solution);
  if (!allPassed(solved)) {
    fill(field('own-results'), show(verdictView(trial, solved)));
    throw new InputError('The solution must pass its own checks.');
  }
  const started = await pageJudge.judge(trial, draft.starter);
  if (allPassed(started))
    throw new InputError('The starter already passes. Break it, or take out what students are to write.');
  add(exerciseFromCell(draft, passedIds(started)));
  dialog.close();
}

field('cell').addEventListener('change', () => attempt(showCell));
field('tab').addEventListener('change', () => showTab());
field('misuse').addEventListener('change', showEditors);
field('own-close').addEventListener('click', () => dialog.close());
dialog.querySelector('form')!.addEventListener('submit', async (event) => {
  event.preventDefault();
  field('prove').ariaDisabled = 'true';
  fill(field('own-results'));
  await attempt(prove);
  field('prove').ariaDisabled = 'false';
});

/** `link` may name a cell and its state, as a share link does. Closing the dialog keeps what is in it. */
export async function openOwnExercise(link: URLSearchParams, onAdd: typeof add): Promise<void> {
  const [id, state] = [link.get('cell'), link.get('state')];
  add = onAdd;
  dialog.showModal();
  await attempt(async () => {
    if (id) field('cell').value = id;
    if (!field('cell').value) throw new InputError('The book has no such cell. Choose one.');
    if (id || !cell) await showCell(state ? await readState(state) : undefined);
  });
}
