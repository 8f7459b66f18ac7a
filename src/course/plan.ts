// Assignments as a teacher writes them in YAML, alone or as the weeks of a course.
import * as z from 'zod';
import { createAssignment, type Assignment } from './assignment';
import { InputError } from './documents';
import { exerciseSchema } from './exercise/schema';
import { toInstant, toWallClock } from './lms/dates';

export const DEFAULT_POINTS = 10;

const outlineSchema = z.strictObject({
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

/** The form on the page for teachers, as it is kept between visits. */
export const draftSchema = z.object({
  version: z.literal(1),
  id: z.string().optional(),
  title: z.string(),
  instructions: z.string(),
  /** On the clock of `timeZone`. Empty for none. */
  due: z.string(),
  timeZone: z.string(),
  hints: z.boolean(),
  solutions: z.boolean(),
  tasks: z.array(z.object({ points: z.number(), exercise: exerciseSchema })),
});

export type Draft = z.infer<typeof draftSchema>;

export function assignmentOf({
  title,
  instructions,
  id,
  due,
  timeZone,
  hints,
  solutions,
  tasks,
}: Omit<Draft, 'version'>): Assignment {
  if (!title.trim()) throw new InputError('Give the assignment a title.');
  if (tasks.length === 0) throw new InputError('Choose at least one exercise.');
  const deadline = due ? toInstant(due, timeZone) : undefined;
  return createAssignment({
    id,
    title: title.trim(),
    instructions,
    due: deadline,
    timeZone,
    hints,
    solutions,
    tasks,
  });
}

/** To change an assignment and issue it again. It keeps its id, and its exercises as they were pinned. */
export function draftOf({
  id,
  title,
  instructions,
  due,
  timeZone,
  hints,
  solutions,
  tasks,
}: Assignment): Draft {
  return {
    version: 1,
    id,
    title,
    instructions,
    due: due ? toWallClock(due, timeZone) : '',
    timeZone,
    hints,
    solutions,
    tasks,
  };
}
