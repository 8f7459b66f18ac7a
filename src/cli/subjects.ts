// What a path given to `check` or `run` holds: one program, or one for each cell of a notebook.
import { openAsBlob, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { makeAssets } from '../cell/assets';
import { defaultInputs, programOf } from '../cell/cell';
import { textsWith } from '../cell/misuse';
import { folderOf } from '../cpp/includes';
import { isCppSource, isCppText } from '../cpp/names';
import { isVcxproj } from '../cpp/options';
import { findingOf, type Finding } from '../findings/finding';
import { gatherFiles } from '../hlsl/includes';
import { attachmentsAmong } from '../notebook/attachments';
import { cellOf } from '../notebook/cells';
import { readNotebook } from '../notebook/file';
import { readMarkdown } from '../notebook/markdown';
import { cellsIn, NOTEBOOK_LIMITS, sharedFilesIn, type Notebook } from '../notebook/notebook';
import { readAssets, readAttachments } from '../project/assets';
import { holdsCpp } from '../project/cpp-folders';
import {
  attachmentsIn,
  filesWhere,
  isCppProject,
  isProgram,
  isShader,
  programIn,
  sourcesIn,
  type Texts,
} from '../project/files';
import { isTask, solutionOf } from '../notebook/tasks';
import { fitProgram } from '../project/fitted-program';
import {
  isAttachedKind,
  joined,
  readFiles,
  unzip,
  withoutWrapper,
  type Incoming,
} from '../project/importing';
import { BOOK_SHADERS } from '../sandbox/book-shaders';
import type { Program } from '../sandbox/protocol';
import { pointerTo } from '../text/pointers';
import { InputError } from '../text/input-error';
import { attachmentsUnder, pathsUnder, usedFiles, type Readers } from './beside';
import { bookShadersFor } from './book-files';
import { diskRoot, zipRoot } from './cpp-root';
import { cppSubject } from './cpp-subject';
import { readMainSource, readSourceIfFile, readText, shadersBeside } from './files';
import type { CppChoice } from './options';
import { UsageError } from './output';
import type { Subject } from './subject';

export interface Choice extends CppChoice {
  cell?: string;
  solutions?: boolean;
}

const isMarkdown = (path: string): boolean => /\.(md|markdown)$/i.test(path);
const standsForFolder = (path: string): boolean => /^(.*\.slnx?|CMakeLists\.txt)$/i.test(basename(path));

/** Bytes by their pointers. */
class Held {
  readonly readers: Readers = {};

  readonly attach = async (bytes: Uint8Array<ArrayBuffer>): Promise<string> =>
    this.point(bytes, async () => new Blob([bytes]));

  /** A file on disk is known by its path, so that it need not be read. */
  point(identity: Uint8Array, read: Readers[string]): string {
    const pointer = pointerTo(identity);
    this.readers[pointer] = read;
    return pointer;
  }

  of(texts: Texts): Readers {
    return Object.fromEntries(
      Object.entries(attachmentsIn(texts)).map(([name, pointer]) => [name, this.readers[pointer]]),
    );
  }
}

/** As a page would give shaders that come alone. */
function withProgram(texts: Texts, whose: string, assets?: Program['assets']): Texts {
  if (texts[programIn(texts, '')]?.trim()) return texts;
  const fitted = fitProgram(texts, { library: BOOK_SHADERS, assets });
  if (!fitted) throw new InputError(`${whose} has no program, and no shader with an entry point.`);
  return fitted.texts;
}

async function projectSubject(path: string, given: Texts, readers: Readers): Promise<Subject> {
  const assets = await readAssets(await usedFiles('', Object.keys(readers), readers));
  const texts = withProgram(given, path, assets);
  const file = programIn(texts, '');
  const { [file]: source, ...shaders } = sourcesIn(texts);
  return { file, program: async () => ({ source, files: { ...BOOK_SHADERS, ...shaders }, assets }) };
}

async function programSubject(path: string): Promise<Subject> {
  const [source, folder] = [readMainSource(path), dirname(path)];
  if (isShader(path))
    return projectSubject(
      path,
      gatherFiles(basename(path), source, (name) => readSourceIfFile(join(folder, name))),
      {},
    );
  const files = { ...BOOK_SHADERS, ...shadersBeside(path, source) };
  const assets = /\basset\b/.test(source)
    ? await readAssets(await usedFiles(source, [], attachmentsUnder(folder), folder))
    : {};
  return { file: path, program: async () => ({ source, files, assets }) };
}

function cellSubjects(path: string, { blocks }: Notebook, held: Held, choice: Choice): Subject[] {
  const [cells, shared] = [cellsIn(blocks), sharedFilesIn(blocks)];
  const chosen = cells.filter(({ id }) => id === (choice.cell ?? id));
  if (cells.length === 0)
    throw new UsageError(`${path} has no cells. A cell's file is a fenced block with cell=ID file=NAME.`);
  if (chosen.length === 0)
    throw new UsageError(
      `${path} has no cell ${choice.cell}. It has ${cells.map(({ id }) => id).join(', ')}.`,
    );
  return chosen.map((given) => {
    const block = choice.solutions && (given.solution || isTask(given)) ? solutionOf(given) : given;
    const cell = cellOf(block, shared);
    async function program(software = true): Promise<Program | Finding> {
      try {
        const texts = textsWith(cell);
        const isCpp = isCppProject(texts);
        const files = await usedFiles(
          isCpp ? Object.values(filesWhere(texts, isCppText)).join('\n') : texts[cell.program],
          Object.keys(attachmentsIn(isCpp ? texts : block.files)),
          held.of({ ...shared, ...texts }),
        );
        const attached = await readAttachments(files, isCpp);
        const assets = { ...(await makeAssets(cell)), ...attached.assets };
        const made = programOf(cell, withProgram(texts, 'The cell', assets), defaultInputs(cell, software));
        const book = isCpp ? bookShadersFor({ ...made.files, [cell.program]: made.source }) : BOOK_SHADERS;
        return { ...made, ...attached, files: { ...book, ...made.files }, assets };
      } catch (error) {
        // One cell's trouble leaves the others to be run.
        if (!(error instanceof InputError || error instanceof UsageError)) throw error;
        return findingOf({ rule: 'NOT_JUDGED', message: error.message, fix: 'Mend or replace the file.' });
      }
    }
    return { cell: cell.id, file: cell.program, aspect: cell.aspect, check: cell.check, program };
  });
}

function notebookAt(path: string, held: Held): Notebook {
  const markdown = readText(path, NOTEBOOK_LIMITS.textBytes);
  const folder = dirname(path);
  const pointers = attachmentsAmong(pathsUnder(folder), markdown, path).map((name) => [
    name.normalize('NFC'),
    held.point(Buffer.from(name), () => openAsBlob(join(folder, name))),
  ]);
  return readMarkdown({ markdown, attachments: Object.fromEntries(pointers) }, path);
}

function cppOnDisk(path: string, choice: Choice): Subject {
  const root = diskRoot(path, choice.root);
  const inner = root.locate(path);
  if (statSync(path).isFile()) {
    readMainSource(path);
    // It may be hidden.
    if (!root.paths.includes(inner)) root.paths.push(inner);
  }
  return cppSubject(root, standsForFolder(path) ? folderOf(inner) : inner, choice);
}

/** A folder or a zip holds a project if it has a program or no Markdown, and otherwise a notebook. */
async function bundleAt(
  path: string,
  isFolder: boolean,
  held: Held,
  choice: Choice,
): Promise<Notebook | Subject> {
  const zip = isFolder ? undefined : await openAsBlob(path);
  const files: Incoming[] = await withoutWrapper(
    zip
      ? await unzip(zip)
      : pathsUnder(path).map((name) => ({ path: name, read: () => openAsBlob(join(path, name)) })),
  );
  if (await holdsCpp(files)) {
    if (zip && choice.root) throw new UsageError('A zip is its own root, so leave out --root.');
    return zip ? cppSubject(await zipRoot(path, files), '', choice) : cppOnDisk(path, choice);
  }
  const has = (test: (name: string) => boolean): boolean => files.some((file) => test(file.path));
  if (!has(isProgram) && has((name) => isMarkdown(name) && !/^readme\./i.test(name)))
    return readNotebook(zip ? [{ path, read: async () => zip }] : files, held.attach);
  const parts = files.filter(({ path }) => isProgram(path) || isShader(path) || isAttachedKind(path));
  if (parts.length === 0) throw new UsageError(`${path} has no program, shader or notebook.`);
  const texts = joined({}, await readFiles(parts, held.attach));
  return projectSubject(path, texts, held.of(texts));
}

/** Rejects with a `UsageError` or an `InputError`. */
export async function readSubjects(path: string, choice: Choice): Promise<Subject[]> {
  const held = new Held();
  const stats = statSync(path, { throwIfNoEntry: false });
  const isBundle = stats && (stats.isDirectory() || /\.zip$/i.test(path));
  const found = isBundle
    ? await bundleAt(path, stats.isDirectory(), held, choice)
    : isMarkdown(path)
      ? notebookAt(path, held)
      : isCppSource(path) || isVcxproj(path) || standsForFolder(path)
        ? cppOnDisk(path, choice)
        : await programSubject(path);
  if ((choice.root ?? choice.include ?? choice.define) && !('named' in found))
    throw new UsageError(`-I, -D and --root are for C++ files, and ${path} is something else.`);
  if ('blocks' in found) return cellSubjects(path, found, held, choice);
  if (choice.cell || choice.solutions)
    throw new UsageError(
      `--${choice.cell ? 'cell' : 'solutions'} is for a notebook, and ${path} is not one.`,
    );
  return [found];
}
