// Evaluates a project file as MSBuild does: properties and imports, then item definitions, then items.
import { parseXml, XmlElement, XmlError } from '@rgrove/parse-xml';
import { InputError } from '../../text/input-error';
import { folderOf } from '../includes';
import { isGenerated } from '../options';
import {
  fixedFolderOf,
  hasWildcard,
  joinPath,
  leavesRoot,
  matcherOf,
  nameOf,
  pathUnder,
  stemOf,
} from '../paths';
import { holds } from './conditions';
import { solutionOf } from './solution';
import type { Tree } from './tree';

/** By names in lower case. */
type Values = Map<string, string>;

export interface Item {
  /** In lower case. */
  kind: string;
  /** From the root, which it may leave. */
  path: string;
  metadata: Values;
}

/** Stands for the root in the macros that are full paths. No user's path has it. */
const ROOT = '\uE000:\\';
const PROPERTY = /\$\(((?:[^()]|\((?:[^()]|\([^()]*\))*\))*)\)/g;
const METADATA = /%\((?:\w+\.)?(\w+)\)/g;
/** Macros that double each other would fill the memory. */
const LONGEST_VALUE = 100_000;
const LONGEST_CONDITION = 2000;

const fullFolder = (folder: string): string => ROOT + (folder && `${folder}\\`);
const childrenOf = (parent: XmlElement, name?: string): XmlElement[] =>
  parent.children
    .filter((each) => each instanceof XmlElement)
    .filter((each) => each.name === (name ?? each.name));

export function listOf(value = ''): string[] {
  return value
    .split(';')
    .map((each) =>
      each.trim().replace(/%([0-7][\da-f])/gi, (_, code: string) => String.fromCharCode(parseInt(code, 16))),
    )
    .filter(Boolean);
}

export const builtItems = ({ items }: Project, kind?: string): Item[] =>
  items.filter(
    (item) =>
      item.kind === (kind ?? item.kind) && item.metadata.get('excludedfrombuild')?.toLowerCase() !== 'true',
  );

export class Project {
  readonly folder: string;
  readonly items: Item[] = [];
  private readonly properties: Values = new Map();
  private readonly definitions = new Map<string, Values>();
  private readonly groups: { group: XmlElement; file: string }[] = [];
  private readonly imported = new Set<string>();

  constructor(
    private readonly tree: Tree,
    readonly file: string,
  ) {
    this.folder = folderOf(file);
    this.setUsualProperties();
    const [shared] = tree.above(this.folder, (path) => /(^|\/)Directory\.Build\.props$/i.test(path));
    for (const each of shared ? [shared, file] : [file]) this.import(each);
    this.eachInGroups('ItemDefinitionGroup', (element) => this.define(element));
    this.eachInGroups('ItemGroup', (element) => this.add(element));
  }

  property(name: string): string {
    return this.properties.get(name.toLowerCase()) ?? '';
  }

  /** What every item of a kind starts with, and all that a build event has. */
  definition(kind: string): Values {
    return this.definitions.get(kind) ?? new Map();
  }

  /** From the root, which it may leave. */
  path(written: string, from = this.folder): string {
    const path = written.replaceAll('"', '').trim();
    const start = path.lastIndexOf(ROOT);
    return start < 0 ? joinPath(from, path) : joinPath('', `./${path.slice(start + ROOT.length)}`);
  }

  /** A file that it cannot be built without. */
  needed(path: string): string {
    const found = this.tree.find(path);
    if (found) return found;
    if (leavesRoot(path)) this.tree.outside.add(path);
    const trouble = leavesRoot(path) ? 'lies outside the root folder' : 'is missing';
    throw new InputError(`${this.file} needs ${path}, which ${trouble}.`);
  }

  private set(values: Record<string, string>): void {
    for (const [name, value] of Object.entries(values)) this.properties.set(name.toLowerCase(), value);
  }

  private setUsualProperties(): void {
    const offered = childrenOf(this.parse(this.file), 'ItemGroup')
      .flatMap((group) => childrenOf(group, 'ProjectConfiguration'))
      .map(({ attributes }) => attributes.Include ?? '');
    const chosen = offered.find((each) => /^Debug\|x64$/i.test(each)) ?? offered[0] ?? '';
    const [Configuration, Platform = 'x64'] = (chosen || 'Debug').split('|');
    const [name, SolutionDir] = [stemOf(this.file), fullFolder(this.solutionFolder())];
    const IntDir = `${Platform === 'Win32' ? '' : `${Platform}\\`}${Configuration}\\`;
    this.set({
      Configuration,
      Platform,
      PlatformName: Platform,
      PlatformTarget: Platform === 'Win32' ? 'x86' : Platform,
      ProjectName: name,
      TargetName: name,
      MSBuildProjectName: name,
      ProjectDir: fullFolder(this.folder),
      MSBuildProjectDirectory: ROOT + this.folder,
      SolutionDir,
      IntDir,
      OutDir: SolutionDir + IntDir,
      VisualStudioVersion: '17.0',
    });
  }

  private solutionFolder(): string {
    const solution = solutionOf(this.tree, this.file);
    if (solution) return folderOf(solution);
    // Visual Studio puts a new project in a folder of its name, under the solution's.
    return nameOf(this.folder) === stemOf(this.file) ? folderOf(this.folder) : this.folder;
  }

  private parse(file: string): XmlElement {
    try {
      const { root } = parseXml(this.tree.text(file).trimStart());
      if (root?.name === 'Project') return root;
    } catch (error) {
      if (!(error instanceof XmlError || error instanceof RangeError)) throw error;
      throw new InputError(`${file} cannot be read as XML: ${error.message.split('\n')[0]}.`);
    }
    throw new InputError(`${file} is not a project file: it has no <Project>.`);
  }

  private enter(file: string): void {
    this.set({ MSBuildThisFileDirectory: fullFolder(folderOf(file)), MSBuildThisFileName: stemOf(file) });
  }

  /** Metadata that `metadata` lacks is left for later. Property functions give nothing. */
  private expand(text: string, metadata?: Values): string {
    let room = LONGEST_VALUE - text.length;
    const counted = (value: string): string => {
      if ((room -= value.length) < 0) throw new InputError(`${this.file} has a value that is too long.`);
      return value;
    };
    return text
      .replace(PROPERTY, (_, name: string) =>
        counted(this.property(/^(TargetDir|OutputPath|OutDirFullPath)$/i.test(name) ? 'OutDir' : name)),
      )
      .replace(METADATA, (whole, name: string) => counted(metadata?.get(name.toLowerCase()) ?? whole));
  }

  private applies(
    { attributes: { Condition = '' } }: XmlElement,
    metadata?: Values,
    from = this.folder,
  ): boolean {
    if (Condition.length > LONGEST_CONDITION)
      throw new InputError(`${this.file} has a condition that is too long.`);
    return holds(Condition, {
      expand: (text) => this.expand(text, metadata).replace(METADATA, ''),
      exists: (written) =>
        written !== '' &&
        this.tree.paths.some((path) => pathUnder(this.path(written, from), path) !== undefined),
    });
  }

  private import(file: string): void {
    if (this.imported.has(file)) return;
    this.imported.add(file);
    this.evaluate(this.parse(file), file);
  }

  private evaluate(parent: XmlElement, file: string): void {
    for (const element of childrenOf(parent)) {
      this.enter(file);
      const { name, attributes } = element;
      const from = name.startsWith('Import') ? folderOf(file) : this.folder;
      if (name.startsWith('Item')) this.groups.push({ group: element, file });
      else if (!this.applies(element, undefined, from)) continue;
      else if (name === 'ImportGroup') this.evaluate(element, file);
      else if (name === 'Choose') {
        const branch = childrenOf(element).find((each) => this.applies(each));
        if (branch) this.evaluate(branch, file);
      } else if (name === 'Import') {
        // Visual Studio's own files are not there, and the SDKs that NuGet fetches are provided.
        const path = this.path(this.expand(attributes.Project ?? ''), from);
        if (path.startsWith('../') && !isGenerated(path)) this.tree.outside.add(path);
        for (const found of this.matches(path).map(this.tree.find))
          if (found && !isGenerated(found)) this.import(found);
      } else if (name === 'PropertyGroup') {
        for (const each of childrenOf(element))
          if (this.applies(each)) this.set({ [each.name]: this.expand(each.text.trim()) });
      }
    }
  }

  private matches(pattern: string): string[] {
    if (!hasWildcard(pattern)) return [this.tree.find(pattern) ?? pattern];
    if (pattern.startsWith('../')) this.tree.outside.add(fixedFolderOf(pattern));
    return this.tree.paths.filter(matcherOf(pattern)).sort();
  }

  private eachInGroups(kind: string, visit: (element: XmlElement) => void): void {
    for (const { group, file } of this.groups) {
      this.enter(file);
      if (group.name !== kind || !this.applies(group)) continue;
      for (const element of childrenOf(group)) if (this.applies(element)) visit(element);
    }
  }

  private assign(metadata: Values, element: XmlElement): void {
    for (const each of childrenOf(element)) {
      const name = each.name.toLowerCase();
      if (!this.applies(each, metadata)) continue;
      // A list names itself to keep what it had.
      metadata.set(name, this.expand(each.text.trim(), new Map([[name, ''], ...metadata])));
    }
  }

  private define(element: XmlElement): void {
    const kind = element.name.toLowerCase();
    this.definitions.set(kind, this.definition(kind));
    this.assign(this.definition(kind), element);
  }

  private add(element: XmlElement): void {
    const kind = element.name.toLowerCase();
    const patterns = (attribute: string): string[] =>
      listOf(this.expand(element.attributes[attribute] ?? '')).map((each) => this.path(each));
    const among = (attribute: string): ((path: string) => boolean) => {
      const matchers = patterns(attribute).map(matcherOf);
      return (path) => matchers.some((matches) => matches(path));
    };
    const [isExcluded, isRemoved, isUpdated] = ['Exclude', 'Remove', 'Update'].map(among);
    for (const item of this.items.filter((each) => each.kind === kind)) {
      if (isUpdated(item.path)) this.assign(item.metadata, element);
      if (isRemoved(item.path)) item.metadata.set('excludedfrombuild', 'true');
    }
    for (const pattern of patterns('Include'))
      for (const path of this.matches(pattern).filter((each) => !isExcluded(each))) {
        const metadata = this.metadataOf(path, pattern);
        for (const [name, value] of this.definition(kind)) metadata.set(name, this.expand(value, metadata));
        this.assign(metadata, element);
        this.items.push({ kind, path, metadata });
      }
  }

  private metadataOf(path: string, pattern: string): Values {
    const fullpath = leavesRoot(path) && !path.startsWith('../') ? path : ROOT + path;
    const identity = pathUnder(this.folder, path) ?? fullpath;
    const beforeName = (whole: string): string => whole.slice(0, whole.length - nameOf(path).length);
    return new Map(
      Object.entries({
        identity,
        fullpath,
        filename: stemOf(path),
        extension: nameOf(path).slice(stemOf(path).length),
        rootdir: '',
        directory: beforeName(fullpath),
        relativedir: beforeName(identity),
        recursivedir: hasWildcard(pattern) ? beforeName(pathUnder(fixedFolderOf(pattern), path)!) : '',
      }),
    );
  }
}
