import { glossary } from '../site/glossary';

/** For the search dialog. */
export function GET(): Response {
  return Response.json(
    glossary.map(({ id, term, chinese, definition }) => ({ id, term, chinese, definition })),
  );
}
