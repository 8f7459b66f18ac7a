import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { InvalidArgumentError, type Command } from 'commander';
import { UsageError } from '../output';

const DEFAULT_PORT = 4321;

function parsePort(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65535) {
    throw new InvalidArgumentError('A port is a whole number from 0 to 65535.');
  }
  return Number(text);
}

async function serve({ port }: { port?: number }): Promise<void> {
  // This module is bundled into build/cli/fenceline.js, in a checkout and in the package alike.
  const site = join(fileURLToPath(import.meta.url), '../../../dist');
  if (!existsSync(join(site, 'site.json')))
    throw new UsageError(`${site} holds no site: run \`npm run build\`.`);

  const { serveSite } = await import('../static-site');
  const { url } = await serveSite(site, port ?? DEFAULT_PORT).catch(
    ({ code, message }: NodeJS.ErrnoException) => {
      if (code !== 'EADDRINUSE') throw new UsageError(`cannot serve ${site}: ${message}`);
      if (port !== undefined) throw new UsageError(`port ${port} is in use: choose another with --port.`);
      return serveSite(site, 0);
    },
  );
  console.log(`Fenceline is at ${url}\nPress Ctrl+C to stop.`);
  if (port === undefined && !url.includes(`:${DEFAULT_PORT}/`)) {
    console.log(
      `Port ${DEFAULT_PORT} is in use. Work that a browser saved there is not visible at this address.`,
    );
  }
}

export function register(program: Command): void {
  program
    .command('serve')
    .description('serve the built site to this computer alone')
    .option(
      '--port <number>',
      `the port, or 0 for any free one (default: ${DEFAULT_PORT} if it is free)`,
      parsePort,
    )
    .addHelpText('after', '\nExample:\n  fenceline serve --port 8080')
    .action(serve);
}
