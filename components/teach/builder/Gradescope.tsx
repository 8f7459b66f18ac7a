// The autograder of an assignment that has been created.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { needsCompiler, type Assignment } from '../../../src/course/assignment';
import { slug } from '../../../src/text/slug';
import { autograderZip, gradescopeSettings } from '../../../src/course/gradescope/autograder';
import { NO_PENALTY, POLICY_FIELDS } from '../../../src/course/grading/late';
import type { Trouble } from '../../../src/student/trouble';
import { download } from '../../ui/download';
import { Field } from '../controls';
import { fetchOwn } from '../files';

export default function Gradescope({
  assignment,
  trouble,
}: {
  assignment: Assignment;
  trouble: Trouble;
}): VNode {
  const [policy, setPolicy] = useState(NO_PENALTY);
  const [packing, setPacking] = useState(false);
  const submit = (event: Event): void => {
    event.preventDefault();
    if (packing) return;
    setPacking(true);
    void trouble
      .attempt(async () => {
        const grader = await (await fetchOwn('/teach/grader.txt')).text();
        const zip = await autograderZip(assignment, policy, grader, async (name) =>
          (await fetchOwn(`/cpp/${name}`)).blob(),
        );
        download(`${slug(assignment.title)}-TEACHER-ONLY-autograder.zip`, zip, 'application/zip');
      })
      .finally(() => setPacking(false));
  };
  return (
    <form class="fields" onSubmit={submit}>
      <p class="aside">
        Upload the autograder to a programming assignment, to which students upload their hand-ins. It holds
        the answers{needsCompiler(assignment) && ', and the C++ compiler, which is a large download'}.{' '}
        {gradescopeSettings(assignment).join(' ')}
      </p>
      <div class="field-row policy">
        {POLICY_FIELDS.map(([name, label, max]) => (
          <Field
            {...{ label, max }}
            type="number"
            min={0}
            step="any"
            required
            value={policy[name]}
            onType={(text) => setPolicy({ ...policy, [name]: Number(text) })}
          />
        ))}
      </div>
      <button class="button" aria-disabled={packing}>
        {packing ? 'Packing…' : 'Download the autograder'}
      </button>
    </form>
  );
}
