// The YAML blocks of a notebook. A cell's are those of a cell file, less what the notebook itself says.
import * as z from 'zod';
import { VIEWS } from '../cell/views';
import { cellFileSchema } from '../cell/schema';

const { shape } = cellFileSchema;
const misuse = shape.misuses.unwrap().element;

export const TOLERANCES = ['strict', 'normal', 'loose'] as const;

const text = z.string().default('');
const points = z.number().min(0).max(1000);
/** Ticks are stored under the id. One that has none is known by its words. */
const line = z.strictObject({
  id: z
    .string()
    .regex(/^[a-z][\w-]{0,40}$/i)
    .optional(),
  title: z.string(),
  points,
});
const check = { points, hidden: z.boolean().optional() };

/** Makes a cell a project task. A check that is absent is not made. */
const taskSchema = z.strictObject({
  /** Tells it from an earlier task whose cell had the same id. */
  stamp: z.coerce.string().optional(),
  prompt: text,
  hint: z.string().optional(),
  safe: z.strictObject(check).optional(),
  picture: z
    .strictObject({
      ...check,
      tolerance: z.enum(TOLERANCES).optional(),
      frame: z.int().min(1).max(240).optional(),
    })
    .optional(),
  /** As a share of the solution's, in per cent. */
  frameTime: z.strictObject({ ...check, atMost: z.number().positive() }).optional(),
  /** Any others, as in exercise.yaml. */
  checks: z.array(z.record(z.string(), z.unknown())).max(20).optional(),
  rubric: z.array(line).max(30).default([]),
});

export const cellSettingsSchema = cellFileSchema
  .omit({ sources: true, shaders: true, includes: true, edits: true, shows: true, pictureInputs: true })
  .extend({
    title: shape.title.optional(),
    /** False for a cell that draws nothing. */
    picture: z.union([z.string().min(1), z.literal(false)]).optional(),
    /** Needed only to choose among shared programs, or for C++ of the cell's own beside a shared one in TypeScript. */
    program: shape.program.optional(),
    views: z.array(z.enum([...VIEWS, 'sliders', 'wide'])).default([]),
    misuses: z
      .array(
        misuse.extend({
          rule: misuse.shape.rule.default('none'),
          changesPicture: misuse.shape.changesPicture.default(true),
          explanation: z.string().default(''),
        }),
      )
      .default([]),
    task: taskSchema.optional(),
  });

const id = z.coerce.string().regex(/^[\p{L}\p{N}_-]{1,120}$/u, 'an id is letters, digits and hyphens');

/** A task that is answered in words. */
export const questionSchema = z.strictObject({
  id,
  title: text,
  prompt: text,
  rubric: z.array(line).max(30).default([]),
  /** The model answer. */
  answer: z.string().optional(),
});

/** One of the book's. */
export const exerciseSchema = z.strictObject({ id, points: points.optional() });

export const predictionSchema = z
  .strictObject({
    question: z.coerce.string(),
    options: z.array(z.coerce.string()).max(12),
    /** One of the options, word for word. */
    answer: z.coerce.string(),
    why: z.string().optional(),
  })
  .refine(({ options, answer }) => options.includes(answer), {
    path: ['answer'],
    error: 'it is not one of the options',
  });

/** As written, without defaults, so that the file stays short. */
export type CellSettings = z.input<typeof cellSettingsSchema>;
export type Prediction = z.output<typeof predictionSchema>;
export type CellTask = z.input<typeof taskSchema>;
export type Question = z.output<typeof questionSchema>;

/** A list of what students may have. A misuse, for one, would hold lines of the solution. */
const TASK_SETTINGS: (keyof CellSettings)[] = [
  ...(['picture', 'pictureFrame', 'still', 'resizes', 'aspect', 'camera', 'controls', 'inputs'] as const),
  ...(['software', 'capabilities', 'assets', 'views', 'rows', 'show', 'pace', 'span', 'gpuSpeed'] as const),
];

export function taskSettings(settings: CellSettings): CellSettings {
  const given = TASK_SETTINGS.filter((name) => settings[name] !== undefined);
  return Object.fromEntries(given.map((name) => [name, settings[name]]));
}
