// `npm run bench [NAME…]` runs bench/NAME.bench.ts, or all of them.
import { withBaseline } from './baseline';
import { printFigures, type Benchmark } from './measure';

const benchmarks = new Map(
  Object.entries(import.meta.glob<Benchmark>('./*.bench.ts', { import: 'default' })).map(([path, load]) => [
    path.replace(/^\.\/|\.bench\.ts$/g, ''),
    load,
  ]),
);

const asked = process.argv.slice(2);
for (const name of asked.length > 0 ? asked : benchmarks.keys()) {
  const load = benchmarks.get(name);
  if (!load) {
    console.error(`No benchmark "${name}". There are: ${[...benchmarks.keys()].join(', ')}.`);
    process.exit(2);
  }
  console.log(`\n## ${name}\n`);
  const figures = await (await load())();
  const baseline = process.env.FENCELINE_BASELINE;
  printFigures(baseline ? withBaseline(figures, baseline, name) : figures);
}
// Dawn keeps the event loop alive.
process.exit(0);
