// A run's findings as the debug layer lists them: causes first, each with what followed from it.
import type { Finding } from '../findings/finding';
import { findingKey } from './scope';

export type Counted = Finding & { count: number };

export interface Message {
  finding: Counted;
  consequences: Counted[];
}

/** Faults of the program or the shader, which a release build meets as well. */
const ALWAYS_SHOWN = new Set([
  'SHADER_ERROR',
  'SHADER_WARNING',
  'SHADER_LOOP_LIMIT',
  'ADAPTER_LIMIT',
  'GPU_FAILURE',
]);

export class Messages {
  private readonly findings = new Map<string, Counted>();

  /** Keeps each finding's first occurrence and its latest count. True if any is new. */
  add(findings: Counted[]): boolean {
    const before = this.findings.size;
    for (const finding of findings) {
      // A compiler may have several things to say about one line.
      const key = findingKey(finding) + (finding.rule.startsWith('SHADER_') ? finding.message : '');
      const first = this.findings.get(key);
      if (first) first.count = finding.count;
      else this.findings.set(key, { ...finding });
    }
    return this.findings.size > before;
  }

  /** After an edit of a shader, what was said of its old lines no longer holds. False if there was nothing. */
  forgetShaders(): boolean {
    const before = this.findings.size;
    for (const [key, { file }] of this.findings) if (file) this.findings.delete(key);
    return this.findings.size < before;
  }

  list(debugLayer: boolean): Message[] {
    const shown = [...this.findings.values()].filter(
      ({ fatal, rule }) => debugLayer || fatal || ALWAYS_SHOWN.has(rule),
    );
    const roots = shown.filter(({ causedBy }) => !causedBy);
    const causeOf = ({ causedBy, fatal }: Counted): Counted | undefined =>
      fatal ? undefined : roots.find(({ rule, line }) => rule === causedBy?.rule && line === causedBy.line);
    return shown
      .filter((finding) => !causeOf(finding))
      .toSorted((a, b) => Number(a.severity === 'warning') - Number(b.severity === 'warning'))
      .map((finding) => ({ finding, consequences: shown.filter((other) => causeOf(other) === finding) }));
  }
}
