import { posix } from 'node:path';

/** Every tag in MDX is told where it was written, as `content/chapters/fences/index.mdx:42`. */
export interface Sourced {
  source?: string;
}

export function folderOf(source = '.'): string {
  return posix.dirname(source);
}

/** An author's mistake. Thrown while a page renders, it fails the build. */
export function contentError(source: string | undefined, message: string): Error {
  return new Error(source ? `${source}: ${message}` : message);
}
