// Turns a reader's files, folders and zips into a project's texts, and joins them to a project.
import { isCppSource } from '../cpp/names';
import { isBuildFile, isVcxproj } from '../cpp/options';
import { decodeText } from '../text/decode';
import { InputError } from '../text/input-error';
import { isCppLibrary } from './cpp-folders';
import {
  cleanText,
  filesWhere,
  isCodeOf,
  isCppProject,
  isImage,
  isModel,
  isPointer,
  isProgram,
  isRunnable,
  programIn,
  hasProgram,
  type Texts,
} from './files';
import { baseName, LIMITS, mentions, nameProblem, namedFrom } from './names';
import { openZip } from './zip';

export interface Incoming {
  path: string;
  read(): Promise<Blob>;
}

/** Stores bytes, and gives their pointer. */
export type Attach = (bytes: Uint8Array<ArrayBuffer>) => Promise<string>;

/** What systems and tools leave in a folder. */
const LITTER = /(^|\/)(\.[^/]*|__MACOSX|node_modules|Thumbs\.db|desktop\.ini)(\/|$)|\.d\.ts$/i;

export function isAttachedKind(name: string): boolean {
  return isImage(name) || isModel(name) || /\.bin$/i.test(name);
}

export function isLitter(path: string): boolean {
  return LITTER.test(path);
}

export function unzip(file: Blob): Promise<Incoming[]> {
  return openZip(file, { bytes: 2 * LIMITS.attachedBytes }, LIMITS.attachedBytes);
}

/** A folder that holds the whole project is no part of its names. */
export async function withoutWrapper(files: Incoming[]): Promise<Incoming[]> {
  const kept = files.filter(({ path }) => !isLitter(path));
  const top = /^[^/]+\//.exec(kept[0]?.path ?? '')?.[0];
  const isWhole = kept.some(({ path }) => isRunnable(path) || /\.md$/i.test(path));
  if (!top || !isWhole || !kept.every(({ path }) => path.startsWith(top)) || (await isCppLibrary(kept)))
    return kept;
  return withoutWrapper(kept.map(({ path, read }) => ({ path: path.slice(top.length), read })));
}

/** With each zip's files in its place. */
export async function unpacked(chosen: Incoming[]): Promise<Incoming[]> {
  const unzipped = chosen.map(async (file) => (/\.zip$/i.test(file.path) ? unzip(await file.read()) : file));
  return withoutWrapper((await Promise.all(unzipped)).flat());
}

export async function readFiles(chosen: Incoming[], attach: Attach): Promise<Texts> {
  return readEach(await unpacked(chosen), attach);
}

/** All of them, or an `InputError` that names the file. */
export async function readEach(
  files: Incoming[],
  attach: Attach,
  isAttached = isAttachedKind,
): Promise<Texts> {
  if (files.length === 0) throw new InputError('There are no files in that.');
  if (files.length > LIMITS.files)
    throw new InputError(`That is ${files.length} files, and the limit is ${LIMITS.files}.`);
  const texts: Texts = {};
  let room = LIMITS.attachedBytes;
  for (const { path, read } of files) {
    const name = path.normalize('NFC');
    const refuse = (cause: string): InputError => new InputError(`${name}: ${cause}`);
    if (nameProblem(name)) throw refuse(nameProblem(name)!);
    if (name in texts) throw refuse('Two files have this name.');
    const unreadable = (error: unknown): never => {
      throw refuse(error instanceof InputError ? error.message : 'It cannot be read.');
    };
    const blob = await read().catch(unreadable);
    if ((room -= blob.size) < 0) throw refuse(`The files may be ${LIMITS.attachedBytes >> 20} MB in all.`);
    if (!isAttached(name) && blob.size > LIMITS.textLength)
      throw refuse(`A text may be ${LIMITS.textLength / 1e6} MB.`);
    const bytes = new Uint8Array(await blob.arrayBuffer().catch(unreadable));
    const text = isAttached(name) ? await attach(bytes) : decodeText(bytes)?.text;
    if (text === undefined) throw refuse('It is not text, an image or a model.');
    texts[name] = cleanText(text);
  }
  return texts;
}

/** The name of the only incoming source, if that is a new version of the main file. */
function newMainAmong(incoming: Texts, main: string): string | undefined {
  const [source, ...others] = Object.keys(incoming).filter(isRunnable);
  const isAlone = source && others.length === 0 && !Object.keys(incoming).some(isVcxproj);
  return isAlone && isCppSource(main) && baseName(source).toLowerCase() === baseName(main).toLowerCase()
    ? source
    : undefined;
}

/** A new version of the main file goes where that is, as do those of the files beside it. */
function placedIn(project: Texts, main: string, incoming: Texts, newMain: string): Texts {
  const [from, to] = [newMain, main].map((path) => path.slice(0, -baseName(path).length));
  const placeOf = (name: string): string => {
    const beside = to + name.slice(from.length);
    return name === newMain ? main : name.startsWith(from) && beside in project ? beside : name;
  };
  return Object.fromEntries(Object.entries(incoming).map(([name, text]) => [placeOf(name), text]));
}

/**
 * A file replaces the one of its name, and a program replaces the program. Of `stock`, the untouched shaders that
 * only the old program used go with it. A new program in C++ keeps only the files that it names, but a new
 * version of the main file alone leaves the rest in place.
 */
export function joined(project: Texts, given: Texts, stock: Texts = {}): Texts {
  const main = programIn(project, '');
  const newMain = newMainAmong(given, main);
  const incoming = newMain ? placedIn(project, main, given, newMain) : given;
  const programs = Object.keys(incoming).filter(isProgram);
  if (programs.length > 1)
    throw new InputError(`A cell runs one program, and these are ${programs.join(' and ')}.`);
  const twinOf = (name: string): string | undefined =>
    Object.keys(incoming).find((other) => other.toLowerCase() === name.toLowerCase());
  let kept = filesWhere(project, (name) => (twinOf(name) ?? name) === name);
  if (isCppProject(incoming) && hasProgram(incoming) && !newMain)
    kept = namedFrom(
      incoming,
      filesWhere(kept, (name) => !isRunnable(name) && !isBuildFile(name)),
    );
  else if (programs.length > 0) {
    const goes = (name: string): boolean =>
      isCodeOf(main, name) || (isCppProject(project) && isBuildFile(name));
    const own = filesWhere(kept, (name, text) => !goes(name) && text !== stock[name]);
    const used = namedFrom({ ...own, ...incoming }, kept);
    kept = filesWhere(kept, (name) => name in own || name in used || name in incoming);
  }
  const texts = { ...kept, ...incoming };
  if (Object.keys(texts).length > LIMITS.files)
    throw new InputError(`A cell may have ${LIMITS.files} files.`);
  return texts;
}

/** Those of `names` that no other file names, so that the program cannot be using them. */
export function unusedAmong(texts: Texts, names: string[]): string[] {
  const isUsed = (name: string): boolean =>
    Object.entries(texts).some(([other, text]) => other !== name && mentions(text, name));
  const isBuilt = (name: string): boolean => isCppProject(texts) && (isRunnable(name) || isBuildFile(name));
  return names.filter(
    (name) => !isProgram(name) && !isBuilt(name) && !isPointer(texts[name]) && !isUsed(name),
  );
}
