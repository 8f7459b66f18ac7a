// The autograder. It runs as one script beside the teacher's copy, and is given Gradescope's folder.
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { readTeachersAssignment, type Assignment } from '../course/assignment';
import { InputError } from '../text/input-error';
import { daysLateIn, notGraded, resultsOf, type Outcomes, type Results } from '../course/gradescope/results';
import { answerIn, attachedFor } from '../course/grading/answers';
import { mismatchWith } from '../course/grading/issue-seen';
import { latePolicySchema } from '../course/grading/late';
import { readUploads, type Upload } from '../course/grading/uploads';
import type { RemoteJudge } from '../course/judge/remote';
import { firstFailure, isUnjudged, type Judge } from '../course/judge/verdict';
import { filesIn, readJson, writeFile } from './course/files';
import { withJudges } from './course/judges';

const source = dirname(process.argv[1]);
const readOwn = <T>(name: string, read: (value: unknown) => T): T => readJson(join(source, name), read);

async function handInAt(folder: string, assignment: Assignment): Promise<Upload> {
  const advice = `Upload the file from “Download my hand-in” on the page of ${assignment.title}.`;
  const uploads = await readUploads(await filesIn(folder)).catch(({ message }: Error): Partial<Upload>[] => [
    { problem: message },
  ]);
  const usable = uploads.filter(({ handIn }) => handIn?.assignment.id === assignment.id);
  const other = uploads.find(({ handIn }) => handIn)?.handIn?.assignment.title;
  if (usable.length === 0)
    throw new InputError(`${other ? `This is a hand-in for "${other}".` : uploads[0].problem} ${advice}`);
  if (new Set(usable.map(({ handIn }) => JSON.stringify(handIn!.answers))).size > 1)
    throw new InputError('There are several hand-ins with different answers. Upload only one.');
  const mismatch = mismatchWith(assignment, usable[0].seen);
  if (mismatch)
    throw new InputError(`${mismatch} Check that you have the latest link, or tell your teacher.`);
  return usable[0] as Upload;
}

/** The results are written anew after each task, in case time runs out. */
async function gradeSubmission(root: string, judge: RemoteJudge): Promise<void> {
  const report = (results: Results): Promise<void> =>
    writeFile(join(root, 'results', 'results.json'), JSON.stringify(results));
  await report(notGraded('The autograder stopped early. Submit again, or tell your teacher.'));
  try {
    const [assignment, policy] = [
      readOwn('assignment.json', readTeachersAssignment),
      readOwn('late.json', latePolicySchema.parse),
    ];
    const days = daysLateIn(
      JSON.parse(readFileSync(join(root, 'submission_metadata.json'), 'utf8')),
      assignment,
      policy,
    );
    const file = await handInAt(join(root, 'submission'), assignment);
    const outcomes: Outcomes = new Map();
    for (const task of assignment.tasks) {
      const answer = answerIn(file, task.exercise)?.text;
      if (answer) outcomes.set(task, { answer });
    }
    await report(resultsOf(assignment, outcomes, days, policy));
    for (const [{ exercise }, outcome] of outcomes) {
      const attached = await attachedFor(assignment, file, exercise, { text: outcome.answer });
      outcome.verdict = await judge.judge(exercise, outcome.answer, attached);
      // A process for each answer keeps memory within Gradescope's default.
      judge.stop();
      await report(resultsOf(assignment, outcomes, days, policy));
    }
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    await report(notGraded(error.message));
  }
}

async function selfTest(judge: Judge): Promise<void> {
  const { tasks, attachments } = readOwn('assignment.json', readTeachersAssignment);
  for (const { exercise } of tasks) {
    if (!exercise.solution) continue;
    const verdict = await judge.judge(exercise, exercise.solution, attachments);
    const fault = isUnjudged(verdict)
      ? verdict.checks.find(({ status }) => status === 'unjudged')
      : firstFailure(verdict);
    console.log(
      `${exercise.title}: ${fault ? `the solution does not pass here. ${fault.message}` : 'the solution passes.'}`,
    );
    if (fault) process.exitCode = 1;
  }
}

const [, , task] = process.argv;
if (task === 'judge-process') await import('./course/judge-process');
else await withJudges(([judge]) => (task === 'self-test' ? selfTest(judge) : gradeSubmission(task, judge)));
