import { serveSite } from '../../src/cli/static-site';
import { DIST } from './built-site';

export default async function serveDist() {
  const site = await serveSite(DIST, 0);
  process.env.FENCELINE_URL = site.url;
  return site.close;
}
