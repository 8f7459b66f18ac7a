import type { APIRoute, GetStaticPaths } from 'astro';
import { APP_ICONS, drawIcon, type AppIcon } from '../../site/web-app';

export const getStaticPaths: GetStaticPaths = () =>
  Object.keys(APP_ICONS).map((icon) => ({ params: { icon } }));

export const GET: APIRoute = async ({ params }) =>
  new Response(new Uint8Array(await drawIcon(params.icon as AppIcon)), {
    headers: { 'Content-Type': 'image/png' },
  });
