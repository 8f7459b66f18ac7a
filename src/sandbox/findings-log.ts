import type { Finding } from '../findings/finding';

type Counted = Finding & { count: number };

function keyOf({ rule, file = '', line }: Finding): string {
  return `${rule}:${file}:${line}`;
}

/** A run's findings, each rule once for a line. */
export class FindingsLog {
  readonly byKey = new Map<string, Counted>();
  /** The keys of errors that are causes, not consequences. */
  readonly failures: string[] = [];
  fatal = false;
  private readonly changed = new Set<Counted>();

  add(finding: Finding): void {
    const key = keyOf(finding);
    let entry = this.byKey.get(key);
    if (!entry) this.byKey.set(key, (entry = { ...finding, count: 0 }));
    const isCause = !finding.causedBy || this.failures.length === 0;
    if (finding.severity === 'error' && isCause && !this.failures.includes(key)) {
      this.failures.push(key);
      Object.assign(entry, finding, { causedBy: undefined });
    }
    entry.count++;
    if (finding.fatal) entry.fatal = this.fatal = true;
    this.changed.add(entry);
  }

  get lastFailure(): Finding | undefined {
    return this.byKey.get(this.failures.at(-1) ?? '');
  }

  takeChanged(): Counted[] {
    const changed = [...this.changed].map((entry) => ({ ...entry }));
    this.changed.clear();
    return changed;
  }
}
