import type { Cell } from '../src/cell/cell';
import { listCells, readCell } from '../src/cell/load';
import { variantOf } from '../src/cell/variant';
import { checkProgram } from '../src/sandbox';
import { reduced } from '../src/schedule/reduction';
import { depthFirst } from '../src/schedule/strategies';
import { elapsedMs, median, type Figure } from './measure';
import pool from './programs/pool.ts?raw';
import twoHundredCalls from './programs/two-hundred-calls.ts?raw';
import { countSchedules, schedulesASecond } from './schedules';

const WIDTH = 128;
/** Plain search is stopped at this multiple of the reduced search's schedules, so a saving is a lower bound. */
const LARGEST_SAVING = 30;
const MOST_REDUCED = 100;

/** Misuses that only the GPU or the eye can notice are left out. */
async function misuseTimes(cells: Cell[]): Promise<{ name: string; ms: number }[]> {
  const times = [];
  for (const cell of cells) {
    for (const { id, rule } of cell.misuses) {
      if (/^(none|GROUP_RACE|SHADER_LOOP_LIMIT)$/.test(rule)) continue;
      const program = await variantOf(cell, id, WIDTH);
      times.push({ name: `${cell.id}, ${id}`, ms: await elapsedMs(() => checkProgram(program, cell.check)) });
    }
  }
  return times.toSorted((a, b) => b.ms - a.ms);
}

/** Over two frames of each program with a timeline that has more than one order. */
async function savings(cells: Cell[]): Promise<number[]> {
  const ratios = [];
  for (const cell of cells.filter(({ views, expect }) => views.includes('timeline') && !expect)) {
    const program = await variantOf(cell, undefined, WIDTH);
    const few = await countSchedules(program, 2, reduced, MOST_REDUCED);
    if (few < MOST_REDUCED)
      ratios.push((await countSchedules(program, 2, depthFirst, few * LARGEST_SAVING)) / few);
  }
  return ratios;
}

export default async function (): Promise<Figure[]> {
  const cells = [...listCells(['chapters/']).values()].map(readCell);
  const rate = await schedulesASecond({ source: twoHundredCalls });
  let coverage = '';
  const poolMs = await elapsedMs(async () => {
    const report = await checkProgram({ source: pool }, { frames: 3 });
    if (report.verdict !== 'pass') throw new Error(report.findings[0].message);
    coverage = `${report.coverage}, ${report.schedules} schedules`;
  });
  const times = await misuseTimes(cells);
  const ratios = await savings(cells);
  return [
    { name: 'A 200-call program', value: rate, unit: 'schedules a second', atLeast: 500 },
    {
      name: `A correct pool, 3 threads × 3 frames (${coverage})`,
      value: poolMs / 1000,
      unit: 's',
      atMost: 5,
    },
    {
      name: `Finding a misuse: median of ${times.length}`,
      value: median(times.map(({ ms }) => ms)),
      unit: 'ms',
    },
    { name: `Finding a misuse: slowest (${times[0].name})`, value: times[0].ms, unit: 'ms', atMost: 1000 },
    {
      name: `Plain search over reduced, counted up to ${LARGEST_SAVING}: median of ${ratios.length} programs`,
      value: median(ratios),
      unit: '× schedules',
      atLeast: 10,
    },
    { name: 'The same: least', value: Math.min(...ratios), unit: '× schedules' },
  ];
}
