import type { VNode } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import type { Cell } from '../../../src/cell/cell';
import { readState } from '../../../src/cell/link';
import { isCppSource } from '../../../src/cpp/names';
import { InputError } from '../../../src/text/input-error';
import type { Exercise } from '../../../src/course/exercise/schema';
import { verdictView } from '../../../src/course/results-view';
import { isCodeOf } from '../../../src/project/files';
import { shelf } from '../../../src/storage/browser';
import { Alert } from '../../exercise/Alert';
import { Compiling } from '../../exercise/Compiling';
import type { CellGroup } from '../../exercise/book-lists';
import { pageJudge } from '../../exercise/judge';
import { Tree } from '../../markdown/Tree';
import { Trouble } from '../../../src/student/trouble';
import CodeEditor from '../../ui/CodeEditor';
import { optionsOf, Select } from '../../ui/fields';
import { Button } from '../../ui/widgets';
import { Field, Sheet, Tick } from '../controls';
import { fetchOwn } from '../files';
import { misusesIn, OwnExercise, tabsOf } from '../../../src/teacher/own-exercise';

const needs = {
  judge: pageJudge,
  shelf,
  mayReplace: () => confirm('This replaces the code that you have edited here.'),
};
const own = new OwnExercise(needs);
const trouble = new Trouble();

interface Props {
  open: boolean;
  /** It may name a cell and its state, as a share link does. */
  link?: URLSearchParams;
  /** One that was added earlier. */
  edited?: Exercise;
  cells: CellGroup[];
  onAdd(exercise: Exercise): void;
  onClose(): void;
}

function Sources({ cells, link }: Pick<Props, 'cells' | 'link'>): VNode {
  const source = own.source.value;
  const options = cells.flatMap((group) =>
    group.cells.map(({ id, title }) => [id, title, group.title] as const),
  );
  const linked = useRef(link);
  async function fetchCell(id: string): Promise<Cell> {
    if (!options.some(([known]) => known === id))
      throw new InputError('The book has no such cell. Choose one.');
    return (await fetchOwn(`/teach/cells/${id}.json`)).json();
  }
  async function open(): Promise<void> {
    const id = linked.current?.get('cell') ?? (own.cellId ? undefined : options[0][0]);
    const state = linked.current?.get('state');
    linked.current = undefined;
    if (own.cellId && !own.source.value) own.cell.value = await fetchCell(own.cellId);
    if (id) own.startFrom(await fetchCell(id), state ? await readState(state) : undefined);
  }
  useEffect(() => void trouble.attempt(open), [own.cellId]);
  return (
    <div class="field-row">
      <Select
        label="From the cell"
        value={own.cellId ?? options[0][0]}
        options={options}
        onChange={(id) => trouble.attempt(async () => own.startFrom(await fetchCell(id)))}
      />
      {source && (
        <>
          <Select
            label="Students edit"
            value={source.tab}
            options={optionsOf(tabsOf(source))}
            onChange={(tab) => own.choose({ tab, misuse: '' })}
          />
          <Select
            label="Make the starter from"
            value={source.misuse}
            options={[
              ['', 'The solution'],
              ...misusesIn(source).map(({ id, name }) => [id, `Misuse: ${name}`] as const),
            ]}
            onChange={(misuse) => own.choose({ misuse })}
          />
        </>
      )}
    </div>
  );
}

export default function OwnExerciseSheet({ open, link, edited, cells, onAdd, onClose }: Props): VNode {
  const form = useMemo(() => (edited ? new OwnExercise(needs, edited) : own), [edited]);
  const [base, written, refusal] = [form.base.value, form.written.value, form.refusal.value];
  const editor = (name: 'starter' | 'solution'): VNode => (
    <div class="editor-box">
      {base && (
        <CodeEditor
          key={edited?.id}
          file={base.edited}
          cpp={isCppSource(base.program)}
          text={written[name]}
          onChange={(text) => form.write({ [name]: text })}
        />
      )}
    </div>
  );
  const submit = (event: Event): void => {
    event.preventDefault();
    if (!form.proving.value) void trouble.attempt(() => form.prove().then(onAdd).then(onClose));
  };
  return (
    <Sheet heading="own-heading" open={open} onClose={onClose}>
      <header>
        <h2 id="own-heading">An exercise of your own</h2>
        <Button class="quiet" onClick={onClose}>
          Close
        </Button>
      </header>
      <form class="fields" onSubmit={submit}>
        <p>Break the starter, by a misuse or by hand, and say in the prompt what students must mend.</p>
        {!edited && <Sources cells={cells} link={link} />}
        <div class="field-row editors">
          <div role="group" aria-label="Starter">
            <p>Starter</p>
            {editor('starter')}
          </div>
          <div role="group" aria-label="Solution">
            <p>Solution, which stays in your copy</p>
            {editor('solution')}
          </div>
        </div>
        <div class="field-row">
          <Field
            label="Title"
            required
            maxLength={120}
            value={written.title}
            onType={(title) => form.write({ title })}
          />
          <Field label="Hint, if any" value={written.hint} onType={(hint) => form.write({ hint })} />
        </div>
        <Field
          label="Prompt, in Markdown"
          required
          rows={3}
          value={written.prompt}
          onType={(prompt) => form.write({ prompt })}
        />
        {(!base || isCodeOf(base.program, base.edited)) && (
          <Tick
            label="A frame may take at most 10% longer than the solution’s"
            on={written.timed}
            onChange={(timed) => form.write({ timed })}
          />
        )}
        <p class="aside">
          A program must be safe on every schedule tried, and do the solution’s work. A shader must draw the
          solution’s picture.
        </p>
        {form.proving.value && <Compiling />}
        <Alert trouble={trouble} />
        {refusal && <Tree of={verdictView(refusal.trial, refusal.verdict)} />}
        <div class="actions">
          <button class="button primary" aria-disabled={form.proving.value}>
            {edited ? 'Check and save' : 'Check and add'}
          </button>
        </div>
      </form>
    </Sheet>
  );
}
