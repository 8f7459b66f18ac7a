import type { Exercise } from '../../../src/course/exercise/schema';
import type { Verdict } from '../../../src/course/judge/verdict';

/** Where an answer is written. Each kind of exercise has its own. */
export interface Area {
  /** Shows a text that came from elsewhere. It does nothing if that is the text it shows. */
  setText(text: string): void;
  showVerdict?(verdict: Verdict): void;
}

interface AreaOptions {
  exercise: Exercise;
  text: string;
  onChange(text: string): void;
  onCheck(): void;
}

export type OpenArea = (parent: HTMLElement, options: AreaOptions) => Area | Promise<Area>;

/** The files that come with an exercise for the student to read. */
export function givenFiles({ files, hiddenFiles }: Exercise): [name: string, text: string][] {
  return Object.entries(files).filter(([name]) => !hiddenFiles?.includes(name));
}
