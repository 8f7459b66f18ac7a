// One student's work, and the controls with which a teacher marks it.
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { describeScore } from '../../../src/course/grading/feedback';
import { adaptersOf, describeLateness, type StudentScore } from '../../../src/course/grading/scores';
import { Button } from '../../ui/widgets';
import { Select } from '../../ui/fields';
import { Field, Sheet, Tick } from '../controls';
import { StatusBadge } from './ClassTable';
import type { Review } from '../../../src/teacher/review';
import type { GradingSession } from '../../../src/teacher/session';
import { TaskMarking } from './TaskMarking';

interface Props {
  session: GradingSession;
  student: StudentScore;
}

function FileChooser({ session, student: { id, path, candidates, status } }: Props): VNode | null {
  const { gradebook, marks } = session.inputs.value!;
  if (status === 'unknown-student') {
    const enrolled = gradebook!.students.map(({ id, name }): [string, string] => [id, `${name} (${id})`]);
    return (
      <Select
        label="This file is by"
        value=""
        options={[['', 'Choose a student'], ...enrolled]}
        onChange={(student) => student && session.decide({ field: 'file', student, value: path! })}
      />
    );
  }
  const given = marks.get('file', id)?.value ?? '';
  if (candidates.length < 2 && !given) return null;
  const paths = candidates.map((path): [string, string] => [path, path]);
  return (
    <Select
      label="The file that counts"
      value={given}
      options={[['', 'Not chosen'], ...paths]}
      onChange={(value) => session.decide({ field: 'file', student: id, value })}
    />
  );
}

function General({ session, student }: Props): VNode {
  const { id, path, comment, status, handIn } = student;
  const adapters = adaptersOf(student).join('; ');
  const sources = [
    `Id ${id}`,
    path,
    adapters && `regraded on ${adapters}`,
    handIn?.adapter && `the student's adapter: ${handIn.adapter}`,
  ];
  return (
    <section class="fields">
      <p class="aside">{sources.filter(Boolean).join(' · ')}</p>
      <FileChooser session={session} student={student} />
      <div class="marking">
        <Field
          label="Extension, days"
          type="number"
          min={0}
          step="any"
          value={session.inputs.value!.marks.get('extension', id)?.value ?? 0}
          onCommit={(text) => session.decide({ field: 'extension', student: id, value: Number(text) })}
        />
        <Field
          label="Comment to the student"
          rows={1}
          value={comment}
          onCommit={(value) => session.decide({ field: 'comment', student: id, value })}
        />
      </div>
      <Tick
        label="Excused"
        on={status === 'excused'}
        onChange={(value) => session.decide({ field: 'excused', student: id, value })}
      />
    </section>
  );
}

function Contents({ review, student }: { review: Review; student: StudentScore }): VNode {
  const { session } = review;
  const { ids, index, only } = review.round.value!;
  const header = useRef<HTMLElement>(null);
  useLayoutEffect(() => header.current!.parentElement!.scrollTo(0, 0), [student.id]);
  // Leaving a field is what saves it, and Safari does not focus a button that is clicked.
  const leaving =
    (action: () => void) =>
    ({ currentTarget }: { currentTarget: HTMLElement }) => {
      currentTarget.focus();
      action();
    };
  return (
    <>
      <header ref={header}>
        <div>
          <h2 id="student-title">{student.name}</h2>
          <p role="status">
            <StatusBadge status={student.status} />{' '}
            {student.score !== null && describeScore(session.inputs.value!.assignment, student)}{' '}
            {!student.penalty && describeLateness(student)}
          </p>
        </div>
        <div class="actions">
          <Button aria-disabled={index === 0} onClick={leaving(() => review.step(-1))}>
            Previous
          </Button>
          <p class="aside">
            {index + 1} of {ids.length}
          </p>
          <Button autofocus aria-disabled={index === ids.length - 1} onClick={leaving(() => review.step(1))}>
            Next
          </Button>
          <Button class="quiet" onClick={leaving(() => review.close())}>
            Close
          </Button>
        </div>
      </header>
      <p class="notice">{student.notes.join('\n') || null}</p>
      <div key={student.id}>
        {!only && <General session={session} student={student} />}
        {student.tasks
          .filter(({ task }) => !only || task.exercise.id === only)
          .map((score) => (
            <TaskMarking key={score.task.exercise.id} session={session} student={student.id} score={score} />
          ))}
      </div>
    </>
  );
}

export function StudentSheet({ review }: { review: Review }): VNode {
  const { student } = review;
  return (
    <Sheet heading="student-title" open={Boolean(student)} onClose={() => review.close()}>
      {student && <Contents review={review} student={student} />}
    </Sheet>
  );
}
