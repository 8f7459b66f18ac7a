// Writes the `generated` folders of src. Every task and every Vite configuration does this first.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readSchema } from './read.ts';
import { abi } from './to-abi.ts';
import { constantTypes, declarations, enumerationTypes } from './to-declarations.ts';
import { coverage, rareNames } from './to-lists.ts';
import { modelFiles } from './to-model.ts';
import { registry } from './to-registry.ts';

export const SCHEMA = 'src/d3d12/schema';
export const TOPICS = 'content/rule-topics';

function write(folder: string, source: string, files: Record<string, string>): void {
  mkdirSync(folder, { recursive: true });
  for (const stale of readdirSync(folder)) if (!(stale in files)) rmSync(join(folder, stale));
  for (const [name, code] of Object.entries(files)) {
    const [path, text] = [join(folder, name), `// Made from ${source}. Do not edit.\n\n${code}\n`];
    // A watcher reloads on any write.
    if (!existsSync(path) || readFileSync(path, 'utf8') !== text) writeFileSync(path, text);
  }
}

export function generate(): void {
  const schema = readSchema(SCHEMA);
  write('src/d3d12/generated', SCHEMA, {
    ...modelFiles(schema),
    'api.d.ts': declarations(schema),
    'enumerations.d.ts': enumerationTypes(schema),
    'constant-types.ts': constantTypes(schema),
    'rare-names.ts': rareNames(schema),
    'coverage.ts': coverage(schema),
  });
  write('src/cpp/generated', SCHEMA, {
    'abi.ts': `import type { Abi } from '../abi';\nexport const ABI: Abi = JSON.parse(${JSON.stringify(JSON.stringify(abi(schema)))});`,
  });
  write('src/findings/generated', TOPICS, registry(TOPICS));
}

if (process.argv[1] === import.meta.filename) generate();
