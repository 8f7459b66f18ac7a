import type { Cell } from '../../src/cell/cell';
import { pictured, pictureName } from '../../src/cell/pictures';

const STORED = import.meta.glob<string>('/content/**/pictures/*.webp', {
  query: '?url',
  import: 'default',
  eager: true,
});

/** For the build: the address of each of a cell's stored pictures, by misuse. The stock program's is under ''. */
export function storedPictures(cell: Cell): Record<string, string> {
  const entries = pictured(cell).flatMap((misuse) =>
    Object.entries(STORED)
      .filter(([path]) => path.endsWith(`/${pictureName(cell, misuse)}`))
      .map(([, url]) => [misuse ?? '', url]),
  );
  return Object.fromEntries(entries);
}
