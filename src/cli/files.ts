import { readFileSync, statSync } from 'node:fs';
import { UsageError } from './output';

const MAX_SOURCE_BYTES = 4 * 1024 * 1024;

/** Reads a program or shader named on the command line. */
export function readSource(path: string): string {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isFile()) throw new UsageError(`${path}: no such file.`);
  if (stats.size > MAX_SOURCE_BYTES) throw new UsageError(`${path} is over the limit of 4 MB.`);
  const text = new TextDecoder().decode(readFileSync(path));
  if (text.includes('\0')) throw new UsageError(`${path} is binary or UTF-16: save it as UTF-8 text.`);
  return text;
}
