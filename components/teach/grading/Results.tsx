// How the class stands, what can be downloaded, and the policy on late work.
import type { VNode } from 'preact';
import { slug } from '../../../src/course/documents';
import { feedbackZip, filledGradebook, scoresCsv } from '../../../src/course/grading/exports';
import { NO_PENALTY, type LatePolicy } from '../../../src/course/grading/late';
import { describeStatuses } from '../../../src/course/grading/summary';
import { persisted } from '../../../src/storage/persistence';
import { download } from '../../ui/download';
import { Button } from '../../ui/widgets';
import { Field } from '../controls';
import { downloadJson } from '../files';
import type { Review } from '../../../src/teacher/review';
import type { GradingSession } from '../../../src/teacher/session';

function MarkButton({ review, index }: { review: Review; index: number }): VNode | null {
  const { exercise } = review.session.inputs.value!.assignment.tasks[index];
  const answered = review.session.students.value.filter(({ tasks }) => tasks[index].answer !== undefined);
  const open = answered.filter(({ tasks }) => tasks[index].points === null);
  if (exercise.kind !== 'explain' || answered.length === 0) return null;
  return (
    <Button
      class={open.length > 0 ? 'primary' : ''}
      onClick={() => review.open(answered, Math.max(0, answered.indexOf(open[0])), exercise.id)}
    >
      Mark “{exercise.title}”: {open.length} left
    </Button>
  );
}

export function Results({ review }: { review: Review }): VNode {
  const { session } = review;
  const [{ assignment, gradebook, marks }, students] = [session.inputs.value!, session.students.value];
  const left = students.filter(({ score, status }) => score === null && status !== 'excused').length;
  const atRisk = persisted.value === false && marks.toJSON().marks.length > 0;
  const prefix = slug(assignment.title);
  const offer = (label: string, make: () => unknown, look?: string): VNode => (
    <Button icon="download" class={look} onClick={() => session.attempt(make)}>
      {label}
    </Button>
  );
  return (
    <section class="fields">
      <h2>Results</h2>
      <p role="status">
        <span data-name="counts">{describeStatuses(students)}.</span>{' '}
        {gradebook && left > 0 && (
          <span class="aside">The gradebook gets no mark for {left} of them, rather than a zero.</span>
        )}
      </p>
      <div class="actions to-mark">
        {assignment.tasks.map((_, index) => (
          <MarkButton review={review} index={index} />
        ))}
      </div>
      <div class="actions">
        {gradebook &&
          offer(
            'Filled gradebook',
            () =>
              download(
                `${prefix}-gradebook-filled.csv`,
                filledGradebook(assignment, gradebook, session.students.value),
                'text/csv',
              ),
            'primary',
          )}
        {offer('Scores by exercise', () =>
          download(`${prefix}-scores.csv`, scoresCsv(assignment, session.students.value), 'text/csv'),
        )}
        {offer('Feedback pages', async () =>
          download(
            `${prefix}-feedback.zip`,
            await feedbackZip(assignment, session.students.value),
            'application/zip',
          ),
        )}
        {offer('Marks file', () => downloadJson(`${prefix}-marks.json`, marks), atRisk ? 'primary' : '')}
      </div>
      <p class="aside">
        The marks file holds all that you decide by hand, and survives any regrade. Drop in an assistant’s to
        merge it. {atRisk && <b>This browser may erase your marks, so download it when you stop.</b>}
      </p>
      <p class="notice" role="alert">
        {session.conflicts.value.join('\n') || null}
      </p>
    </section>
  );
}

export function LateWork({ session }: { session: GradingSession }): VNode {
  const policy = session.inputs.value!.marks.get('late')?.value ?? NO_PENALTY;
  const field = (label: string, name: keyof LatePolicy, limits = {}): VNode => (
    <Field
      label={label}
      type="number"
      min={0}
      required
      {...limits}
      value={policy[name]}
      onCommit={(text) => session.decide({ field: 'late', value: { ...policy, [name]: Number(text) } })}
    />
  );
  return (
    <section class="fields">
      <h2>Late work</h2>
      <div class="field-row policy">
        {field('Penalty a day, %', 'percentPerDay', { max: 100, step: 'any' })}
        {field('At most, %', 'capPercent', { max: 100, step: 'any' })}
        {field('Grace, minutes', 'graceMinutes')}
      </div>
      <p class="aside">
        Moodle’s worksheet gives times. Canvas gives only a flag, which counts as one day. If your LMS deducts
        for lateness, leave this at 0.
      </p>
    </section>
  );
}
