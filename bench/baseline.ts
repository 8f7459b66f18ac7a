// Runs a benchmark in another checkout, such as that of the last release, to compare with.
import { execFileSync } from 'node:child_process';
import type { Figure } from './measure';

/** What is in brackets depends on the result. */
function keyOf(name: string): string {
  return name.replace(/ \(.*\)/, '');
}

export function withBaseline(figures: Figure[], checkout: string, benchmark: string): Figure[] {
  const table = execFileSync('node', ['scripts/run.mjs', 'bench', benchmark], {
    cwd: checkout,
    env: { ...process.env, FENCELINE_BASELINE: '', INIT_CWD: checkout },
    encoding: 'utf8',
  });
  const rows = [...table.matchAll(/^\| (.+?) \| ([\d,.]+) /gm)];
  return figures.flatMap((figure) => {
    const [, name, text] = rows.find(([, name]) => keyOf(name) === keyOf(figure.name)) ?? [];
    if (!name) return figure;
    const ratio = figure.value / Number(text.replaceAll(',', ''));
    return [
      figure,
      { name: `… over the baseline's ${text}${/ \(.*\)/.exec(name) ?? ''}`, value: ratio, unit: '×' },
    ];
  });
}
