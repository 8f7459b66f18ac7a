// A class's files, verdicts and marks in IndexedDB, so that closing the page loses nothing.
import { clear, createStore, entries, get, set, update, type UseStore } from 'idb-keyval';
import type { Marks } from '../../src/course/grading/marks';
import type { Verdicts } from '../../src/course/grading/regrade';
import type { NamedFile } from '../../src/course/grading/uploads';
import type { Verdict } from '../../src/course/judge/verdict';
import type { ColumnNames } from '../../src/course/lms/gradebook';

export interface Brought {
  version: 1;
  assignment?: NamedFile;
  submissions: NamedFile[];
  gradebook?: NamedFile;
  columns: ColumnNames;
}

export class ClassStore {
  private readonly classes = createStore('fenceline-grading', 'classes');
  private readonly verdicts = createStore('fenceline-verdicts', 'verdicts');

  /** Grading goes on where the browser refuses to store anything. */
  constructor(private readonly onRefusal: () => void) {}

  loadFiles(): Promise<Brought | undefined> {
    return this.using(this.classes, (store) => get('files', store));
  }

  saveFiles(files: Brought): Promise<void> {
    return this.using(this.classes, (store) => set('files', files, store));
  }

  async loadVerdicts(): Promise<Verdicts> {
    return new Map(await this.using(this.verdicts, (store) => entries<string, Verdict>(store)));
  }

  saveVerdict(key: string, verdict: Verdict): Promise<void> {
    return this.using(this.verdicts, (store) => set(key, verdict, store));
  }

  /** Takes in what is stored, from an earlier visit or another tab, and stores the whole. */
  syncMarks(marks: Marks): Promise<void> {
    const merge = (stored: unknown): unknown => {
      if (stored) marks.merge(stored);
      return marks.toJSON();
    };
    return this.using(this.classes, (store) => update(`marks:${marks.assignment}`, merge, store));
  }

  async forget(): Promise<void> {
    await Promise.all([this.classes, this.verdicts].map((store) => this.using(store, clear)));
  }

  private async using<T>(store: UseStore, action: (store: UseStore) => Promise<T>): Promise<T | undefined> {
    try {
      return await action(store);
    } catch {
      this.onRefusal();
    }
  }
}
