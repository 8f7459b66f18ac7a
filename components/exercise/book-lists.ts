// Lists of what the book has, made while the site is built.
import { basename, dirname } from 'node:path';
import { titleOf } from '../../src/cell/cell';
import { listCells, loadCell } from '../../src/cell/load';
import { getChapters } from '../../src/site/contents';
import { bookExercises } from './book-exercises';
import type { Listing } from '../../src/student/listing';

export async function exerciseListing(): Promise<Listing> {
  const titles = new Map(
    (await getChapters()).map(({ slug, number, title }) => [slug, `${number}. ${title}`]),
  );
  const rows = bookExercises().map(({ id, title, chapter, kind, cpp, level, minutes, objectives }) => ({
    ...{ id, title, chapter, kind, level, minutes },
    objective: objectives[0],
    ...(cpp && { language: 'C++' }),
  }));
  return {
    rows,
    chapters: Object.fromEntries(rows.map(({ chapter }) => [chapter, titles.get(chapter) ?? chapter])),
  };
}

export interface CellGroup {
  title: string;
  cells: { id: string; title: string }[];
}

/** By chapter, and then by any other folder. */
export async function cellGroups(): Promise<CellGroup[]> {
  const groups = new Map<string, CellGroup>(
    (await getChapters()).map(({ slug, title }) => [slug, { title, cells: [] }]),
  );
  for (const [id, path] of listCells()) {
    const folder = basename(dirname(path));
    if (!groups.has(folder)) groups.set(folder, { title: folder, cells: [] });
    groups.get(folder)!.cells.push({ id, title: titleOf(loadCell(id)) });
  }
  return [...groups.values()];
}
