// The page on which a teacher grades a class.
import { effect } from '@preact/signals';
import type { VNode } from 'preact';
import { isUnjudged } from '../../../src/course/judge/verdict';
import { shelf } from '../../../src/storage/browser';
import type { Brought } from '../../../src/teacher/class-store';
import { STORAGE_PROBLEMS } from '../../../src/storage/shelf';
import { Vault } from '../../../src/storage/vault';
import { Alert } from '../../exercise/Alert';
import { Compiling } from '../../exercise/Compiling';
import { createJudge } from '../../exercise/judge';
import { Select } from '../../ui/fields';
import { Button, FileButton } from '../../ui/widgets';
import { fetchOwn, useDrop } from '../files';
import { Alike } from './Alike';
import { Columns, Slots } from './Brought';
import { ClassTable } from './ClassTable';
import { Questions } from './Questions';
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
  const needs = {
    shelf,
    classes: new Vault('fenceline-grading', 'classes'),
    verdicts: new Vault('fenceline-verdicts', 'verdicts'),
    createJudges: () =>
      Array.from({ length: Math.min(navigator.hardwareConcurrency, MOST_JUDGES) }, () => createJudge()),
  };
  // The address names the class, so that each tab keeps its own through a reload.
  void session.start(needs, new URLSearchParams(location.search).get('class')).then(() =>
    effect(() => {
      const { id } = session.brought.value;
      history.replaceState(null, '', id ? `?${new URLSearchParams({ class: id })}` : location.pathname);
    }),
  );
}

function bring(files: File[]): void {
  // A copy, since a file on disk may change or go before the page is opened again.
  const copies = files.map(async (file) => ({
    path: file.name,
    blob: await new Response(file.stream()).blob(),
    time: file.lastModified,
  }));
  void session.attempt(async () => session.bring(await Promise.all(copies)));
}

async function bringSample(): Promise<void> {
  const files = SAMPLE_FILES.map(async (path) => ({
    path,
    blob: await (await fetchOwn(`/teach/sample/${path}`)).blob(),
  }));
  await session.bring(await Promise.all(files), true);
}

function Classes(): VNode | null {
  const [classes, { id }] = [session.classes.value, session.brought.value];
  const dated = ({ title, changedAt }: Brought): string =>
    `${title || 'Files without an assignment'}, ${new Date(changedAt).toLocaleDateString([], { dateStyle: 'medium' })}`;
  if (!classes.some((brought) => brought.id)) return null;
  const options = classes.map((brought) => [brought.id, dated(brought)] as const);
  return (
    <Select
      class="classes"
      label="Class"
      value={id}
      options={classes.some((brought) => !brought.id) ? options : [...options, ['', 'A new class']]}
      onChange={(id) => session.attempt(() => session.open(id))}
    />
  );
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
      <Compiling />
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
  const unjudged = students.some(({ tasks }) =>
    tasks.some(({ answer, verdict }) => answer && (!verdict || isUnjudged(verdict))),
  );
  return (
    <>
      <div class="teach" inert={import.meta.env.SSR}>
        <Classes />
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
            <Questions review={review} />
            <h2>The class</h2>
            <ClassTable review={review} />
            <h2>By exercise</h2>
            <Summaries review={review} />
            <h2>Answers that are alike</h2>
            <Alike session={session} />
          </div>
        )}
      </div>
      <StudentSheet review={review} />
    </>
  );
}
