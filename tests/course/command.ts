import { execFile } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { COMMAND } from '../support/built';

/** The command as it is packed, run in an empty folder of its own. */
export function packedCommand() {
  if (!existsSync(COMMAND))
    throw new Error('Run this through npm, or first: node scripts/bundle.mjs src/cli/fenceline.ts');
  const folder = mkdtempSync(join(tmpdir(), 'fenceline-'));
  const run = (args: string[], env = {}) =>
    new Promise<{ status: number; stdout: string; stderr: string }>((done) => {
      const options = {
        cwd: folder,
        env: { ...process.env, XDG_CACHE_HOME: join(folder, '.cache'), ...env },
      };
      execFile(process.execPath, [COMMAND, ...args], options, (error, stdout, stderr) =>
        done({ status: Number(error?.code ?? 0), stdout, stderr }),
      );
    });
  return {
    folder,
    run,
    json: async (...args: string[]) => JSON.parse((await run([...args, '--json'])).stdout),
    write(files: Record<string, string | Uint8Array>) {
      for (const [path, text] of Object.entries(files)) {
        mkdirSync(dirname(join(folder, path)), { recursive: true });
        writeFileSync(join(folder, path), text);
      }
    },
    remove: () => rmSync(folder, { recursive: true }),
  };
}
