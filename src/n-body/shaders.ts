import { BOOK_SHADERS } from '../sandbox/book-shaders';

/** By their base names, as a cell's tabs have them. */
export const N_BODY_SHADERS: Record<string, string> = Object.fromEntries(
  Object.entries(BOOK_SHADERS).map(([path, text]) => [path.replace(/^n-body\//, ''), text]),
);
