import type { Progress } from './program';

export const megabytes = (bytes: number): string => `${Math.ceil(bytes / 1e6)} MB`;

/** The words change only with the step, so that a screen reader can follow them. */
export function wordsOf(progress: Progress): string {
  if (progress.stage === 'download') return `Fetching the C++ compiler (${megabytes(progress.total)}, once)…`;
  if (progress.stage === 'link') return 'Linking…';
  const { file, done, total } = progress;
  return `Compiling ${file.split('/').at(-1)}${total > 1 ? ` (${done + 1} of ${total})` : ''}…`;
}
