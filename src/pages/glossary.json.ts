import { glossary, type GlossaryEntry } from '../site/glossary';

export type GlossaryRecord = Pick<GlossaryEntry, 'id' | 'term' | 'chinese' | 'definition'>;

/** For the search dialog. */
export function GET(): Response {
  return Response.json(
    glossary.map(({ id, term, chinese, definition }) => ({ id, term, chinese, definition })),
  );
}
