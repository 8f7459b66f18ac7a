// A cell's files, in and out.
import { h } from 'preact';
import { isCppSource } from '../../../src/cpp/names';
import { projectIn } from '../../../src/cpp/options';
import { stemOf } from '../../../src/cpp/paths';
import type { CppProgram } from '../../../src/cpp/program';
import { attachmentsIn, editsFrom, isProgram, sourcesIn, type Texts } from '../../../src/project/files';
import {
  isLitter,
  joined,
  readEach,
  unpacked,
  unusedAmong,
  type Attach,
  type Incoming,
} from '../../../src/project/importing';
import { relisted } from '../../../src/project/listing';
import { writeZip } from '../../../src/project/zip';
import { attachments } from '../../../src/storage/files';
import { STORAGE_PROBLEMS } from '../../../src/storage/shelf';
import { counted, listed } from '../../../src/text/counted';
import { InputError } from '../../../src/text/input-error';
import { download } from '../../ui/download';
import type { LiveCell } from '../live-cell';
import { filesOf, givenOf } from './attached';

export type Dropped = File | FileSystemEntry | null;

export const FIT = 'Write a program that fits';

async function childrenOf(folder: FileSystemDirectoryEntry): Promise<FileSystemEntry[]> {
  const [reader, children] = [folder.createReader(), [] as FileSystemEntry[]];
  for (;;) {
    const more = await new Promise<FileSystemEntry[]>((resolve, reject) =>
      reader.readEntries(resolve, reject),
    );
    if (more.length === 0) return children;
    children.push(...more);
  }
}

async function incomingOf(dropped: Dropped): Promise<Incoming[]> {
  if (!dropped) return [];
  if (dropped instanceof File)
    return [{ path: dropped.webkitRelativePath || dropped.name, read: async () => dropped }];
  if (isLitter(dropped.name)) return [];
  if (dropped.isDirectory)
    return (
      await Promise.all((await childrenOf(dropped as FileSystemDirectoryEntry)).map(incomingOf))
    ).flat();
  const read = (): Promise<File> =>
    new Promise((resolve, reject) => (dropped as FileSystemFileEntry).file(resolve, reject));
  return [{ path: dropped.fullPath.slice(1), read }];
}

const briefly = (names: string[]): string =>
  names.length > 3 ? counted(names.length, 'file') : listed(names);

/** Makes these the cell's files, says so, and offers to undo it. What the reader wrote and would lose is kept aside. */
export function replaceFiles(
  live: LiveCell,
  texts: Texts,
  said: string,
  actions: Record<string, () => void> = {},
): void {
  const { store } = live;
  const { base, edits } = store.version;
  const loses = Object.keys(editsFrom(store.texts, texts)).some(
    (name) => name in store.texts && store.texts[name] !== base.texts[name],
  );
  live.extensions.beforeLoss?.();
  const eraseAside = loses ? edits.setAside?.() : undefined;
  const undo = store.replace({ texts });
  const aside = eraseAside ? ' Your earlier edits are under “Your work”.' : '';
  live.notify(said + aside, { topic: 'undo', actions: { ...actions, Undo: () => (undo(), eraseAside?.()) } });
}

const attach: Attach = (bytes) => attachments.put(bytes);

async function refusing(live: LiveCell, change: () => Promise<unknown>): Promise<void> {
  try {
    await change();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    live.notify(`${error.message} Nothing was changed.`, { topic: 'undo' });
  }
}

function sayAdded(before: Texts, texts: Texts, names: string[], about?: string | false): string {
  const replaced = Object.keys(editsFrom(before, texts)).filter((name) => name in before);
  const added = `Added ${briefly(names)}${replaced.length > 0 ? `, in place of ${briefly(replaced)}` : ''}.`;
  const stored = attachments.problem && STORAGE_PROBLEMS[attachments.problem];
  return [added, about, stored].filter(Boolean).join(' ');
}

/** False if the files are not C++, and not meant for it. */
async function addCpp(live: LiveCell, files: Incoming[], project?: string): Promise<boolean> {
  const { store, code } = live;
  const [{ readCpp, SeveralProjects }, { ProjectChoice }] = await Promise.all([
    import('../../../src/project/cpp-importing'),
    import('./ProjectChoice'),
  ]);
  try {
    const read = await readCpp(files, attach, { joinsCpp: store.isCpp, project });
    if (!read) return false;
    const [names, texts] = [Object.keys(read.texts), joined(store.texts, read.texts)];
    const without =
      read.leftOut.length > 0 &&
      `There was no room for ${briefly(read.leftOut)}, which the code does not name.`;
    replaceFiles(live, relisted(store.texts, texts), sayAdded(store.texts, texts, names, without));
    const [first = code.active.value] = Object.keys(sourcesIn(read.texts));
    code.active.value = store.program in read.texts || !(first in texts) ? store.program : first;
  } catch (error) {
    if (!(error instanceof SeveralProjects)) throw error;
    const onChoose = (chosen: string): unknown =>
      live.fetching(() => refusing(live, () => addCpp(live, files, chosen)));
    const content = h(ProjectChoice, { projects: error.projects, onChoose });
    live.notify(`${error.message} Choose it.`, { topic: 'undo', content });
  }
  return true;
}

export function addFiles(live: LiveCell, dropped: Dropped[]): Promise<void> {
  const { store, code } = live;
  return refusing(live, async () => {
    const files = await unpacked((await Promise.all(dropped.map(incomingOf))).flat());
    if ((store.isCpp || files.some(({ path }) => isCppSource(path))) && (await addCpp(live, files))) return;
    const incoming = await readEach(files, attach);
    // An image or a model that cannot be read is refused now, before it has replaced one that can.
    const pointers = attachmentsIn({ ...store.texts, ...incoming });
    const { assets } =
      Object.keys(attachmentsIn(incoming)).length > 0
        ? await givenOf(pointers, false).catch(({ message }) => Promise.reject(new InputError(message)))
        : {};
    const names = Object.keys(incoming);
    const fitting = names.some(isProgram) ? undefined : await import('./fitting');
    const before = store.texts;
    const texts = joined(before, incoming, live.disposable);
    const say = (about: string | false): string => sayAdded(before, texts, names, about);
    const unused = unusedAmong(texts, names);
    const result = fitting?.refitOf(live, texts, { incoming: names, assets });
    const fitted = result instanceof InputError ? undefined : result;
    if (fitting && fitted?.losesNothing) replaceFiles(live, fitted.texts, say(fitting.sayFitted(fitted)));
    else if (fitting && fitted?.unrun.length)
      replaceFiles(live, texts, say(fitting.sayUnrun(fitted)), {
        [FIT]: () => replaceFiles(live, fitted.texts, fitting.sayFitted(fitted)),
      });
    else {
      const cause =
        result instanceof InputError ? `, and none can be written to fit. ${result.message}` : '.';
      replaceFiles(
        live,
        texts,
        say(unused.length > 0 && `The program does not use ${briefly(unused)} yet${cause}`),
      );
    }
    const sources = Object.keys(sourcesIn(incoming));
    code.active.value = sources.find((name) => !isProgram(name)) ?? sources[0] ?? code.active.value;
  });
}

async function cmakeFilesOf({ store }: LiveCell, title: string): Promise<[string, Blob][]> {
  const [{ cmakeProject }, { data }] = await Promise.all([
    import('../../../src/cpp/export'),
    givenOf(attachmentsIn(store.texts), true),
    store.fetchBookShaders(),
  ]);
  const program = { ...(store.programOf(store.texts) as CppProgram), data };
  const files = cmakeProject(program, title, Object.keys(store.texts));
  return Object.entries(files).map(([path, contents]) => [path, new Blob([contents as BlobPart])]);
}

/** As a CMake project for Windows. Files that make no project are given as they are. */
export async function downloadCmakeProject(live: LiveCell): Promise<void> {
  const project = projectIn(live.texts);
  const title = project ? stemOf(project) : live.cell.id;
  try {
    download(`${title}.zip`, await writeZip(await cmakeFilesOf(live, title)), 'application/zip');
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    live.notify(`No CMake project was made. ${error.message}`, { topic: 'share' });
    await downloadProject(live);
  }
}

export async function downloadProject(live: LiveCell): Promise<void> {
  try {
    const files = { ...live.texts, ...(await filesOf(attachmentsIn(live.texts))) };
    download(`${live.cell.id}.zip`, await writeZip(Object.entries(files)), 'application/zip');
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    live.notify(error.message, { topic: 'share' });
  }
}
