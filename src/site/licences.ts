import { globSync, readFileSync } from 'node:fs';
import { dependencies, devDependencies } from '../../package.json';
import { packages } from '../../package-lock.json';

/** Development packages of which some part reaches a reader's browser. */
const SHIPPED =
  /^(@codemirror|@fontsource|@jitl|@lezer|@preact|acorn|comlink|eslint-scope|hast-|idb-|katex|mdast-|micromark|pagefind|preact|quickjs|sucrase|three|uqr)/;
const OFFLINE_WORKER = 'workbox-precaching';

function shippedPackages(): string[] {
  const locked = packages as Record<string, { dependencies?: object } | undefined>;
  const direct = Object.keys(devDependencies).filter((name) => SHIPPED.test(name));
  const names = new Set([...Object.keys(dependencies), ...direct, OFFLINE_WORKER]);
  // The loop also visits the names that it adds.
  for (const name of names) {
    for (const needed of Object.keys(locked[`node_modules/${name}`]?.dependencies ?? {})) names.add(needed);
  }
  return [...names].filter((name) => !name.startsWith('@types/')).sort();
}

/** The book's licence, then those of the fonts and libraries that travel with it. Equal texts stand once. */
export function licenceNotices(): string {
  const holders = new Map([[readFileSync('LICENSE', 'utf8'), ['Fenceline']]]);
  for (const name of shippedPackages()) {
    for (const path of globSync(`node_modules/${name}/{LICEN[CS]E,licen[cs]e}{,.*,/LICENSE*}`, {
      withFileTypes: true,
    })) {
      if (!path.isFile()) continue;
      const text = readFileSync(`${path.parentPath}/${path.name}`, 'utf8');
      holders.set(text, [...(holders.get(text) ?? []), name]);
    }
  }
  return Array.from(holders, ([text, names]) => `== ${names.join(', ')} ==\n\n${text.trim()}\n`).join('\n\n');
}
