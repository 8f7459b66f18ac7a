import { isNode, LineCounter, parseDocument } from 'yaml';
import type * as z from 'zod';
import { InputError } from '../documents';

/** Makes an error that points at the line of a value. */
export type Complain = (path: PropertyKey[], problem: string) => InputError;

export function readYaml<T>(
  file: string,
  text: string | undefined,
  schema: z.ZodType<T>,
): { data: T; complain: Complain } {
  if (text === undefined) throw new InputError(`${file}: no such file.`);
  const lineCounter = new LineCounter();
  const document = parseDocument(text, { lineCounter, prettyErrors: false });
  const at = (offset: number, problem: string): InputError =>
    new InputError(`${file}:${lineCounter.linePos(offset).line}: ${problem}.`);
  const complain: Complain = (path, problem) => {
    const nodes = path.map((_, index) => document.getIn(path.slice(0, index + 1), true));
    return at(nodes.findLast(isNode)?.range?.[0] ?? 0, `${path.join('.') || 'at the top'}: ${problem}`);
  };
  const [malformed] = document.errors;
  if (malformed) throw at(malformed.pos[0], malformed.message);
  const { data, error } = schema.safeParse(document.toJS());
  if (!error) return { data, complain };
  const [issue] = error.issues;
  throw complain(
    issue.code === 'unrecognized_keys' ? [...issue.path, issue.keys[0]] : issue.path,
    issue.message,
  );
}
