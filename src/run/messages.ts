// A run's findings as the debug layer lists them: causes first, each with what followed from it.
import { isCppText } from '../cpp/names';
import type { Finding } from '../findings/finding';
import { needsLayer, RULES } from '../findings/rules';
import { findingKey } from './scope';

export type Counted = Finding & { count: number };

export interface Message {
  finding: Counted;
  consequences: Counted[];
}

/** A compiler may have several things to say about one line. */
export function keyOf(finding: Finding): string {
  const { rule, message } = finding;
  return findingKey(finding) + (RULES[rule].category === 'shader' || rule === 'SYNTAX_ERROR' ? message : '');
}

/** A header may be a shader's or C++, so the rule decides. */
export function isInShader({ rule, file }: Finding): boolean {
  return Boolean(file) && (RULES[rule].category === 'shader' || !isCppText(file!));
}

export class Messages {
  private readonly findings = new Map<string, Counted>();

  /** Keeps each finding's first occurrence and its latest count. True if any is new. */
  add(findings: Counted[]): boolean {
    const before = this.findings.size;
    for (const finding of findings) {
      const key = keyOf(finding);
      const first = this.findings.get(key);
      if (first) first.count = finding.count;
      else this.findings.set(key, { ...finding });
    }
    return this.findings.size > before;
  }

  /** False if nothing had been said of a shader. */
  forgetShaders(): boolean {
    const before = this.findings.size;
    for (const [key, finding] of this.findings) if (isInShader(finding)) this.findings.delete(key);
    return this.findings.size < before;
  }

  list(debugLayer: boolean, more: Counted[] = []): Message[] {
    const all = new Map([...more.map((finding) => [keyOf(finding), finding] as const), ...this.findings]);
    const shown = [...all.values()].filter(({ fatal, rule }) => debugLayer || fatal || !needsLayer(rule));
    const roots = shown.filter(({ causedBy }) => !causedBy);
    const causeOf = ({ causedBy, fatal }: Counted): Counted | undefined =>
      fatal ? undefined : roots.find((root) => causedBy && findingKey(root) === findingKey(causedBy));
    return shown
      .filter((finding) => !causeOf(finding))
      .toSorted((a, b) => Number(a.severity === 'warning') - Number(b.severity === 'warning'))
      .map((finding) => ({ finding, consequences: shown.filter((other) => causeOf(other) === finding) }));
  }
}
