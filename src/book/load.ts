// Reads cells from content/. An author's mistake is an error that starts with its file and line.
import { existsSync, globSync, readFileSync } from 'node:fs';
import { basename, dirname, join, sep } from 'node:path';
import { LineCounter, parseDocument, type Node } from 'yaml';
import { cutRegion } from '../site/regions';
import type { Cell, Texts } from './cell';
import { applyEdits, EditError } from './edits';
import { misusesOn, switchMisuse, textsWith } from './misuse';
import { cellFileSchema, type CellFile } from './schema';

const SUFFIX = '.cell.yaml';

type Fail = (field: PropertyKey[], message: string) => never;
type Edits = CellFile['edits'];

function posixPath(path: string): string {
  return path.replaceAll(sep, '/');
}

/** The path of each cell's file, by id. With `filters`, only those with one as their id or in their path. */
export function listCells(filters: string[] = [], root = 'content'): Map<string, string> {
  const paths = new Map<string, string>();
  for (const path of globSync(`${root}/**/*${SUFFIX}`).map(posixPath).sort()) {
    const id = basename(path, SUFFIX);
    if (
      filters.length > 0 &&
      !filters.some((filter) => (filter.includes('/') ? path.includes(filter) : filter === id))
    )
      continue;
    if (paths.has(id)) throw new Error(`${path}:1: the id "${id}" is taken by ${paths.get(id)}.`);
    paths.set(id, path);
  }
  return paths;
}

function parse(path: string): { file: CellFile; fail: Fail } {
  const lineCounter = new LineCounter();
  const document = parseDocument(readFileSync(path, 'utf8'), { lineCounter, prettyErrors: false });
  const failAt = (offset: number, message: string): never => {
    throw new Error(`${path}:${lineCounter.linePos(offset).line}: ${message}.`);
  };
  const fail: Fail = (field, message) => {
    const nodes = field.map(
      (_, index) => document.getIn(field.slice(0, index + 1), true) as Node | undefined,
    );
    return failAt(nodes.findLast(Boolean)?.range?.[0] ?? 0, `${field.join('.')}: ${message}`);
  };

  for (const { pos, message } of document.errors) failAt(pos[0], message);
  const { data, error } = cellFileSchema.safeParse(document.toJS());
  if (!error) return { file: data, fail };
  const [issue] = error.issues;
  return fail([...issue.path, ...(issue.code === 'unrecognized_keys' ? [issue.keys[0]] : [])], issue.message);
}

function edited(tabs: Texts, program: string, edits: Edits, fail: Fail): Texts {
  edits.forEach(
    ({ file = program }, index) => Object.hasOwn(tabs, file) || fail([index, 'file'], `no tab "${file}"`),
  );
  const entries = Object.entries(tabs).map(([name, text]) => {
    const own = edits.filter(({ file = program }) => file === name);
    try {
      return [name, applyEdits(text, own)];
    } catch (error) {
      if (!(error instanceof EditError)) throw error;
      return fail([edits.indexOf(error.edit), 'find'], `${error.message} in ${name}`);
    }
  });
  return Object.fromEntries(entries);
}

function checkMisuses(cell: Cell, fail: Fail): void {
  cell.misuses.forEach((misuse, index) => {
    const failHere: Fail = (field, message) => fail(['misuses', index, ...field], message);
    if (cell.misuses.findIndex(({ id }) => id === misuse.id) < index)
      failHere(['id'], 'this id is used twice');
    if (misuse.changesPicture && !cell.picture) failHere(['changesPicture'], 'the cell has no `picture`');
    edited(cell.tabs, cell.program, misuse.edits, (field, message) => failHere(['edits', ...field], message));
  });
  cell.misuses.forEach((misuse, index) => {
    const texts = textsWith(cell, [misuse.id]);
    const undone = switchMisuse(cell, texts, misuse, false);
    if (!misusesOn(cell, texts).includes(misuse) || JSON.stringify(undone) !== JSON.stringify(cell.tabs)) {
      fail(
        ['misuses', index, 'edits'],
        'the switch cannot tell the edited text from the stock text; widen the anchors',
      );
    }
  });
}

function checkPlace(cell: Cell, { tab = cell.program, at = '' }: Cell['show'], fail: Fail): void {
  if (!Object.hasOwn(cell.tabs, tab)) fail(['tab'], `no tab "${tab}"`);
  if (!cell.tabs[tab].includes(at)) fail(['at'], `${tab} does not hold this text`);
}

export function readCell(path: string): Cell {
  const { file, fail } = parse(path);
  const folder = dirname(path);
  const locate = (name: string, field: PropertyKey[]): string =>
    [folder, 'shaders'].map((place) => join(place, name)).find(existsSync) ??
    fail(field, `no file "${name}" in ${folder}/ or shaders/`);
  const read = (name: string, field: PropertyKey[]): [string, string] => [
    basename(name),
    `${cutRegion(readFileSync(locate(name, field), 'utf8'))}\n`,
  ];

  const { shaders, includes, edits, ...fields } = file;
  const program = basename(file.program);
  const sources = [
    read(file.program, ['program']),
    ...shaders.map((name, index) => read(name, ['shaders', index])),
  ];
  const assets = Object.entries(file.assets).map(([name, asset]) => [
    name,
    { ...asset, module: `/${posixPath(locate(asset.module, ['assets', name, 'module']))}` },
  ]);
  const cell: Cell = {
    ...fields,
    id: basename(path, SUFFIX),
    program,
    tabs: edited(Object.fromEntries(sources), program, edits, (field, message) =>
      fail(['edits', ...field], message),
    ),
    includes: Object.fromEntries(includes.map((name, index) => read(name, ['includes', index]))),
    assets: Object.fromEntries(assets),
  };

  checkPlace(cell, cell.show, (field, message) => fail(['show', ...field], message));
  cell.prepared.forEach((state, index) => {
    const failHere: Fail = (field, message) => fail(['prepared', index, ...field], message);
    const unknown = state.misuses.find((id) => !cell.misuses.some((misuse) => misuse.id === id));
    if (unknown) failHere(['misuses'], `no misuse "${unknown}"`);
    checkPlace(cell, state, failHere);
  });
  cell.controls.forEach((control, index) => {
    const { kind, value } = control;
    const offered =
      kind === 'slider'
        ? control.min <= value && value <= control.max && !(control.log && control.min <= 0)
        : kind !== 'choice' || control.options.some((option) => option.value === value);
    if (!offered) fail(['controls', index, 'value'], 'the control cannot take this value');
  });
  checkMisuses(cell, fail);
  return cell;
}

export function loadCell(id: string): Cell {
  const path = listCells([id]).get(id);
  if (!path) throw new Error(`no file "${id}${SUFFIX}" under content/.`);
  return readCell(path);
}
