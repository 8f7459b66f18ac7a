// One student's answer to one task.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { digest } from '../../../src/course/digest';
import type { TaskScore } from '../../../src/course/grading/scores';
import { passedIds } from '../../../src/course/judge/verdict';
import { answerView, verdictView } from '../../../src/course/results-view';
import { Disclosure } from '../../exercise/Disclosure';
import { Markdown } from '../../exercise/Markdown';
import { Rubric } from '../../exercise/Rubric';
import { Tree } from '../../exercise/Tree';
import { lazy } from '../../ui/lazy';
import { Button } from '../../ui/widgets';
import { Field } from '../controls';
import type { GradingSession } from '../../../src/teacher/session';

const Replay = lazy(() => import('./Replay'));

export function TaskMarking({
  session,
  student,
  score,
}: {
  session: GradingSession;
  student: string;
  score: TaskScore;
}): VNode {
  const { task, answer, verdict, points, overridden, comment } = score;
  const { exercise } = task;
  const [replayed, setReplayed] = useState<string>();
  const about = { student, exercise: exercise.id };
  const marked = { ...about, answer: digest(answer ?? '') };
  const setRubric = (value: string[]): Promise<void> => session.decide({ field: 'rubric', ...marked, value });
  return (
    <section class="fields student-task">
      <h3>
        {exercise.title} <span>{`${points ?? '?'} of ${task.points}`}</span>
      </h3>
      {/* An assistant who marks may never have seen the exercise. */}
      <Disclosure summary="The question and the model answer">
        {() => <Markdown text={`${exercise.prompt}\n\n**Model answer.** ${exercise.explanation ?? ''}`} />}
      </Disclosure>
      {answer === undefined ? (
        <p class="aside">No answer.</p>
      ) : (
        <div class="side-by-side">
          <Tree of={answerView(exercise, answer)} />
          {exercise.kind === 'explain' ? (
            <Rubric
              legend="Rubric"
              checks={exercise.checks}
              met={verdict ? passedIds(verdict) : []}
              onChange={setRubric}
            >
              <div>
                <Button onClick={() => setRubric([])}>It meets none</Button>
              </div>
            </Rubric>
          ) : (
            verdict && <Tree of={verdictView(exercise, verdict, false)} />
          )}
        </div>
      )}
      {answer !== undefined && (exercise.kind === 'sync' || exercise.kind === 'schedule') && (
        <div>
          {replayed === answer ? (
            <Replay exercise={exercise} answer={answer} verdict={verdict} />
          ) : (
            <Button onClick={() => setReplayed(answer)}>Replay on the timeline</Button>
          )}
        </div>
      )}
      <div class="marking">
        <Field
          label="Points"
          type="number"
          min={0}
          step="any"
          placeholder="As judged"
          value={overridden ? points! : ''}
          onCommit={(text) =>
            session.decide({ field: 'points', ...marked, value: text === '' ? null : Number(text) })
          }
        />
        <Field
          label="Comment on this answer"
          rows={1}
          value={comment}
          onCommit={(value) => session.decide({ field: 'comment', ...about, value })}
        />
      </div>
    </section>
  );
}
