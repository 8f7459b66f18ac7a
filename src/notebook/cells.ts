// Between a notebook's block and the cell that runs it.
import { defineCell, type Cell, type Inputs, type Misuse } from '../cell/cell';
import { VIEWS } from '../cell/views';
import { misusesOn, withoutMisuses } from '../cell/misuse';
import { filesWhere, programIn, type Texts } from '../project/files';
import { locateEdits } from '../text/edits';
import { keepingCpp, projectOf } from './cell-project';
import { refreshed } from './misuses';
import type { CellBlock } from './notebook';
import { cellSettingsSchema, type CellSettings } from './settings';

const PROGRAM = 'main.ts';

function applies({ edits }: Misuse, tabs: Texts, program: string): boolean {
  try {
    for (const name of new Set(edits.map(({ file = program }) => file)))
      locateEdits(
        tabs[name] ?? '',
        edits.filter(({ file = program }) => file === name),
      );
    return true;
  } catch {
    return false;
  }
}

/** A misuse whose lines have gone from the files is left out. */
export function cellOf(block: Pick<CellBlock, 'id' | 'files' | 'settings'>, shared: Texts): Cell {
  const {
    title = '',
    picture = 'What the program draws.',
    views,
    misuses,
    show,
    task,
    ...rest
  } = cellSettingsSchema.parse(block.settings);
  const project = projectOf(block, shared);
  const program = programIn(project, PROGRAM);
  const tabs = { [program]: '', ...project };
  return defineCell({
    ...rest,
    ...{ id: block.id, title, program, tabs },
    picture: picture || undefined,
    show: { ...show, tab: show.tab && show.tab in tabs ? show.tab : undefined },
    views: VIEWS.filter((view) => views.includes(view)),
    misuses: misuses.filter((misuse) => applies(misuse, tabs, program)),
    explore: rest.explore ?? (task || views.includes('timeline') ? 'offer' : undefined),
  });
}

/** What a block holds of the texts in its cell's editors: the files with no misuse made, and which are on. */
export function storedOf(
  cell: Cell,
  texts: Texts,
  settings: CellSettings,
): { files: Texts; settings: CellSettings } {
  if (cell.misuses.length === 0) return { files: texts, settings };
  const [files, on] = [withoutMisuses(cell, texts), misusesOn(cell, texts)];
  const misuses = settings.misuses?.map((written) => {
    const misuse = cell.misuses.find(({ id }) => id === written.id);
    if (!misuse) return written;
    const program = programIn(files, cell.program);
    const stands = applies({ ...misuse, edits: written.edits }, files, program);
    return {
      ...written,
      on: on.includes(misuse) || undefined,
      edits: stands ? written.edits : (refreshed(cell, files, misuse) ?? written.edits),
    };
  });
  return { files, settings: { ...settings, misuses } };
}

/** A cell of the book, as the reader has it. */
export function blockOf(cell: Cell, texts: Texts, inputs: Inputs, views: CellSettings['views']): CellBlock {
  const { id, includes, picture, controls, camera, assets, show } = cell;
  const isSet = (name: string): boolean => name in inputs;
  const written: Record<string, unknown> = {
    ...cell,
    views,
    title: cell.title || undefined,
    picture: picture ?? false,
    show: { tab: show.tab, at: show.at },
    controls: controls.map((control) => {
      const value = inputs[control.input] ?? control.value;
      return { ...control, value: control.kind === 'toggle' ? Boolean(value) : value };
    }),
    camera: camera && { ...camera, eye: inputs.eye ?? camera.eye, target: inputs.target ?? camera.target },
    inputs: {
      ...cell.inputs,
      ...Object.fromEntries(
        Object.entries(inputs).filter(
          ([name]) => !/^(eye|target)$/.test(name) && !controls.some(({ input }) => input === name),
        ),
      ),
    },
    software: Object.fromEntries(Object.entries(cell.software).filter(([name]) => !isSet(name))),
    // In a notebook the reader's own files join the project, and so need no loader.
    assets: Object.fromEntries(
      Object.entries(assets).map(([name, asset]) => [name, { ...asset, drop: undefined }]),
    ),
  };
  const defaults: Record<string, unknown> = cellSettingsSchema.parse({});
  const entries = Object.keys(cellSettingsSchema.shape)
    .filter(
      (field) => field !== 'program' && JSON.stringify(written[field]) !== JSON.stringify(defaults[field]),
    )
    .map((field) => [field, written[field]]);
  const { files, settings } = storedOf(cell, texts, JSON.parse(JSON.stringify(Object.fromEntries(entries))));
  return {
    kind: 'cell',
    id,
    files: { ...files, ...filesWhere(includes, (name) => !(name in files)) },
    settings: keepingCpp(settings, files),
  };
}
