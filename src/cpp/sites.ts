// A site is a place in a reader's file as 32 bits: the file's number, the line and the column.

export const MOST_FILES = 512;
const [LINES, COLUMNS] = [2 ** 15, 2 ** 8];

export function packSite(file: number, line: number, column: number): number {
  return (file * LINES + Math.min(line, LINES - 1)) * COLUMNS + Math.min(column, COLUMNS - 1);
}

export function unpackSite(site: number): { file: number; line: number; column: number } {
  return { file: site >>> 23, line: (site >>> 8) % LINES, column: site % COLUMNS };
}
