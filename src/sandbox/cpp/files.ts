// The files that a program can open: its project's, by any case and either slash, and what its build would add.
import { bytecodeOf } from '../../cpp/bytecode';
import { copiedFiles } from '../../cpp/copies';
import { joinPath, leavesRoot } from '../../cpp/paths';
import type { Built } from '../../cpp/program';

export class ProjectFiles {
  /** For each path in lower case, the file's own. */
  private readonly paths: Map<string, string>;
  private readonly listed = new Map<string, [string, boolean][]>();
  private readonly opened = new Map<string, Uint8Array>();

  constructor(
    readonly texts: Record<string, string>,
    private readonly data: Record<string, Uint8Array>,
    private readonly built: Built,
  ) {
    const own = [...Object.keys(texts), ...Object.keys(data)];
    const pairs = [
      ...Object.entries(copiedFiles(built.copies, own)),
      ...[...own, ...Object.keys(built.compiledShaders)].map((path) => [path, path]),
    ];
    this.paths = new Map(pairs.map(([path, file]) => [path.toLowerCase(), file]));
  }

  get folder(): string {
    return this.built.folder;
  }

  /** From the root, which is drive C. Undefined for a path that leaves it. */
  fromRoot(name: string): string | undefined {
    const [root] = /^([a-z]:[\\/]*|\\+)/i.exec(name) ?? [];
    const path = root
      ? joinPath('', name.slice(root.length))
      : joinPath(this.folder, name.replace(/^\/+/, ''));
    return leavesRoot(path) ? undefined : path;
  }

  find(name: string): string | undefined {
    return this.paths.get(this.fromRoot(name)?.toLowerCase() ?? '');
  }

  /** The names in a folder, each with whether it is a folder too. Empty if there is none. */
  list(name: string): [name: string, isFolder: boolean][] {
    const folder = this.fromRoot(name)?.toLowerCase();
    if (folder === undefined) return [];
    if (!this.listed.has(folder)) this.listed.set(folder, this.entriesOf(folder));
    return this.listed.get(folder)!;
  }

  private entriesOf(folder: string): [string, boolean][] {
    const prefix = folder && `${folder}/`;
    const entries = new Map<string, boolean>();
    for (const [lower, file] of this.paths) {
      if (!lower.startsWith(prefix)) continue;
      const [first, ...rest] = (file.toLowerCase() === lower ? file : lower).slice(prefix.length).split('/');
      entries.set(first, rest.length > 0);
    }
    return [...entries].sort();
  }

  /** `file` is from `find`. */
  bytesOf(file: string): Uint8Array {
    if (!this.opened.has(file)) this.opened.set(file, this.read(file));
    return this.opened.get(file)!;
  }

  private read(file: string): Uint8Array {
    if (Object.hasOwn(this.built.compiledShaders, file)) return bytecodeOf(this.built.compiledShaders[file]);
    return Object.hasOwn(this.data, file) ? this.data[file] : new TextEncoder().encode(this.texts[file]);
  }
}
