import * as z from 'zod';
import text from '../../content/glossary.yaml?raw';
import { CHAPTER_SLUGS } from '../contents/parts';
import { readYaml } from '../text/yaml';

const schema = z.strictObject({
  term: z.string(),
  chinese: z.string(),
  /** One or two sentences of Markdown. */
  definition: z.string(),
  /** Texts that light up in code while the reader points at the term. */
  code: z.array(z.string().min(1)).optional(),
  /** The slug of the chapter that teaches it. */
  chapter: z.enum(CHAPTER_SLUGS).optional(),
});

export type GlossaryEntry = z.infer<typeof schema> & { id: string };
/** What the search dialog fetches of an entry. */
export type GlossaryRecord = Omit<GlossaryEntry, 'chapter' | 'code'>;

export const glossary: GlossaryEntry[] = Object.entries(
  readYaml('content/glossary.yaml', text, z.record(z.string(), schema)).data,
)
  .map(([id, entry]) => ({ id, ...entry }))
  .sort((a, b) => a.term.localeCompare(b.term, 'en'));

/** Finds an entry by its id or its name, singular or plural. */
export function findTerm(name: string): GlossaryEntry | undefined {
  const slug = (words: string): string => words.trim().toLowerCase().replace(/\W+/g, '-');
  const forms = [slug(name), slug(name).replace(/s$/, ''), slug(name).replace(/es$/, '')];
  return forms.flatMap((form) => glossary.filter(({ id, term }) => id === form || slug(term) === form))[0];
}
