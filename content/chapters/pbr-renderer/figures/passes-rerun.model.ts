import { makeAssets } from '../../../../src/cell/assets';
import { defaultInputs, programOf } from '../../../../src/cell/cell';
import { loadCell } from '../../../../src/cell/load';
import { openSession } from '../../../../src/sandbox';

export type Pass = 'cubes' | 'table' | 'shadow' | 'scene' | 'tone';

/** The draws or dispatches of each pass that ran: in the first frame, and then after each change. */
export type Measured = Partial<Record<Pass, number>>[];

const CHANGES: Record<string, number | number[]>[] = [
  {},
  { sunAngle: 10 },
  { eye: [1, 2, -6] },
  { stops: 1 },
];

function passOf(file: string, entry: string): Pass {
  if (file === 'tone.hlsl') return 'tone';
  if (file === 'prefilter.hlsl') return entry === 'FillTable' ? 'table' : 'cubes';
  return entry === 'VSShadow' ? 'shadow' : 'scene';
}

export default async function measure(): Promise<Measured> {
  const cell = loadCell('pbr-playground');
  const inputs = { ...defaultInputs(cell, true), size: [64, 36] };
  const program = {
    ...programOf(cell, cell.tabs, inputs),
    assets: await makeAssets(cell),
  };
  const session = await openSession(program, {
    strategy: { kind: 'timed' },
    still: true,
    draws: true,
  });
  const passes = new Map<number, Pass>();
  const frames = CHANGES.map((change) => {
    session.setInputs(change);
    const counts: Measured[0] = {};
    for (const command of session.advance({ ms: 10_000 }).trace) {
      if (command.op === 'createPipeline') {
        const { pipeline } = command;
        const { file, entry } = 'cs' in pipeline ? pipeline.cs : (pipeline.ps ?? pipeline.vs);
        passes.set(command.id, passOf(file, entry));
      } else if (command.op === 'draw' || command.op === 'dispatch') {
        const pass = passes.get(command.pipeline)!;
        counts[pass] = (counts[pass] ?? 0) + 1;
      }
    }
    return counts;
  });
  session.close();
  return frames;
}
