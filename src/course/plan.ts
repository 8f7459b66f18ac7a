// Assignments as a teacher writes them in YAML, alone or as the weeks of a course.
import * as z from 'zod';
import { createAssignment, type Assignment } from './assignment';
import { InputError } from './documents';
import type { Exercise } from './exercise/schema';
import { toInstant } from './lms/dates';

export const DEFAULT_POINTS = 10;

export const outlineSchema = z.strictObject({
  title: z.string(),
  instructions: z.string().default(''),
  /** Points by exercise id, in the order of the tasks. */
  exercises: z.record(z.string(), z.number().min(0)),
});

export const courseSchema = z.strictObject({
  title: z.string(),
  audience: z.string(),
  weeks: z.array(
    z.strictObject({
      theme: z.string(),
      chapters: z.array(z.string()),
      lecture: z.string(),
      assignment: outlineSchema,
    }),
  ),
});

export type Outline = z.infer<typeof outlineSchema>;
export type Course = z.infer<typeof courseSchema>;

export interface Terms {
  id?: string;
  /** On the clock of `timeZone`. */
  due?: string;
  timeZone: string;
  hints: boolean;
  solutions: boolean;
}

export function assignmentFrom(
  outline: Outline,
  terms: Terms,
  find: (id: string) => Exercise | undefined,
): Assignment {
  const tasks = Object.entries(outline.exercises).map(([id, points]) => {
    const exercise = find(id);
    if (!exercise) throw new InputError(`There is no exercise "${id}".`);
    return { exercise, points };
  });
  if (tasks.length === 0) throw new InputError('Choose at least one exercise.');
  const due = terms.due ? toInstant(terms.due, terms.timeZone) : undefined;
  return createAssignment({
    title: outline.title.trim(),
    instructions: outline.instructions,
    ...terms,
    due,
    tasks,
  });
}
