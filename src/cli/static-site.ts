import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import sirv from 'sirv';

export interface ServedSite {
  url: string;
  close(): Promise<void>;
}

/** Serves a built site on loopback, under the sub-path that it was built for. Port 0 takes any free one. */
export async function serveSite(folder: string, port: number): Promise<ServedSite> {
  const { base }: { base: string } = JSON.parse(readFileSync(join(folder, 'site.json'), 'utf8'));
  const notFoundPage = readFileSync(join(folder, '404.html'));
  // `dev` looks files up on each request, so the server survives a rebuild.
  const files = sirv(folder, { dev: true, etag: true });

  const server = createServer((request, response) => {
    const url = request.url ?? '/';
    const notFound = (): void => {
      response.writeHead(404, { 'Content-Type': 'text/html; charset=utf-8' }).end(notFoundPage);
    };
    if (url.startsWith(base)) {
      request.url = url.slice(base.length - 1);
      files(request, response, notFound);
    } else if (url === '/' || `${url}/` === base) {
      response.writeHead(302, { Location: base }).end();
    } else {
      notFound();
    }
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');

  return {
    url: `http://localhost:${(server.address() as AddressInfo).port}${base}`,
    async close() {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}
