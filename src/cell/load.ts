// Reads cells from content/. An author's mistake is an error that starts with its file and line.
import { existsSync, globSync, readFileSync } from 'node:fs';
import { basename, dirname, join, sep } from 'node:path';
import { isCppSource } from '../cpp/names';
import { cutRegion } from '../text/regions';
import type { Cell } from './cell';
import { checkCode } from './check-code';
import { editTabs } from './edit-tabs';
import { misusesOn, switchMisuse, textsWith } from './misuse';
import { cellFileSchema } from './schema';
import { readYaml, within, type Complain } from '../text/yaml';

const SUFFIX = '.cell.yaml';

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

function checkMisuses(cell: Cell, complain: Complain): void {
  cell.misuses.forEach((misuse, index) => {
    const here = within(complain, 'misuses', index);
    if (cell.misuses.findIndex(({ id }) => id === misuse.id) < index)
      throw here(['id'], 'this id is used twice');
    if (misuse.changesPicture && !cell.picture) throw here(['changesPicture'], 'the cell has no `picture`');
    editTabs(cell.tabs, cell.program, misuse.edits, within(here, 'edits'));
  });
  cell.misuses.forEach((misuse, index) => {
    const texts = textsWith(cell, [misuse.id]);
    const undone = switchMisuse(cell, texts, misuse, false);
    if (!misusesOn(cell, texts).includes(misuse) || JSON.stringify(undone) !== JSON.stringify(cell.tabs)) {
      throw complain(
        ['misuses', index, 'edits'],
        'the switch cannot tell the edited text from the stock text; widen the anchors',
      );
    }
  });
}

function checkPlace(cell: Cell, { tab = cell.program, at = '' }: Cell['show'], complain: Complain): void {
  if (!Object.hasOwn(cell.tabs, tab)) throw complain(['tab'], `no tab "${tab}"`);
  if (!cell.tabs[tab].includes(at)) throw complain(['at'], `${tab} does not hold this text`);
}

export function readCell(path: string): Cell {
  const { data: file, complain } = readYaml(path, readFileSync(path, 'utf8'), cellFileSchema);
  const folder = dirname(path);
  const locate = (name: string, field: PropertyKey[]): string => {
    const found = [folder, 'shaders'].map((place) => join(place, name)).find(existsSync);
    if (!found) throw complain(field, `no file "${name}" in ${folder}/ or shaders/`);
    return found;
  };
  const paths: Record<string, string> = {};
  const read = (name: string, field: PropertyKey[]): [string, string] => {
    const found = (paths[basename(name)] = posixPath(locate(name, field)));
    return [basename(name), `${cutRegion(readFileSync(found, 'utf8'))}\n`];
  };

  const { sources, shaders, includes, edits, ...fields } = file;
  const program = basename(file.program);
  if (sources.length > 0 && !isCppSource(program))
    throw complain(['sources'], 'only a C++ program has further sources');
  const tabs = [
    read(file.program, ['program']),
    ...sources.map((name, index) => read(name, ['sources', index])),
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
    tabs: editTabs(Object.fromEntries(tabs), program, edits, within(complain, 'edits')),
    includes: Object.fromEntries(includes.map((name, index) => read(name, ['includes', index]))),
    assets: Object.fromEntries(assets),
  };

  checkPlace(cell, cell.show, within(complain, 'show'));
  cell.prepared.forEach((state, index) => {
    const here = within(complain, 'prepared', index);
    const unknown = state.misuses.find((id) => !cell.misuses.some((misuse) => misuse.id === id));
    if (unknown) throw here(['misuses'], `no misuse "${unknown}"`);
    checkPlace(cell, state, here);
  });
  cell.controls.forEach((control, index) => {
    const { kind, value } = control;
    const offered =
      kind === 'slider'
        ? control.min <= value && value <= control.max && !(control.log && control.min <= 0)
        : kind !== 'choice' || control.options.some((option) => option.value === value);
    if (!offered) throw complain(['controls', index, 'value'], 'the control cannot take this value');
  });
  checkMisuses(cell, complain);
  if (!cell.expect) checkCode(cell, path, paths);
  return cell;
}

export function loadCell(id: string): Cell {
  const path = listCells([id]).get(id);
  if (!path) throw new Error(`no file "${id}${SUFFIX}" under content/.`);
  return readCell(path);
}
