// What all of Fenceline's own files have in common: JSON with a `format` and a `version`.
import * as z from 'zod';
import { InputError } from '../text/input-error';

const FORMATS = {
  'fenceline-assignment': 'an assignment file',
  'fenceline-hand-in': 'a hand-in',
  'fenceline-marks': 'a marks file',
  'fenceline-backup': 'a backup of saved work',
} as const;

export type Format = keyof typeof FORMATS;

const LATEST_VERSIONS: Record<Format, number> = {
  'fenceline-assignment': 4,
  'fenceline-hand-in': 2,
  'fenceline-backup': 3,
  'fenceline-marks': 3,
};

/** An assignment or a hand-in holds its images and models, at four characters for three bytes. */
export const MAX_DOCUMENT_BYTES = 128 * 1024 * 1024;

const envelope = z.object({ format: z.enum(Object.keys(FORMATS) as Format[]), version: z.number() });

export function parseJson(text: string): unknown {
  if (!text.trim()) throw new InputError('The file is empty.');
  try {
    return JSON.parse(text);
  } catch {
    throw new InputError(
      text.includes('"fenceline-') ? 'The file is damaged or cut short.' : 'This is not a Fenceline file.',
    );
  }
}

export async function readTextFile(
  file: Blob,
  notText = 'This is not a Fenceline file.',
): Promise<{ text: string; guessed?: string }> {
  if (file.size > MAX_DOCUMENT_BYTES)
    throw new InputError(`The file is over the limit of ${MAX_DOCUMENT_BYTES >> 20} MB.`);
  const { decodeText } = await import('../text/decode');
  const decoded = decodeText(new Uint8Array(await file.arrayBuffer()));
  if (!decoded) throw new InputError(notText);
  return decoded;
}

export async function readJsonFile(file: Blob): Promise<unknown> {
  return parseJson((await readTextFile(file)).text);
}

export function formatOf(value: unknown): Format | undefined {
  return envelope.safeParse(value).data?.format;
}

export function readDocument<T>(format: Format, schema: z.ZodType<T>, value: unknown): T {
  const found = envelope.safeParse(value).data;
  if (!found) throw new InputError(`This is not ${FORMATS[format]} from Fenceline.`);
  if (found.format !== format) {
    throw new InputError(`This is ${FORMATS[found.format]}, not ${FORMATS[format]}.`);
  }
  if (found.version > LATEST_VERSIONS[format]) {
    throw new InputError(`The file has format version ${found.version}, which needs a newer Fenceline.`);
  }
  const { data, error } = schema.safeParse(value);
  if (!error) return data;
  const [{ path, message }] = error.issues;
  throw new InputError(`The file is damaged at ${path.join('.') || 'its top level'}: ${message}.`);
}

/** Indented, except that a list of numbers, which may be a whole picture, stays on one line. */
export function toJson(document: unknown): string {
  return `${JSON.stringify(document, null, 1).replace(/\n +(?=-?\d)/g, '')}\n`;
}

export function named(name: string, error: unknown): unknown {
  return error instanceof InputError ? new InputError(`${name}: ${error.message}`) : error;
}

/** Runs `read`, and puts the file's name before any complaint about it. */
export function naming<T>(name: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw named(name, error);
  }
}
