import { relative, sep } from 'node:path';
import type { VFile } from 'vfile';

/** Where something was written, as `content/chapters/fences/index.mdx:42`. Markdown from a string has no place. */
export function sourceOf(file: VFile, line = 1): string | undefined {
  return file.path && `${relative('.', file.path).replaceAll(sep, '/')}:${line}`;
}
