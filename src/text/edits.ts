// Anchored find-and-replace, for misuses, variants of a program and exercises' answers.

export interface Edit {
  find: string;
  replace: string;
}

/** A replacement by position, as CodeMirror takes it. */
export interface Change {
  from: number;
  to: number;
  insert: string;
}

export class EditError extends Error {
  constructor(
    readonly edit: Edit,
    problem: string,
  ) {
    super(`the text ${JSON.stringify(edit.find)} ${problem}`);
  }
}

/** Where `part` is, if it occurs exactly once. */
export function onlyIndex(text: string, part: string): number | undefined {
  const index = text.indexOf(part);
  return index >= 0 && index === text.lastIndexOf(part) ? index : undefined;
}

/** One change for each edit, in the edits' order. Every anchor is looked up before any edit is made. */
export function locateEdits(text: string, edits: Edit[]): Change[] {
  const changes: Change[] = [];
  for (const edit of edits) {
    const from = onlyIndex(text, edit.find);
    if (from === undefined) {
      throw new EditError(edit, text.includes(edit.find) ? 'occurs more than once' : 'does not occur');
    }
    const to = from + edit.find.length;
    if (changes.some((other) => from < other.to && other.from < to)) {
      throw new EditError(edit, 'overlaps another edit');
    }
    changes.push({ from, to, insert: edit.replace });
  }
  return changes;
}

export function applyChanges(text: string, changes: Change[]): string {
  return changes
    .toSorted((a, b) => b.from - a.from)
    .reduce((result, { from, to, insert }) => result.slice(0, from) + insert + result.slice(to), text);
}

/** Throws an `EditError` unless each `find` occurs exactly once in `text`. */
export function applyEdits(text: string, edits: Edit[]): string {
  return applyChanges(text, locateEdits(text, edits));
}

/** The one replacement that turns `before` into `after` and leaves their common start and end alone. */
export function smallestChange(before: string, after: string): Change {
  const shorter = Math.min(before.length, after.length);
  let [start, end] = [0, 0];
  while (start < shorter && before[start] === after[start]) start++;
  while (start + end < shorter && before.at(-1 - end) === after.at(-1 - end)) end++;
  return { from: start, to: before.length - end, insert: after.slice(start, after.length - end) };
}
