import { execFile, execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';

/** The command as it is packed, run in an empty folder of its own. */
export function packedCommand() {
  // Beside build/cli, so that it finds the packages and the built site.
  const bundle = resolve(`build/cli-test-${process.pid}`);
  const folder = mkdtempSync(join(tmpdir(), 'fenceline-'));
  execFileSync('node', ['scripts/bundle.mjs', 'src/cli/fenceline.ts', bundle]);
  const run = (args: string[], env = {}) =>
    new Promise<{ status: number; stdout: string; stderr: string }>((done) => {
      const options = { cwd: folder, env: { ...process.env, ...env } };
      execFile(process.execPath, [join(bundle, 'fenceline.js'), ...args], options, (error, stdout, stderr) =>
        done({ status: Number(error?.code ?? 0), stdout, stderr }),
      );
    });
  return {
    folder,
    run,
    json: async (...args: string[]) => JSON.parse((await run([...args, '--json'])).stdout),
    write(files: Record<string, string>) {
      for (const [path, text] of Object.entries(files)) {
        mkdirSync(dirname(join(folder, path)), { recursive: true });
        writeFileSync(join(folder, path), text);
      }
    },
    remove: () => [bundle, folder].forEach((path) => rmSync(path, { recursive: true })),
  };
}
