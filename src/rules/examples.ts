// A rule's failing and fixed program, from content/rules/<RULE>/, as two cells.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { structuredPatch, type StructuredPatchHunk } from 'diff';
import { defineCell, type Cell } from '../book/cell';
import { readCell } from '../book/load';
import { CAPABILITIES_FOR } from '../d3d12/rules';
import { ruleSlug } from '../site/href';
import type { RulePage } from './pages';

const CONTEXT_LINES = 2;
const TITLES = { failing: 'The failing program', fixed: 'The fixed program' };

export interface Examples {
  failing: Cell;
  fixed: Cell;
  /** They have cell files, and so pages of their own to embed. */
  listed: boolean;
  /** The lines that differ, with their neighbours. */
  diff: string;
}

function cellOf({ name, views }: RulePage, which: keyof typeof TITLES): Cell {
  const folder = `content/rules/${name}`;
  const read = (file: string): string => readFileSync(`${folder}/${file}`, 'utf8');
  const shaders = readdirSync(folder).filter((file) => file.endsWith('.hlsl'));
  return defineCell({
    id: `${ruleSlug(name)}-${which}`,
    title: TITLES[which],
    tabs: {
      'program.ts': read(`${which}.ts`),
      ...Object.fromEntries(shaders.map((file) => [file, read(file)])),
    },
    views,
    capabilities: CAPABILITIES_FOR[name] ?? {},
    expect: which === 'failing' ? name : undefined,
  });
}

/** A cell opens at the first match of a text, and all that follows a line can match only there. */
function openAt(cell: Cell, tab: string, { oldStart, lines }: StructuredPatchHunk): Cell {
  const differs = oldStart - 1 + lines.findIndex((line) => !line.startsWith(' '));
  const all = cell.tabs[tab].trimEnd().split('\n');
  const from = Math.min(differs, all.length - CONTEXT_LINES);
  return { ...cell, show: { tab, at: all.slice(from).join('\n') } };
}

/** A rule whose cells need a picture or an edit has two cell files. Others have only their programs. */
export function examplesOf(page: RulePage): Examples | undefined {
  const folder = `content/rules/${page.name}`;
  if (!existsSync(folder)) return undefined;
  const fileOf = (which: string): string => `${folder}/${ruleSlug(page.name)}-${which}.cell.yaml`;
  const listed = existsSync(fileOf('failing'));
  const [failing, fixed] = (['failing', 'fixed'] as const).map((which) =>
    listed ? readCell(fileOf(which)) : cellOf(page, which),
  );

  // The two programs' tabs may differ in name.
  const [before, after] = [failing, fixed].map(({ tabs }) => Object.entries(tabs));
  const index = before.findIndex(([, text], at) => text !== after[at][1]);
  const { hunks } = structuredPatch('', '', before[index][1], after[index][1], '', '', {
    context: CONTEXT_LINES,
  });
  return {
    failing: openAt(failing, before[index][0], hunks[0]),
    fixed: openAt(fixed, after[index][0], hunks[0]),
    listed,
    diff: hunks
      .map(({ lines }) => lines.map((line) => `${line[0]} ${line.slice(1)}`).join('\n'))
      .join('\n  …\n'),
  };
}
