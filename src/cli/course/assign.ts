import { cpSync, existsSync, openAsBlob } from 'node:fs';
import { dirname, join } from 'node:path';
import { LinkError, pack } from '../../text/pack';
import {
  readAssignment,
  solutionNotice,
  studentsCopy,
  type Assignment,
  type Task,
} from '../../course/assignment';
import { toJson } from '../../course/documents';
import { InputError } from '../../text/input-error';
import type { Folder } from '../../course/exercise/load';
import { loadStock } from '../../course/exercise/stock';
import { autograderZip, gradescopeSettings } from '../../course/gradescope/autograder';
import { NO_PENALTY } from '../../course/grading/late';
import { assignmentOf, DEFAULT_POINTS, issuedAs, type Terms } from '../../course/plan';
import { print, printable } from '../output';
import { foldersIn, keepOutOfGit, loadPrivate, readJson, writeFile } from './files';
import { withJudges } from './judges';
import { latePolicyOf, type LateOptions } from './late-options';

export interface AssignOptions extends Omit<Terms, 'tasks' | 'due'>, LateOptions {
  id?: string;
  gradescope?: boolean;
  due?: string;
  private?: string;
  url: string;
  site?: boolean;
  out: string;
  json?: boolean;
}

function tasksOf(choices: string[], own: Folder[]): Task[] {
  return choices.map((choice) => {
    const [id, points = DEFAULT_POINTS] = choice.split('=');
    if (!(Number(points) >= 0) || points === '')
      throw new InputError(`"${choice}": write points as ${id}=15.`);
    const folder = own.find((folder) => folder.id === id);
    return { points: Number(points), exercise: (folder ? loadPrivate(folder) : loadStock(id)).exercise };
  });
}

/** An assignment too large for a link goes out as a file, which students open on this page. */
async function linkTo(page: URL, handout: Assignment): Promise<string> {
  try {
    return `${page}#${await pack(handout)}`;
  } catch (error) {
    if (!(error instanceof LinkError)) throw error;
    console.error(error.message);
    return String(page);
  }
}

async function readKit(name: string): Promise<Blob> {
  return openAsBlob(join((await import('../../cpp/in-node')).kitFolder(), name));
}

const MOST_DAYS_MOVED = 56;

/** The same command again. With a deadline far from the earlier one, it is more likely another term's. */
function isRerun(next: Assignment, earlier: Assignment): boolean {
  const [one, other] = [next, earlier]
    .map(issuedAs)
    .map(({ title, exercises }) => JSON.stringify([title, exercises.sort()]));
  const moved = Math.abs(Date.parse(next.due ?? '') - Date.parse(earlier.due ?? '')) / 86_400_000;
  return one === other && !(moved > MOST_DAYS_MOVED);
}

export async function assign(choices: string[], options: AssignOptions, builtSite: string): Promise<void> {
  const { out } = options;
  if (!URL.canParse(options.url))
    throw new InputError(`"${options.url}" is not an address such as https://example.edu/fenceline/.`);
  if (options.site && !existsSync(builtSite))
    throw new InputError('The site is not built. Run: npm run build');
  const policy = latePolicyOf(options, NO_PENALTY);
  if (policy && !options.gradescope)
    throw new InputError(
      'A penalty for late work is set here only with --gradescope. Otherwise give it to `grade`.',
    );
  const tasks = tasksOf(choices, options.private ? foldersIn(options.private) : []);
  const terms = { ...options, due: options.due ?? '', tasks };
  const teacher = join(out, 'teacher-only', 'assignment.json');
  const earlier = existsSync(teacher) ? readJson(teacher, readAssignment) : undefined;
  if (earlier && !(options.id ? options.id === earlier.id : isRerun(assignmentOf(terms), earlier))) {
    throw new InputError(
      `${teacher} holds "${earlier.title}", which you need to grade it. Choose another --out, or reissue it with --id ${earlier.id}.`,
    );
  }
  const assignment = assignmentOf(
    terms,
    earlier ? issuedAs(earlier) : options.id ? { id: options.id } : undefined,
  );
  const handout = await withJudges(([judge]) =>
    studentsCopy(assignment, (exercise) => judge.observeSolution(exercise)),
  );

  if (solutionNotice(handout)) console.error(printable(solutionNotice(handout)));

  const students = join(out, 'for-students');
  const page = new URL('assignment/', options.url.replace(/\/?$/, '/'));
  const link = options.site ? `${page}?id=${encodeURIComponent(assignment.id)}` : await linkTo(page, handout);
  keepOutOfGit(dirname(teacher), ['*']);
  await writeFile(teacher, toJson(assignment));
  await writeFile(join(students, 'assignment.json'), toJson(handout));
  await writeFile(join(students, 'link.txt'), `${link}\n`);
  if (options.site) {
    cpSync(builtSite, join(students, 'site'), { recursive: true });
    await writeFile(join(students, 'site', 'assignment', `${assignment.id}.json`), toJson(handout));
  }
  const autograder = options.gradescope ? join(dirname(teacher), 'autograder.zip') : undefined;
  const settings = autograder ? gradescopeSettings(assignment) : undefined;
  if (autograder) {
    const { default: grader } = await import('../gradescope.ts?standalone');
    await writeFile(autograder, await autograderZip(assignment, policy ?? NO_PENALTY, grader, readKit));
  }
  print(options.json, { id: assignment.id, teacher, students, link, autograder, settings }, () => [
    `Keep private, for grading: ${teacher}`,
    ...(settings ? [`Upload to Gradescope: ${autograder}`, ...settings.map((line) => `  ${line}`)] : []),
    `Hand out: the link in ${join(students, 'link.txt')}, or the file ${join(students, 'assignment.json')}`,
    ...(options.site ? [`Publish ${join(students, 'site')} at ${options.url}`] : []),
    ...(page.hostname === 'localhost'
      ? ['That link works only where `fenceline serve` runs. For a published site, give --url.']
      : []),
    "The solutions of the book's own exercises are public.",
  ]);
}
