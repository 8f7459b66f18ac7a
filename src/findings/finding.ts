import { RULES, type Rule, type RuleName } from './rules';

/** A place in a run: who, at which line of the reader's program, at what virtual time. */
export interface Site {
  actor: number;
  line: number;
  time: number;
  frame: number;
}

/** The other half of a race or a mismatch, or one of the waits of a deadlock. */
export interface Related extends Site {
  file?: string;
  label: string;
  /** The finding's message names this line already. */
  cited: boolean;
}

export interface Finding extends Omit<Rule, 'category'> {
  rule: RuleName;
  /** What happened, in the reader's own names. */
  message: string;
  /** Absent for the program's main file. */
  file?: string;
  line: number;
  column?: number;
  actor: number;
  time: number;
  frame: number;
  related?: Related[];
  /** Set on a finding that only follows from another, to fold it under that one. */
  causedBy?: { rule: RuleName; file?: string; line: number };
  /** Shown with the debug layer off as well: the program cannot go on. */
  fatal?: boolean;
}

/** What is wrong, and whatever else differs from the rule's usual finding. */
export type Problem = Pick<Finding, 'rule' | 'message'> & Partial<Finding>;

/** Without a site, it belongs to no line and no moment. */
export function findingOf(problem: Problem): Finding {
  const { rule } = problem;
  const { id, severity, realLayer, fix } = RULES[rule];
  const usual = { rule, id, severity, realLayer, fix, actor: 0, line: 0, time: 0, frame: 0 };
  return { ...usual, ...problem };
}

/** Marks a name of the reader's in a message, since "allocator" and "list" are ordinary words too. */
export function code(name: string): string {
  return `\`${name.replaceAll('`', "'")}\``;
}
