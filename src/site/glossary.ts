import { LineCounter, parseDocument, type YAMLMap, type Scalar } from 'yaml';
import { z } from 'zod';
import text from '../../content/glossary.yaml?raw';
import { contentError } from './source';

const schema = z.strictObject({
  term: z.string(),
  chinese: z.string(),
  /** One or two sentences of Markdown. */
  definition: z.string(),
  /** The slug of the chapter that teaches it. */
  chapter: z.string().optional(),
});

export type GlossaryEntry = z.infer<typeof schema> & { id: string };

function readGlossary(): GlossaryEntry[] {
  const lineCounter = new LineCounter();
  const document = parseDocument<YAMLMap<Scalar<string>, YAMLMap>, false>(text, { lineCounter });
  const at = (offset: number): string => `content/glossary.yaml:${lineCounter.linePos(offset).line}`;
  for (const { pos, message } of document.errors) throw contentError(at(pos[0]), message);
  return document.contents.items.map(({ key, value }) => {
    const { data, error } = schema.safeParse(value?.toJSON());
    if (error) throw contentError(at(key.range![0]), z.prettifyError(error));
    return { id: key.value, ...data };
  });
}

export const glossary = readGlossary().sort((a, b) => a.term.localeCompare(b.term, 'en'));

/** Finds an entry by its id or its name, singular or plural. */
export function findTerm(name: string): GlossaryEntry | undefined {
  const slug = (words: string): string => words.trim().toLowerCase().replace(/\W+/g, '-');
  const forms = [slug(name), slug(name).replace(/s$/, ''), slug(name).replace(/es$/, '')];
  return forms.flatMap((form) => glossary.filter(({ id, term }) => id === form || slug(term) === form))[0];
}
