import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { cutRegion, RegionError } from '../text/regions';
import { contentError, folderOf } from './source';

/** Reads a listing from beside the page at `source`, or from shaders/. */
export function readListing(source: string | undefined, file: string, region?: string): string {
  const path = [folderOf(source), 'shaders'].map((folder) => join(folder, file)).find(existsSync);
  if (!path) throw contentError(source, `no file "${file}" in ${folderOf(source)}/ or shaders/.`);
  try {
    return cutRegion(readFileSync(path, 'utf8'), region);
  } catch (error) {
    throw error instanceof RegionError ? contentError(source, `${path} ${error.message}.`) : error;
  }
}
