// Ties a block to the texts in its cell's editors, which have the misuses made and the shared files among them.
import type { Cell } from '../cell/cell';
import { textsWith } from '../cell/misuse';
import { same } from '../cell/state';
import { filesWhere, startsProgram, type Texts } from '../project/files';
import { renamed } from '../project/names';
import { keepingCpp, projectOf } from './cell-project';
import { cellOf, storedOf } from './cells';
import type { CellBlock, FileBlock } from './notebook';
import type { OpenNotebook } from './open-notebook';
import { solutionOf } from './tasks';

/** What a cell is made from once, so that a change to it needs a new cell. */
export function shapeOf({ id, settings }: CellBlock): string {
  const misuses = settings.misuses?.map(({ id, name, explanation, edits }) => [
    id,
    name,
    explanation,
    [...new Set(edits.map(({ file }) => file))],
  ]);
  const task = Boolean(settings.task);
  return JSON.stringify([id, { ...settings, misuses, task, views: undefined, program: undefined }]);
}

/** A task's solution stays as it is, whatever is cut from what students get. */
function withFiles(block: CellBlock, files: Texts): CellBlock {
  const pins = block.settings.task && !block.solution && !same(files, block.files);
  return { ...block, files, ...(pins && { solution: block.files }) };
}

export class CellBinding {
  readonly cell: Cell;
  /** The editors' texts, for as long as the block is what they made of it. */
  private agreed?: { project: Texts; on: string; texts: Texts };

  /** While `solving`, the files are a task's solution, and no edit reaches what students get. */
  constructor(
    private readonly notebook: OpenNotebook,
    private readonly key: string,
    private readonly solving = false,
  ) {
    this.cell = cellOf(this.shown, notebook.shared.value);
  }

  get block(): CellBlock {
    return this.notebook.block(this.key) as CellBlock;
  }

  get texts(): Texts {
    const { project, on } = this.stored;
    if (!this.agreed || on !== this.agreed.on || !same(project, this.agreed.project))
      this.agreed = { project, on, texts: textsWith(cellOf(this.shown, this.notebook.shared.value)) };
    return this.agreed.texts;
  }

  isShared(file: string): boolean {
    return !(file in this.shown.files) && file in this.stored.project;
  }

  /** Stores what the editors hold. Only typing reaches a shared file: any other change gives the cell a copy. */
  take(texts: Texts, typed: boolean): void {
    const { notebook, key, block } = this;
    const [before, own] = [this.stored.project, this.shown.files];
    const { files: project, settings } = storedOf(this.cell, texts, block.settings);
    const isShared = (name: string): boolean =>
      name in before && !(name in own) && (project[name] === before[name] || (typed && !this.solving));
    const [files, shared] = [false, true].map((wanted) =>
      filesWhere(project, (name) => isShared(name) === wanted),
    );
    // Trying a misuse is no reason to make a copy of someone's notebook.
    if (notebook.isStored.value || !same(project, before)) {
      for (const [name, text] of Object.entries(shared))
        if (text !== before[name]) this.editShared({ kind: 'file', name, text });
      const edited = this.solving ? { ...block, solution: files } : { ...withFiles(block, files), settings };
      const next = { ...edited, settings: keepingCpp(edited.settings, project) };
      if (typed || same(files, own)) notebook.edit(key, next);
      else notebook.change(key, next, 'Change a cell’s files');
    }
    this.agreed = { project, on: this.stored.on, texts };
  }

  /** Makes one of the cell's files a block of its own, before the cell. Undefined if a shared file has its name. */
  share(name: string): string | undefined {
    const { notebook, key, block } = this;
    if (name in notebook.shared.value) return undefined;
    const settings = { ...block.settings, ...(startsProgram(name, block.files[name]) && { program: name }) };
    const rest = { ...block, settings, files: filesWhere(block.files, (other) => other !== name) };
    return notebook.insert(
      notebook.order.value.indexOf(key),
      { kind: 'file', name, text: block.files[name] },
      'Share a file',
      new Map([...this.cppCellsNamed(), [key, rest]]),
    );
  }

  /** Renames a file together with the misuses that edit or name it. False if there are none. */
  renameWithMisuses(old: string, name: string): boolean {
    const { notebook, key, block } = this;
    const { misuses = [] } = this.shown.settings;
    if (misuses.length === 0) return false;
    const { project } = this.stored;
    const follow = (text: string): string => renamed({ ...project, '': text }, old, name)[''];
    const changed = misuses.map((misuse) => ({
      ...misuse,
      edits: misuse.edits.map(({ file, find, replace }) => ({
        file: file === old ? name : file,
        find: follow(find),
        replace: follow(replace),
      })),
    }));
    const files = filesWhere(
      renamed(project, old, name),
      (file, text) => file in block.files || text !== project[file],
    );
    notebook.change(
      key,
      { ...withFiles(block, files), settings: { ...block.settings, misuses: changed } },
      'Rename a file',
    );
    return true;
  }

  /** Gives the cell a copy of its own, which hides the shared file. */
  unshare(name: string): void {
    const { notebook, key, block } = this;
    notebook.change(
      key,
      { ...block, files: { ...block.files, [name]: notebook.shared.value[name] } },
      'Copy a shared file',
    );
  }

  private get shown(): CellBlock {
    return this.solving ? solutionOf(this.block) : this.block;
  }

  private get stored(): { project: Texts; on: string } {
    const { shown } = this;
    return {
      project: projectOf(shown, this.notebook.shared.value),
      on: JSON.stringify(shown.settings.misuses?.map(({ on }) => Boolean(on))),
    };
  }

  /** The C++ cells that name no program, each naming its own, so that a newly shared one does not take its place. */
  private cppCellsNamed(): [key: string, block: CellBlock][] {
    const { notebook } = this;
    return notebook.order.value.flatMap((key): [string, CellBlock][] => {
      const block = notebook.block(key);
      if (block?.kind !== 'cell' || block.settings.program) return [];
      const settings = keepingCpp(block.settings, projectOf(block, notebook.shared.value));
      return settings.program ? [[key, { ...block, settings }]] : [];
    });
  }

  private editShared(file: FileBlock): void {
    const { notebook } = this;
    const isIt = (key: string): boolean => (notebook.block(key) as FileBlock).name === file.name;
    notebook.edit(notebook.order.value.findLast(isIt)!, file);
  }
}
