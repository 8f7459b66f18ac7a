import * as z from 'zod';
import text from '../../content/contents.yaml?raw';
import { readYaml } from '../text/yaml';

const part = z.strictObject({ part: z.string(), about: z.string(), chapters: z.array(z.string()) });

export const { data: PARTS, complain: complainOfContents } = readYaml(
  'content/contents.yaml',
  text,
  z.array(part),
);

/** In the book's order. */
export const CHAPTER_SLUGS = PARTS.flatMap(({ chapters }) => chapters);
