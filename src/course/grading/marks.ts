// Everything that a person decides. A regrade reads it and never writes it.
import * as z from 'zod';
import { InputError, readDocument } from '../documents';
import { latePolicySchema } from './late';

const signed = {
  by: z.string(),
  at: z.iso.datetime(),
  /** The times of the marks that this one was written over, which tell a correction from a disagreement. */
  replaces: z.array(z.string()).optional(),
};
const ofStudent = { ...signed, student: z.string() };
const ofAnswer = {
  ...ofStudent,
  exercise: z.string(),
  /** The digest of the answer that was marked. */
  answer: z.string().optional(),
};

// A mark is withdrawn by a later one with an empty value, so that a merge cannot bring it back.
const markSchema = z.discriminatedUnion('field', [
  z.object({ field: z.literal('late'), ...signed, value: latePolicySchema }),
  z.object({ field: z.literal('points'), ...ofAnswer, value: z.number().min(0).nullable() }),
  /** The lines of the rubric that are met. */
  z.object({ field: z.literal('rubric'), ...ofAnswer, value: z.array(z.string()).nullable() }),
  z.object({ field: z.literal('comment'), ...ofStudent, exercise: z.string().optional(), value: z.string() }),
  /** In days. */
  z.object({ field: z.literal('extension'), ...ofStudent, value: z.number().min(0) }),
  z.object({ field: z.literal('excused'), ...ofStudent, value: z.boolean() }),
  /** The path of the file that counts as this student's hand-in. */
  z.object({ field: z.literal('file'), ...ofStudent, value: z.string() }),
]);

const marksSchema = z.object({
  format: z.literal('fenceline-marks'),
  version: z.literal(1),
  assignment: z.string(),
  marks: z.array(markSchema),
});

export type Mark = z.infer<typeof markSchema>;
export type MarkOf<Field extends Mark['field']> = Extract<Mark, { field: Field }>;

export interface Conflict {
  kept: Mark;
  dropped: Mark;
}

interface Subject {
  field: Mark['field'];
  student?: string;
  exercise?: string;
}

function keyOf({ field, student = '', exercise = '' }: Subject): string {
  return JSON.stringify([student, exercise, field]);
}

function isLater(a: Mark, b: Mark): boolean {
  const gap = Date.parse(a.at) - Date.parse(b.at);
  return gap === 0 ? JSON.stringify([a.value, a.by]) > JSON.stringify([b.value, b.by]) : gap > 0;
}

function over(later: Mark, earlier: Mark): Mark {
  const times = new Set([earlier.at, ...(earlier.replaces ?? []), ...(later.replaces ?? [])]);
  times.delete(later.at);
  return times.size > 0 ? { ...later, replaces: [...times].sort() } : later;
}

export function describeConflict({ kept, dropped }: Conflict): string {
  const { field, student, exercise }: Subject = kept;
  const said = ({ value, by }: Mark): string => `${JSON.stringify(value)}${by && ` by ${by}`}`;
  const subject = [student && `student ${student}`, exercise, field].filter(Boolean).join(', ');
  return `Two marks differ (${subject}): kept the later, ${said(kept)}, over ${said(dropped)}.`;
}

export class Marks {
  private readonly marks = new Map<string, Mark>();

  constructor(readonly assignment: string) {}

  get<Field extends Mark['field']>(
    field: Field,
    student?: string,
    exercise?: string,
  ): MarkOf<Field> | undefined {
    return this.marks.get(keyOf({ field, student, exercise })) as MarkOf<Field> | undefined;
  }

  all<Field extends Mark['field']>(field: Field): MarkOf<Field>[] {
    return [...this.marks.values()].filter((mark): mark is MarkOf<Field> => mark.field === field);
  }

  set(mark: Mark): void {
    const earlier = this.marks.get(keyOf(mark));
    // The marker's clock may be behind that of the one whom they correct.
    const time = Math.max(Date.parse(mark.at), earlier ? Date.parse(earlier.at) + 1 : 0);
    const stamped = { ...mark, at: new Date(time).toISOString() };
    this.marks.set(keyOf(mark), earlier ? over(stamped, earlier) : stamped);
  }

  /** Takes in a marks file. The later of two marks counts, in whatever order files are merged. */
  merge(file: unknown): Conflict[] {
    const { assignment, marks } = readDocument('fenceline-marks', marksSchema, file);
    if (assignment !== this.assignment)
      throw new InputError(`These marks are for another assignment, ${assignment}.`);
    const conflicts: Conflict[] = [];
    for (const theirs of marks) {
      const mine = this.marks.get(keyOf(theirs)) ?? theirs;
      const [kept, dropped] = isLater(theirs, mine) ? [theirs, mine] : [mine, theirs];
      const differ = JSON.stringify(kept.value) !== JSON.stringify(dropped.value);
      if (differ && !kept.replaces?.includes(dropped.at)) conflicts.push({ kept, dropped });
      this.marks.set(keyOf(theirs), over(kept, dropped));
    }
    return conflicts;
  }

  toJSON(): z.infer<typeof marksSchema> {
    const marks = [...this.marks.keys()].sort().map((key) => this.marks.get(key)!);
    return { format: 'fenceline-marks', version: 1, assignment: this.assignment, marks };
  }
}
