import './catalogue.css';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { FOLDER_KINDS, KINDS, LEVELS } from '../../../src/course/exercise/kinds';
import { href } from '../../../src/site/href';
import { shelf } from '../../../src/storage/browser';
import { Authored } from '../../ui/widgets';
import { ProgressBadge } from '../Opener';
import { PROGRESS_LABELS, progressInBook, type Progress } from '../../../src/student/progress';
import { matches, type Filters, type Listing, type Row } from '../../../src/student/listing';

/** Gives each exercise a checkbox in place of the reader's progress. */
interface Picking {
  isPicked(id: string): boolean;
  pick(id: string, picked: boolean): void;
}

function Filter({
  name,
  label,
  options,
}: {
  name: keyof Filters;
  label: string;
  options: string[][];
}): VNode {
  return (
    <select name={name} aria-label={label}>
      <option value="">Any {label.toLowerCase()}</option>
      {options.map(([value, text]) => (
        <option value={value}>{text}</option>
      ))}
    </select>
  );
}

function Entry({ row, progress, picking }: { row: Row; progress: Progress; picking?: Picking }): VNode {
  const { id, title, objective, kind, language, level, minutes } = row;
  return (
    <li data-progress={progress}>
      {picking ? (
        <input
          type="checkbox"
          value={id}
          aria-label={title}
          checked={picking.isPicked(id)}
          onChange={({ currentTarget }) => picking.pick(id, currentTarget.checked)}
        />
      ) : (
        <span class="mark" />
      )}
      <div>
        <a href={href(`/exercises/${id}/`)} target={picking && '_blank'}>
          {title}
        </a>
        {!picking && <ProgressBadge progress={progress} />}
        <p>
          <Authored text={objective} />
        </p>
      </div>
      <p class="facts">
        <span>{[language, KINDS[kind].label].filter(Boolean).join(' ')}</span> <span>{level}</span>{' '}
        <span>{minutes} min</span>
      </p>
    </li>
  );
}

export default function Catalogue({ rows, chapters, picking }: Listing & { picking?: Picking }): VNode {
  // The form holds the filters, since it may be filled in, or restored by the browser, before this code has come.
  const form = useRef<HTMLFormElement>(null);
  const [filters, setFilters] = useState<Filters>({});
  const readFilters = (): void => setFilters(Object.fromEntries(new FormData(form.current!)));
  useLayoutEffect(readFilters, []);
  const progressOf = ({ id }: Row): Progress => (picking ? 'new' : progressInBook(shelf, id));
  const shown = rows.filter((row) => matches(row, progressOf(row), filters));
  const solved = rows.filter((row) => progressOf(row) === 'solved').length;
  const Heading = picking ? 'h3' : 'h2';
  return (
    <div class="catalogue ui" data-pagefind-ignore>
      <form
        ref={form}
        class="filters"
        role="search"
        aria-label="Exercises"
        onInput={readFilters}
        onSubmit={(event) => event.preventDefault()}
      >
        <input type="search" name="words" aria-label="Search the exercises" placeholder="Search" />
        <Filter name="chapter" label="Chapter" options={Object.entries(chapters)} />
        <Filter name="kind" label="Kind" options={FOLDER_KINDS.map((kind) => [kind, KINDS[kind].label])} />
        <Filter
          name="level"
          label="Level"
          options={LEVELS.map((level) => [level, level[0].toUpperCase() + level.slice(1)])}
        />
        {!picking && <Filter name="progress" label="Progress" options={Object.entries(PROGRESS_LABELS)} />}
        <label>
          <input type="checkbox" name="withoutGpu" /> No WebGPU needed
        </label>
      </form>
      <p class="count" role="status">
        {`${shown.length < rows.length ? `${shown.length} of ` : ''}${rows.length} exercises`}
        {solved > 0 && `. You have solved ${solved}.`}
      </p>
      {Object.entries(chapters).map(([slug, title]) => {
        const listed = shown.filter(({ chapter }) => chapter === slug);
        return (
          listed.length > 0 && (
            <section key={slug}>
              <Heading class="chapter">{title}</Heading>
              <ul>
                {listed.map((row) => (
                  <Entry key={row.id} row={row} progress={progressOf(row)} picking={picking} />
                ))}
              </ul>
            </section>
          )
        );
      })}
    </div>
  );
}
