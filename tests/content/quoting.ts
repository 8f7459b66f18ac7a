// Runs a cell as a reader would, for tests that hold a chapter's prose to its cells.
import { readFileSync } from 'node:fs';
import { History } from '../../src/run/history';
import { loadCell } from '../../src/cell/load';
import { frameStatistics } from '../../src/run/readings';
import { variantOf } from '../../src/cell/variant';
import { checkProgram, openSession } from '../../src/sandbox';

export const prose = (slug) => readFileSync(`content/chapters/${slug}/index.mdx`, 'utf8');
export const ms = (time) => `${time.toFixed(1)} ms`;

export async function run(
  id,
  { misuse = undefined, inputs = {}, gpuSpeed = undefined, edit = String, time = 400 } = {},
) {
  const cell = loadCell(id);
  const program = await variantOf(cell, misuse, 64);
  const session = await openSession(
    { ...program, source: edit(program.source), inputs: { ...program.inputs, ...inputs } },
    { strategy: { kind: 'timed' }, gpuSpeed: gpuSpeed ?? cell.gpuSpeed },
  );
  const batch = session.advance({ ms: time });
  session.close();
  const history = new History();
  history.add(batch.events, batch.time);
  return {
    ...batch,
    ...frameStatistics(history, batch.actors),
    rules: batch.findings.map(({ rule }) => rule),
    collision: batch.events.find((event) => event.kind === 'collision'),
  };
}

export async function search(id, misuse = undefined, edit = String) {
  const cell = loadCell(id);
  const program = await variantOf(cell, misuse, 64);
  const report = await checkProgram({ ...program, source: edit(program.source) }, cell.check);
  return { ...report, rules: report.findings.map(({ rule }) => rule) };
}
