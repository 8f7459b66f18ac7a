// The compiler as the site serves it: the kit that scripts/cpp-kit.ts has made, and Binaryen.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import type { Kit } from '../cpp/kit-store';

const FOLDER = 'build/cpp';

let binaryen: { path: string; gzipped: Buffer<ArrayBuffer> } | undefined;

/** Among the site's scripts, its 15 MB would be in every offline copy, and in no progress bar. */
function packedBinaryen(): NonNullable<typeof binaryen> {
  if (binaryen) return binaryen;
  const gzipped = gzipSync(readFileSync('node_modules/binaryen/index.js'));
  const hash = createHash('sha256').update(gzipped).digest('hex').slice(0, 16);
  return (binaryen = { path: `binaryen-${hash}.bin`, gzipped });
}

export function readKit(): Kit {
  const { path, gzipped } = packedBinaryen();
  const made: Kit = JSON.parse(readFileSync(`${FOLDER}/kit.json`, 'utf8'));
  return { ...made, binaryen: { path, bytes: gzipped.length } };
}

export function kitFile(path: string): Buffer<ArrayBuffer> {
  return path === packedBinaryen().path ? packedBinaryen().gzipped : readFileSync(`${FOLDER}/${path}`);
}
