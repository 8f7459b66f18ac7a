// With these, the report of an import calls things as the book does.
import type { APIRoute } from 'astro';
import { bookExercises } from '../../../components/exercise/book-exercises';
import { cellGroups } from '../../../components/exercise/book-lists';
import type { Titles } from '../../student/names';
import { getChapters } from '../../site/contents';

const byId = (things: { id: string; title: string }[]): Record<string, string> =>
  Object.fromEntries(things.map(({ id, title }) => [id, title]));

export const GET: APIRoute = async () =>
  Response.json({
    exercises: byId(bookExercises()),
    cells: byId((await cellGroups()).flatMap(({ cells }) => cells)),
    chapters: byId((await getChapters()).map(({ slug, title }) => ({ id: slug, title }))),
  } satisfies Titles);
