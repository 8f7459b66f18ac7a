export interface Figure {
  name: string;
  value: number;
  unit: string;
  atMost?: number;
  atLeast?: number;
}

/** The default export of a `*.bench.ts` file. */
export type Benchmark = () => Promise<Figure[]>;

export function median(samples: number[]): number {
  return samples.toSorted((a, b) => a - b)[samples.length >> 1];
}

export async function elapsedMs(action: () => unknown): Promise<number> {
  const start = performance.now();
  await action();
  return performance.now() - start;
}

/** The median time of `runs` calls, after as many to warm up. */
export async function medianMs(action: () => unknown, runs = 9): Promise<number> {
  const samples: number[] = [];
  for (let run = 0; run < 2 * runs; run++) samples.push(await elapsedMs(action));
  return median(samples.slice(runs));
}

function target({ value, atMost, atLeast }: Figure): string {
  if (atMost !== undefined) return `≤ ${atMost}${value > atMost ? ' (missed)' : ''}`;
  if (atLeast !== undefined) return `≥ ${atLeast}${value < atLeast ? ' (missed)' : ''}`;
  return '';
}

export function printFigures(figures: Figure[]): void {
  console.log('| Figure | Measured | Target |\n|---|---|---|');
  for (const figure of figures) {
    const value = figure.value.toLocaleString('en', { maximumSignificantDigits: 3 });
    console.log(`| ${figure.name} | ${value} ${figure.unit} | ${target(figure)} |`);
  }
}
