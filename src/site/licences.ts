import { globSync, readFileSync } from 'node:fs';
import { dependencies, devDependencies } from '../../package.json';
import { packages } from '../../package-lock.json';

/** Development packages of which some part reaches a reader's browser. */
const SHIPPED =
  /^(@codemirror|@fontsource|@jitl|@lezer|@preact|acorn|comlink|eslint-scope|hast-|idb-|katex|mdast-|micromark|nanotar|pagefind|preact|quickjs|sucrase|three|uqr)/;
/** Their package has no copy of the licence. Apache's text is that of Binaryen. */
const COMPILER = `== Clang, LLD, libc++ and compiler-rt (the LLVM Project), and wasi-libc, through @yowasp/clang ==

The files under cpp/ hold these, and the programs under programs/ hold parts of the libraries.

The LLVM Project is under the Apache License, Version 2.0, with LLVM Exceptions:
https://llvm.org/LICENSE.txt

wasi-libc is under that licence, the Apache License, Version 2.0, and the MIT License. It has code of musl
(MIT; Rich Felker and others), cloudlibc (BSD 2-Clause; Nuxi) and dlmalloc (CC0; Doug Lea):
https://github.com/WebAssembly/wasi-libc/blob/main/LICENSE

The Apache License, Version 2.0, stands above, under binaryen.
`;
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
  const notices = Array.from(holders, ([text, names]) => `== ${names.join(', ')} ==\n\n${text.trim()}\n`);
  return [...notices, COMPILER].join('\n\n');
}
