// A cell's shaders, and what the compiler knows of them as they stand.
import { programOf, type Texts } from '../../src/cell/cell';
import { gatherFiles } from '../../src/hlsl/includes';
import type { Analysis, ShaderText } from '../../src/hlsl/service-types';
import { analyze } from '../../src/hlsl/services';
import type { LiveCell } from '../cell/live-cell';

/** The editor's own reading of an edit waits this long, so that it does not hold up the new picture. */
export const PICTURE_FIRST_MS = 100;

export function reaches(from: string, file: string, files: Texts): boolean {
  return file in gatherFiles(from, files[from] ?? '', (path) => files[path]);
}

export function distinct<Item>(items: Item[], keyOf: (item: Item) => string): Item[] {
  return [...new Map(items.map((item) => [keyOf(item), item])).values()];
}

export class Shaders {
  readonly tabs: string[];
  /** The tabs that compile by themselves. Any other is a fragment, and is checked as part of what includes it. */
  readonly wholeTabs: string[];
  private known?: { texts: Texts; analyses: Map<string, Analysis> };

  constructor(readonly live: LiveCell) {
    const { cell } = live;
    const files = programOf(cell, cell.tabs).files!;
    this.tabs = Object.keys(cell.tabs).filter((name) => name !== cell.program);
    this.wholeTabs = this.tabs.filter((file) =>
      analyze({ file, files }).diagnostics.every(({ severity }) => severity !== 'error'),
    );
  }

  /** `text` is for an editor whose latest change the cell has not yet seen. */
  text(file: string, text = this.live.files[file]): ShaderText {
    return { file, files: { ...this.live.files, [file]: text } };
  }

  analysis(file: string): Analysis {
    const { texts } = this.live;
    if (this.known?.texts !== texts) this.known = { texts, analyses: new Map() };
    const { analyses } = this.known;
    if (!analyses.has(file)) analyses.set(file, analyze(this.text(file)));
    return analyses.get(file)!;
  }

  get analyses(): Analysis[] {
    return this.wholeTabs.map((file) => this.analysis(file));
  }

  anticipate(files: Texts): void {
    if (this.live.rerunAsYouType) void this.live.screen?.anticipate(files);
  }

  /** The listener runs once an edit has had time to reach the picture. */
  onChange(listener: () => void): void {
    let waiting: ReturnType<typeof setTimeout> | undefined;
    this.live.on('texts', () => {
      clearTimeout(waiting);
      waiting = setTimeout(listener, PICTURE_FIRST_MS);
    });
  }

  /** Whether the shaders work in linear light. Others write the bytes that the screen shows. */
  get linearColours(): boolean {
    const { texts, cell } = this.live;
    return Object.values({ ...texts, ...cell.includes }).some((text) => /srgb/i.test(text));
  }
}
