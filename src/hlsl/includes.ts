// Where #include looks for a file.

const INCLUDE = /^\uFEFF?[ \t]*#[ \t]*include[ \t]*["<]([^">\r\n]+)/gm;

/** The names under which `#include "name"` in the file `from` is looked for, in order. */
export function includeCandidates(name: string, from: string): string[] {
  const path = from.split(/[/\\]/).slice(0, -1);
  const parts = name.split(/[/\\]+/);
  for (const part of parts) {
    if (part === '..' && path.length && !/^\.\.?$/.test(path.at(-1)!)) path.pop();
    else if (part !== '.') path.push(part);
  }
  return [path.join('/'), name, parts.at(-1)!];
}

/** `file` and all that it may include. `read` gives nothing for a path with no file. */
export function gatherFiles(
  file: string,
  text: string,
  read: (path: string) => string | undefined,
): Record<string, string> {
  const files = new Map([[file, text]]);
  for (const [from, contents] of files) {
    for (const [, name] of contents.matchAll(INCLUDE)) {
      for (const path of includeCandidates(name, from)) {
        const found = files.get(path) ?? read(path);
        if (found === undefined) continue;
        files.set(path, found);
        break;
      }
    }
  }
  return Object.fromEntries(files);
}
