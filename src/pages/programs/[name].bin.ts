import type { APIRoute, GetStaticPaths } from 'astro';
import { listCells, readCell } from '../../cell/load';
import { buildFilesOf } from '../../site/stock-builds';

export const getStaticPaths = (async () => {
  const byName = new Map<string, Uint8Array<ArrayBuffer>>();
  for (const path of listCells().values())
    for (const { name, gzipped } of Object.values(await buildFilesOf(readCell(path))))
      byName.set(name, gzipped);
  return Array.from(byName, ([name, gzipped]) => ({ params: { name }, props: { gzipped } }));
}) satisfies GetStaticPaths;

export const GET: APIRoute<{ gzipped: Uint8Array<ArrayBuffer> }> = ({ props }) =>
  new Response(props.gzipped, { headers: { 'Content-Type': 'application/octet-stream' } });
