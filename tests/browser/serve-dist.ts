import { serveSite } from '../../src/cli/static-site';

export default async function serveDist() {
  const site = await serveSite('dist', 0);
  process.env.FENCELINE_URL = site.url;
  return site.close;
}
