import { parse } from 'yaml';
import * as z from 'zod';
import { contentError } from '../site/source';

/** A YAML file of content/, checked. A mistake fails the build with the file and the field. */
export function parseData<Schema extends z.ZodType>(
  path: string,
  text: string,
  schema: Schema,
): z.output<Schema> {
  const { data, error } = schema.safeParse(parse(text));
  if (error) throw contentError(path, z.prettifyError(error));
  return data;
}
