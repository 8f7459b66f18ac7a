// An assignment's title, deadline and terms, around its tasks, and the buttons that issue it.
import type { ComponentChildren, VNode } from 'preact';
import type { Drafting } from '../../../src/teacher/drafting';
import { Compiling } from '../../exercise/Compiling';
import { Field, Tick } from '../controls';

const ZONES = import.meta.env.SSR
  ? []
  : Intl.supportedValuesOf('timeZone').map((zone) => <option value={zone} />);

interface Props {
  drafting: Drafting;
  /** Whether none of the exercises that were issued is left. */
  outgrown?: boolean;
  onIssue(anew: boolean): void;
  children: ComponentChildren;
}

export function TermsForm({ drafting, outgrown, onIssue, children }: Props): VNode {
  const draft = drafting.draft.value;
  const bound = (name: 'title' | 'due' | 'timeZone'): Parameters<typeof Field>[0] => ({
    name,
    value: draft[name],
    onType: (text) => drafting.set({ [name]: text }),
  });
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    const anew = event.submitter?.matches('[name=anew]') ?? false;
    const question = `No exercise of “${draft.issued?.title}” is left. Update it all the same? Students would no longer see the answers that they gave there.`;
    const shown =
      '“Show solutions” is ticked, so the new assignment’s students will see them. Create it all the same?';
    if (anew && draft.solutions && !confirm(shown)) return;
    if (anew || !outgrown || confirm(question)) onIssue(anew);
  };
  return (
    <form class="fields" onSubmit={submit}>
      <Field
        label="Title, as in your gradebook"
        required
        maxLength={200}
        placeholder="Lab 1"
        {...bound('title')}
      />
      {children}
      <div class="field-row">
        <Field label="Deadline" type="datetime-local" {...bound('due')} />
        <Field label="Time zone" list="zones" required {...bound('timeZone')} />
        <datalist id="zones">{ZONES}</datalist>
      </div>
      <div class="field-row">
        <Tick label="Show hints" on={draft.hints} onChange={(hints) => drafting.set({ hints })} />
        <Tick
          label="Show solutions"
          on={draft.solutions}
          onChange={(solutions) => drafting.set({ solutions })}
        />
      </div>
      <button class="button primary" aria-disabled={drafting.issuing.value}>
        {draft.issued ? 'Update the link and files' : 'Create the link and files'}
      </button>
      {drafting.issuing.value && <Compiling />}
      {draft.issued && (
        <>
          <p class="aside">
            An update keeps students’ work and hand-ins with “{draft.issued.title}”, whatever you change. For
            another week or term, make a new one.
          </p>
          <button class="button" name="anew" aria-disabled={drafting.issuing.value}>
            Create as a new assignment
          </button>
        </>
      )}
    </form>
  );
}
