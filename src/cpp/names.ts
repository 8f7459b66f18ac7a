// Which files are C++, and how one number names a line in any of them.

export const isCppSource = (name: string): boolean => /\.(cpp|cc|cxx|c)$/i.test(name);
export const isCppText = (name: string): boolean => isCppSource(name) || /\.(h|hh|hpp|hxx|inl|ipp)$/i.test(name);

/** A run's `line` is this many times the file's number, plus the line in that file. */
export const LINES_PER_FILE = 100_000;

/** By number. The main file is 0, so that its lines stand for themselves. */
export function numberedFiles(main: string, names: string[]): string[] {
  return [main, ...names.filter((name) => name !== main && isCppText(name)).sort()];
}

export function placeOf(files: string[], line: number): { file: string; line: number } {
  return { file: files[Math.floor(line / LINES_PER_FILE)], line: line % LINES_PER_FILE };
}
