import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { isCppSource } from '../../cpp/names';
import { InputError } from '../../text/input-error';
import { identifier } from '../../course/exercise/checks';
import type { FolderKind } from '../../course/exercise/kinds';
import { EXERCISE_FILE, type Folder } from '../../course/exercise/load';
import { loadInBook, stockExercises, stockFolders } from '../../course/exercise/stock';
import { verifyExercise, type Attempt, type Prover } from '../../course/exercise/verify';
import { shareOut } from '../../course/judge/remote';
import { Unjudged } from '../../course/judge/verdict';
import { EXIT, print } from '../output';
import { foldersIn, loadPrivate, writeFile } from './files';
import { judgeCount, withJudges } from './judges';

const BOOK_FOLDER = join('content', 'exercises');
const OWN_FOLDER = 'exercises';

const MODELS: Record<FolderKind, string> = {
  sync: 'wait-before-reset',
  schedule: 'lock-order',
  'root-signature': 'small-root-signature',
  layout: 'pack-a-light',
  shader: 'schlick-fresnel',
  predict: 'row-pitch',
  explain: 'why-allocators-wait',
};

const CPP_MODEL = 'right-on-paper';

interface Options {
  dir?: string;
  json?: boolean;
}

interface Verified {
  id: string;
  ok: boolean;
  attempts: Attempt[];
}

export async function create(
  id: string,
  { kind, cpp, chapter, dir, json }: Options & { kind: FolderKind; cpp?: boolean; chapter?: string },
): Promise<void> {
  if (!identifier.safeParse(id).success)
    throw new InputError('An id has letters, digits and hyphens, and starts with a letter.');
  if (chapter && !/^[\w-]+$/.test(chapter)) throw new InputError(`"${chapter}" is not a chapter's slug.`);
  if (cpp && kind !== 'sync')
    throw new InputError(
      'Only a sync exercise has an example in C++. For another kind, leave out --cpp, and put a .cpp in the place of its .ts.',
    );
  const model = cpp ? CPP_MODEL : MODELS[kind];
  const path = join(dir ?? (existsSync(BOOK_FOLDER) ? BOOK_FOLDER : OWN_FOLDER), id);
  if (existsSync(path)) throw new InputError(`${path} exists already.`);
  const { files } = stockFolders().find((folder) => folder.id === model)!;
  const yaml = files[EXERCISE_FILE].replace(/^title: .*/m, `title: ${id}`).replace(
    /^chapter: (.*)/m,
    `chapter: ${chapter ?? '$1'}`,
  );
  for (const [name, text] of Object.entries({ ...files, [EXERCISE_FILE]: yaml }))
    await writeFile(join(path, name), text);
  print(json, { path, files: Object.keys(files) }, () => [
    `Wrote ${path}: ${Object.keys(files).join(', ')}.`,
    `It is a copy of "${model}". Make it yours, then run: fenceline exercise verify ${id}${dir ? ` --dir ${dir}` : ''}`,
  ]);
}

async function attemptsOn(
  folder: Folder,
  inBook: boolean,
  prover: Prover,
  sample?: number,
): Promise<Attempt[]> {
  try {
    const authored = inBook ? loadInBook(folder) : loadPrivate(folder);
    return await verifyExercise(authored, prover, { advises: !inBook, sample });
  } catch (error) {
    if (!(error instanceof InputError || error instanceof Unjudged)) throw error;
    return [{ name: 'the folder', said: 'cannot be used.', problem: error.message }];
  }
}

function report({ id, ok, attempts }: Verified, inFull: boolean): string[] {
  const shown = attempts.filter(({ problem, advice, routine }) => problem || advice || (inFull && !routine));
  const caught = attempts.filter(({ problem, advice, routine }) => routine && !problem && !advice).length;
  return [
    `${ok ? 'ok  ' : 'FAIL'} ${id} (${attempts.length} tried)`,
    ...shown.flatMap(({ name, said, problem, advice }) => {
      const remark = problem ?? (advice && `advice: ${advice}`);
      const mark = problem ? '✗' : advice ? '!' : '✓';
      const line = `  ${mark} ${name} ${remark || said.length < 400 ? said : `${said.slice(0, 400)}…`}`;
      return remark ? [line, `    → ${remark}`] : [line];
    }),
    ...(inFull && caught > 0 ? [`  ✓ mutants that lose marks: ${caught}`] : []),
  ];
}

export async function verify(
  ids: string[],
  { dir, json, mutants }: Options & { mutants?: number },
): Promise<void> {
  const own = dir ?? (!existsSync(BOOK_FOLDER) && existsSync(OWN_FOLDER) ? OWN_FOLDER : undefined);
  const all = own ? foldersIn(own) : stockFolders();
  const unknown = ids.find((id) => !all.some((folder) => folder.id === id));
  if (unknown) throw new InputError(`There is no exercise "${unknown}" in ${own ?? 'the book'}.`);
  const folders = all.filter(({ id }) => ids.length === 0 || ids.includes(id));
  if (folders.length === 0) throw new InputError(`${own} holds no exercise folders.`);

  const exercises: Verified[] = [];
  const compiles = folders.some(({ files }) => Object.keys(files).some(isCppSource));
  await withJudges(
    (judges) =>
      shareOut([...folders.entries()], judges, async ([index, folder], judge) => {
        const attempts = await attemptsOn(folder, !own, judge, mutants);
        exercises[index] = { id: folder.id, ok: attempts.every(({ problem }) => !problem), attempts };
      }),
    judgeCount(compiles),
  );
  const failing = exercises.filter(({ ok }) => !ok).length;
  print(json, { exercises }, () => [
    ...exercises.flatMap((exercise) => report(exercise, ids.length > 0)),
    `${exercises.length - failing} of ${exercises.length} verified.`,
  ]);
  if (failing > 0) process.exitCode = EXIT.findings;
}

export async function list({ json }: Options): Promise<void> {
  const exercises = stockExercises().map(({ id, kind, cpp, chapter, level, minutes, title }) => ({
    id,
    kind,
    cpp: cpp && true,
    chapter,
    level,
    minutes,
    title,
  }));
  print(json, { exercises }, () =>
    exercises.map(
      ({ id, kind, cpp, chapter, level, title }) =>
        `${id.padEnd(32)} ${(cpp ? `${kind}, C++` : kind).padEnd(15)} ${level.padEnd(7)} ${chapter.padEnd(24)} ${title}`,
    ),
  );
}
