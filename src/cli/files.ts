import { readFileSync, statSync } from 'node:fs';
import { dirname, join, posix } from 'node:path';
import { gatherFiles } from '../hlsl/includes';
import { UsageError } from './output';

const MAX_SOURCE_BYTES = 4 * 1024 * 1024;

export function readBytes(path: string, most: number): Uint8Array {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (stats?.isDirectory()) throw new UsageError(`${path} is a folder: name a file.`);
  if (!stats?.isFile()) throw new UsageError(`${path}: no such file.`);
  if (stats.size > most) throw new UsageError(`${path} is over the limit of ${most / 1024 ** 2} MB.`);
  return readFileSync(path);
}

function readSource(path: string): string {
  const text = new TextDecoder().decode(readBytes(path, MAX_SOURCE_BYTES));
  if (text.includes('\0')) throw new UsageError(`${path} is binary or UTF-16: save it as UTF-8 text.`);
  return text;
}

/** For a path that is only a guess, as an include's is. */
export function readSourceIfFile(path: string): string | undefined {
  return statSync(path, { throwIfNoEntry: false })?.isFile() ? readSource(path) : undefined;
}

/** Reads a program or shader named on the command line. Unlike a file that it includes, it may not be empty. */
export function readMainSource(path: string): string {
  const text = readSource(path);
  if (!text.trim()) throw new UsageError(`${path} is empty.`);
  return text;
}

const QUOTED_SHADER = /(?<=["'`<])[^"'`<>\n\0]{1,200}\.(?:hlsli?|fxh?|h)(?=["'`>])/gi;

/** The shaders that a program names in quotes, and all that they include, by their paths from its folder. */
export function shadersBeside(path: string, text: string): Record<string, string> {
  const read = (name: string): string | undefined => readSourceIfFile(join(dirname(path), name));
  const found: Record<string, string> = {};
  for (const quoted of new Set(text.match(QUOTED_SHADER))) {
    const name = posix.normalize(quoted);
    const shader = read(name);
    if (shader !== undefined) Object.assign(found, gatherFiles(name, shader, read));
  }
  return found;
}
