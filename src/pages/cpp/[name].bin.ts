// These are gzip files. A host would serve those named .gz with a Content-Encoding, which hides their progress.
import { basename } from 'node:path';
import type { APIRoute, GetStaticPaths } from 'astro';
import { kitFile, readKit } from '../../site/kit';

export const getStaticPaths = (() =>
  Object.values(readKit()).map(({ path }) => ({
    params: { name: basename(path, '.bin') },
  }))) satisfies GetStaticPaths;

export const GET: APIRoute = ({ params }) =>
  new Response(kitFile(`${params.name}.bin`), { headers: { 'Content-Type': 'application/octet-stream' } });
