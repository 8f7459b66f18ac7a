import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { readState } from '../../../src/cell/link';
import { InputError } from '../../../src/course/documents';
import type { Exercise } from '../../../src/course/exercise/schema';
import { verdictView } from '../../../src/course/results-view';
import { Alert } from '../../exercise/Alert';
import type { CellGroup } from '../../exercise/book-lists';
import { pageJudge } from '../../exercise/judge';
import { Tree } from '../../exercise/Tree';
import { Trouble } from '../../../src/student/trouble';
import CodeEditor from '../../ui/CodeEditor';
import { Button } from '../../ui/widgets';
import { Choice, Field, Sheet, Tick } from '../controls';
import { fetchOwn } from '../files';
import { misusesIn, OwnExercise, tabsOf } from '../../../src/teacher/own-exercise';

const own = new OwnExercise(pageJudge);
const trouble = new Trouble();

interface Props {
  open: boolean;
  /** It may name a cell and its state, as a share link does. */
  link?: URLSearchParams;
  cells: CellGroup[];
  onAdd(exercise: Exercise): void;
  onClose(): void;
}

function Sources({ cells, link }: Pick<Props, 'cells' | 'link'>): VNode {
  const source = own.source.value;
  const ids = cells.flatMap((group) => group.cells.map(({ id }) => id));
  const [id, setId] = useState(link?.get('cell') ?? ids[0]);
  const load = (id: string, state?: string | null): void => {
    setId(id);
    void trouble.attempt(async () => {
      if (!ids.includes(id)) throw new InputError('The book has no such cell. Choose one.');
      const cell = await (await fetchOwn(`/teach/cells/${id}.json`)).json();
      own.startFrom(cell, state ? await readState(state) : undefined);
    });
  };
  useEffect(() => load(id, link?.get('state')), []);
  return (
    <div class="field-row">
      <Choice label="From the cell" value={id} onChange={load}>
        {cells.map((group) => (
          <optgroup label={group.title}>
            {group.cells.map(({ id, title }) => (
              <option value={id}>{title}</option>
            ))}
          </optgroup>
        ))}
      </Choice>
      <Choice
        label="Students edit"
        value={source?.tab ?? ''}
        options={source && tabsOf(source).map((tab) => [tab, tab])}
        onChange={(tab) => own.choose({ tab, misuse: '' })}
      />
      <Choice
        label="Make the starter from"
        value={source?.misuse ?? ''}
        options={
          source && [
            ['', 'The solution'],
            ...misusesIn(source).map(({ id, name }): [string, string] => [id, `Misuse: ${name}`]),
          ]
        }
        onChange={(misuse) => own.choose({ misuse })}
      />
    </div>
  );
}

/** Closing it keeps what is in it. */
export default function OwnExerciseSheet({ open, link, cells, onAdd, onClose }: Props): VNode {
  const [source, written, refusal] = [own.source.value, own.written.value, own.refusal.value];
  const editor = (name: 'starter' | 'solution'): VNode => (
    <div class="editor-box">
      {source && (
        <CodeEditor file={source.tab} text={written[name]} onChange={(text) => own.write({ [name]: text })} />
      )}
    </div>
  );
  const submit = (event: Event): void => {
    event.preventDefault();
    if (!own.proving.value) void trouble.attempt(() => own.prove().then(onAdd).then(onClose));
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
        <Sources cells={cells} link={link} />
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
            onType={(title) => own.write({ title })}
          />
          <Field label="Hint, if any" value={written.hint} onType={(hint) => own.write({ hint })} />
        </div>
        <Field
          label="Prompt, in Markdown"
          required
          rows={3}
          value={written.prompt}
          onType={(prompt) => own.write({ prompt })}
        />
        {source?.tab === source?.cell.program && (
          <Tick
            label="A frame may take at most 10% longer than the solution’s"
            on={written.timed}
            onChange={(timed) => own.write({ timed })}
          />
        )}
        <p class="aside">
          A program must be safe on every schedule tried, and do the solution’s work. A shader must draw the
          solution’s picture.
        </p>
        <Alert trouble={trouble} />
        {refusal && <Tree of={verdictView(refusal.trial, refusal.verdict)} />}
        <div class="actions">
          <button class="button primary" aria-disabled={own.proving.value}>
            Check and add
          </button>
        </div>
      </form>
    </Sheet>
  );
}
