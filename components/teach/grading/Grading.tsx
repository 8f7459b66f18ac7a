// The page on which a teacher grades a class.
import type { VNode } from 'preact';
import { STORAGE_PROBLEMS } from '../../../src/storage/shelf';
import { Vault } from '../../../src/storage/vault';
import { Alert } from '../../exercise/Alert';
import { createJudge } from '../../exercise/judge';
import { Button, FileButton } from '../../ui/widgets';
import { fetchOwn, useDrop } from '../files';
import { Columns, Slots } from './Brought';
import { ClassTable } from './ClassTable';
import { LateWork, Results } from './Results';
import { Review } from '../../../src/teacher/review';
import { GradingSession } from '../../../src/teacher/session';
import { StudentSheet } from './StudentSheet';
import { Summaries } from './Summaries';

const SAMPLE_FILES = ['assignment.json', 'submissions.zip', 'gradebook.csv'];
/** Each has a sandbox and perhaps a device of its own. */
const MOST_JUDGES = 8;

const session = new GradingSession();
const review = new Review(session);

if (!import.meta.env.SSR) {
  void session.start({
    classes: new Vault('fenceline-grading', 'classes'),
    verdicts: new Vault('fenceline-verdicts', 'verdicts'),
    createJudges: () =>
      Array.from({ length: Math.min(navigator.hardwareConcurrency, MOST_JUDGES) }, () => createJudge()),
  });
}

function bring(files: File[]): void {
  // A copy, since a file on disk may change or go before the page is opened again.
  const copies = files.map(async (file) => ({
    path: file.name,
    blob: await new Response(file.stream()).blob(),
  }));
  void session.attempt(async () => session.bring(await Promise.all(copies)));
}

async function bringSample(): Promise<void> {
  const question = 'This closes the class that is open. Its marks stay, but you must add its files again.';
  if (session.brought.value.submissions.length > 0 && !confirm(question)) return;
  const files = SAMPLE_FILES.map(async (path) => ({
    path,
    blob: await (await fetchOwn(`/teach/sample/${path}`)).blob(),
  }));
  await session.bring(await Promise.all(files));
}

function forget(): void {
  if (confirm('Remove all classes and their marks from this browser? Files that you have downloaded stay.'))
    void session.attempt(() => session.forget());
}

function Progress(): VNode {
  const { done, total } = session.progress.value;
  return (
    <div class="running">
      <p id="judged">
        Judged {done} of {total} answers
      </p>
      <progress aria-labelledby="judged" max={total || 1} value={done} />
      <Button onClick={() => session.running.value?.abort()}>Stop</Button>
    </div>
  );
}

export default function Grading(): VNode {
  useDrop(bring);
  const [students, running, problem] = [
    session.students.value,
    session.running.value,
    session.storageProblem,
  ];
  const unjudged = students.some(
    ({ status, tasks }) => status === 'needs-review' && tasks.some(({ points }) => points === null),
  );
  return (
    <>
      <div class="teach" inert={import.meta.env.SSR}>
        <Slots session={session} />
        <div class="actions">
          <FileButton class="primary" multiple onFiles={bring}>
            Choose files
          </FileButton>
          <Button onClick={() => session.attempt(bringSample)}>Try a made-up class</Button>
          <Button hidden={Boolean(running) || !unjudged} onClick={() => session.grade()}>
            Judge what is left
          </Button>
          <span>
            <Button class="quiet" onClick={forget}>
              Clear this browser
            </Button>
          </span>
        </div>
        <Alert trouble={session.trouble} />
        <p class="notice" role="alert">
          {problem && `${STORAGE_PROBLEMS[problem]} Download the marks file before you close it.`}
        </p>
        <Columns session={session} />
        {students.length > 0 && running && <Progress />}
        {students.length > 0 && !running && (
          <div class="graded">
            <div class="two">
              <Results review={review} />
              <LateWork session={session} />
            </div>
            <h2>The class</h2>
            <ClassTable review={review} />
            <h2>By exercise</h2>
            <Summaries review={review} />
          </div>
        )}
      </div>
      <StudentSheet review={review} />
    </>
  );
}
