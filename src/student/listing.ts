import { KINDS, needsWebGpu } from '../course/exercise/kinds';
import type { Exercise } from '../course/exercise/schema';
import type { Progress } from './progress';

export type Row = Pick<Exercise, 'id' | 'title' | 'chapter' | 'kind' | 'level' | 'minutes'> & {
  objective: string;
  /** Absent for the usual one of its kind. */
  language?: string;
};

export interface Listing {
  rows: Row[];
  /** Titles by slug, in the order of the rows. */
  chapters: Record<string, string>;
}

/** As the form gives them: an empty or absent one lets all through. */
export type Filters = Partial<
  Record<'words' | 'chapter' | 'kind' | 'level' | 'progress' | 'withoutGpu', string>
>;

export function matches(
  row: Row,
  progress: Progress,
  { words = '', withoutGpu, ...exact }: Filters,
): boolean {
  const text = [...Object.values(row), KINDS[row.kind].label].join(' ').toLowerCase();
  const facts: Record<string, unknown> = { ...row, progress };
  return (
    words
      .toLowerCase()
      .split(/\s+/)
      .every((word) => text.includes(word)) &&
    Object.entries(exact).every(([name, value]) => !value || facts[name] === value) &&
    !(withoutGpu && needsWebGpu(row))
  );
}
