// Keeps compiled files between runs of the command. It only saves time, so whatever goes wrong here is a miss.
import { mkdir, readdir, readFile, rename, rm, stat, utimes, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import { gunzipSync, gzipSync } from 'node:zlib';
import type { CompiledUnit, UnitStore } from './compiler';

const MOST_BYTES = 200 << 20;

/** Removes the files that were used longest ago. */
async function trim(folder: string, mostBytes: number): Promise<void> {
  const paths = (await readdir(folder)).map((name) => join(folder, name));
  const files = await Promise.all(paths.map(async (path) => ({ path, ...(await stat(path)) })));
  let room = mostBytes;
  for (const { path, size } of files.sort((a, b) => b.mtimeMs - a.mtimeMs))
    if ((room -= size) < 0) await rm(path, { force: true });
}

/** `maker` names the compiler, so that no other's files are taken. */
export function diskStore(folder: string, maker: string, mostBytes = MOST_BYTES): UnitStore {
  const pathOf = (key: string): string => join(folder, `${maker}-${key}`);

  async function get(key: string): Promise<CompiledUnit> {
    // Gzip's checksum refuses a damaged file.
    const unit = deserialize(gunzipSync(await readFile(pathOf(key))));
    await utimes(pathOf(key), new Date(), new Date());
    return unit;
  }

  async function set(key: string, unit: CompiledUnit): Promise<void> {
    const draft = `${pathOf(key)}.${process.pid}`;
    await mkdir(folder, { recursive: true, mode: 0o700 });
    await writeFile(draft, gzipSync(serialize(unit), { level: 1 }));
    await rename(draft, pathOf(key));
    await trim(folder, mostBytes);
  }

  return {
    get: (key) => get(key).catch(() => undefined),
    set: (key, unit) => set(key, unit).catch(() => undefined),
  };
}
