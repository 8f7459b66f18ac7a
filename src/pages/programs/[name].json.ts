import type { APIRoute, GetStaticPaths } from 'astro';
import { listCells, readCell } from '../../cell/load';
import { programFileOf } from '../../site/precompiled';

export const getStaticPaths = (() => {
  const files = [...listCells().values()].flatMap((path) => programFileOf(readCell(path)) ?? []);
  const byName = new Map(files.map(({ name, json }) => [name, json]));
  return Array.from(byName, ([name, json]) => ({ params: { name }, props: { json } }));
}) satisfies GetStaticPaths;

export const GET: APIRoute<{ json: string }> = ({ props }) =>
  new Response(props.json, { headers: { 'Content-Type': 'application/json' } });
