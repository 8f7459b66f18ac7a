// Small faults put into a solution, one at a time. Checks that let one through have a hole, unless it is no fault.
import { declaratorIn } from '../syntax/declarators';
import {
  CONTROLS,
  everyStatement,
  isLogging,
  isMember,
  statementsOf,
  type Placed,
} from '../syntax/statements';
import {
  languageOf,
  listsIn,
  nest,
  splitAt,
  tokensOf,
  type Group,
  type Item,
  type Language,
} from '../syntax/tree';
import type { Exercise } from './schema';

export interface Mutant {
  /** As an author lists it under `alsoRight`. Like changes to like code share one. */
  name: string;
  line: number;
  answer: string;
}

interface Change {
  name: string;
  start: number;
  end: number;
  text: string;
  /** Where it is said to be, if not at its start. */
  at?: number;
}

/** Past the frames of a search, and of a run that is timed. */
const EARLY_TURNS = 30;
const NEVER: Record<Language, string> = {
  typescript: 'performance.now() < 0',
  cpp: 'sizeof(int) == 0',
  hlsl: 'asuint(1.0) == 0',
};
const LONGEST_QUOTE = 72;
const DECLARATIONS = /^(const|let|var|function|class|type|interface|#)$/;
/** To declare one is to do something. */
const LOCKS = /^(lock_guard|unique_lock|scoped_lock|shared_lock)$/;
const ACTIONS = /^(return|new|throw|delete)$/;
const SEPARATORS = /^(,|;|&&|\|\||\?|:|\{|return|const|let)$/;
const COMPARISONS = new Map(Object.entries({ '<': '<=', '<=': '<', '>': '>=', '>=': '>' }));

function quoted(code: string): string {
  const text = code.replace(/\s+/g, ' ').replace(/;$/, '');
  return text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
}

class Mutator {
  private readonly tree: Item[];
  private readonly language: Language;
  private readonly solution: string;
  private readonly givenLines: Set<string>;

  constructor(private readonly exercise: Exercise) {
    this.solution = exercise.solution ?? '';
    this.language = languageOf(exercise);
    this.tree = nest(tokensOf(this.solution, this.language));
    this.givenLines = new Set(exercise.starter.split('\n').map((line) => line.trim()));
  }

  *changes(): Generator<Change> {
    if (this.exercise.kind === 'root-signature') yield* this.droppedParameters();
    else
      for (const placed of everyStatement(statementsOf(this.tree, this.language), this.language))
        yield* this.ofStatement(placed);
    for (const [items, group] of listsIn(this.tree))
      for (const index of items.keys())
        for (const text of this.offByOne(items, index, group))
          yield this.replacing(items, index, text, group);
  }

  private *droppedParameters(): Generator<Change> {
    const parts = splitAt(this.tree, ',').filter((part) => part.length > 0);
    for (const [index, part] of parts.entries()) {
      const name = `drop ${quoted(this.solution.slice(part[0].start, part.at(-1)!.end))}`;
      const start = index > 0 ? parts[index - 1].at(-1)!.end : part[0].start;
      yield {
        name,
        start,
        end: index > 0 ? part.at(-1)!.end : (parts[1]?.[0].start ?? part.at(-1)!.end),
        text: '',
      };
    }
  }

  private *ofStatement(placed: Placed): Generator<Change> {
    const { head, body, start, end } = placed.statement;
    const onlyDescribes = isLogging(placed.statement, this.language) || head.at(-2)?.text === 'SetName';
    if (
      this.exercise.kind === 'layout'
        ? head[0]?.text === 'cbuffer'
        : (!body && this.declares(head)) || onlyDescribes || isMember(placed, this.language)
    )
      return;
    const code = this.solution.slice(start, end);
    yield { name: `drop ${quoted(code)}`, start, end, text: this.exercise.kind === 'layout' ? '' : '{}' };
    // To a check of behaviour, dead code is code that was dropped.
    if (this.exercise.checks.some(({ check }) => check === 'keeps'))
      yield {
        name: `never run ${quoted(code)}`,
        start,
        end,
        text: `{ if (${NEVER[this.language]}) { ${code} } }`,
      };
    const loop = placed.around.find(
      ({ head, body }) => body && (head[1] as Group)?.items.some(({ text }) => text === 'running'),
    );
    if (!loop) return;
    const [before, after] = [this.solution.slice(loop.start, start), this.solution.slice(end, loop.end)];
    const guarded = `{ if (mutantTurns++ < ${EARLY_TURNS}) { ${code} } }`;
    yield {
      name: `only early ${quoted(code)}`,
      at: start,
      start: loop.start,
      end: loop.end,
      text: `{ ${this.language === 'cpp' ? 'int' : 'let'} mutantTurns = 0; ${before}${guarded}${after} }`,
    };
  }

  private declares(head: Item[]): boolean {
    const [first, second] = head;
    if (this.language === 'cpp' && declaratorIn(head) >= 0) return !head.some(({ text }) => LOCKS.test(text));
    return (
      DECLARATIONS.test(first?.text) ||
      (second?.kind === 'name' && !ACTIONS.test(first.text)) ||
      head.at(-1)?.text === '{'
    );
  }

  /** What `items[index]` may become, if it is a bound or an index. */
  private offByOne(items: Item[], index: number, group?: Group): string[] {
    const [before, item, after] = [items[index - 1], items[index], items[index + 1]];
    const { text, start, end } = item;
    // Without spaces, and outside a condition, it is taken for a bracket of a template.
    const inCondition =
      this.language !== 'cpp' && /\b(if|for|while)\s*$/.test(this.solution.slice(0, group?.start ?? 0));
    if (COMPARISONS.has(text))
      return inCondition || (before?.end < start && after?.start > end) ? [COMPARISONS.get(text)!] : [];
    if (item.kind === 'group' && text === '[' && item.items.length > 0)
      return this.isSubscript(item) && !this.declaresArray(items, index)
        ? [`${this.solution.slice(start, end - 1)} + 1]`]
        : [];
    if (!/^\d+$/.test(text) || (group?.text === '[' && !this.isSubscript(group))) return [];
    // In the lines that students are given, other numbers are sizes and settings.
    const isBound =
      COMPARISONS.has(after?.text) || COMPARISONS.has(before?.text) || ['+', '-', '%'].includes(before?.text);
    if (!isBound && this.givenLines.has(this.lineAround(start))) return [];
    return [Number(text) - 1, Number(text) + 1].filter((moved) => moved >= 0).map(String);
  }

  /** Named by the operand that it changes, or for a lone argument by the call. */
  private replacing(items: Item[], index: number, text: string, group?: Group): Change {
    const { start, end } = items[index];
    const apart = (item: Item, at: number): boolean =>
      SEPARATORS.test(item.text) || (item.text === '(' && at > 0 && CONTROLS.includes(items[at - 1].text));
    const first = items.findLastIndex((item, at) => at < index && apart(item, at)) + 1;
    const operand = items.slice(first, items.findIndex((item, at) => at > index && apart(item, at)) >>> 0);
    const callee = /(?:[\w.]|->|::)*$/.exec(this.solution.slice(0, group?.start))![0];
    const [from, to] =
      operand.length === 1 && group
        ? [group.start - callee.length, group.end]
        : [operand[0].start, operand.at(-1)!.end];
    const changed = this.solution.slice(from, start) + text + this.solution.slice(end, to);
    return { name: `${quoted(this.solution.slice(from, to))} -> ${quoted(changed)}`, start, end, text };
  }

  private isSubscript({ start }: Group): boolean {
    return /[\w)\]]/.test(this.solution[start - 1] ?? '');
  }

  private declaresArray(items: Item[], index: number): boolean {
    const name = items.slice(0, index).findLastIndex(({ kind }) => kind !== 'group');
    if (this.language === 'cpp' && ['>', '*'].includes(items[name - 1]?.text)) return true;
    return (
      this.language !== 'typescript' &&
      items[name - 1]?.kind === 'name' &&
      !['return', 'else'].includes(items[name - 1].text)
    );
  }

  private lineAround(at: number): string {
    return this.solution
      .slice(this.solution.lastIndexOf('\n', at) + 1)
      .split('\n')[0]
      .trim();
  }
}

export function mutantsOf(exercise: Exercise): Mutant[] {
  const { solution = '' } = exercise;
  return [...new Mutator(exercise).changes()]
    .map((change) => ({ at: change.start, ...change }))
    .sort((a, b) => a.at - b.at)
    .map(({ name, at, start, end, text }) => ({
      name,
      line: solution.slice(0, at).split('\n').length,
      answer: solution.slice(0, start) + text + solution.slice(end),
    }));
}
