import { expect, test } from 'vitest';
import { loadCell } from '../../src/cell/load';
import { openSession, type Session } from '../../src/sandbox';
import { stage } from './stage';

const cell = loadCell('pbr-playground');

/** The entry points that the next frame runs. */
function nextPasses(session: Session, entries: Map<number, string>): string[] {
  const { trace, findings } = session.advance({ ms: 10_000 });
  expect(findings).toEqual([]);
  const passes = new Set<string>();
  for (const command of trace) {
    if (command.op === 'createPipeline') {
      const { pipeline } = command;
      const { file, entry } = 'cs' in pipeline ? pipeline.cs : (pipeline.ps ?? pipeline.vs);
      entries.set(command.id, `${file} ${entry}`);
    }
    if (command.op === 'draw' || command.op === 'dispatch') passes.add(entries.get(command.pipeline)!);
  }
  return [...passes];
}

const CUBES = ['prefilter.hlsl FilterSpecular', 'prefilter.hlsl FilterDiffuse'];
const TABLE = ['prefilter.hlsl FillTable'];
const SHADOW = ['lit.hlsl VSShadow'];
const TONE = ['tone.hlsl PSMain'];
const SCENE = ['lit.hlsl PSMain', 'lit.hlsl PSSky', ...TONE];

test('a change redoes only the passes that depend on it, and a still scene draws nothing', async () => {
  const program = await stage(cell, cell.tabs, { size: [64, 36] });
  const session = await openSession(program, { strategy: { kind: 'timed' }, still: true, draws: true });
  const entries = new Map<number, string>();
  const files = { ...program.files };
  const afterInputs = (inputs: Record<string, number | number[]>) => {
    session.setInputs(inputs);
    return nextPasses(session, entries);
  };
  const afterEditing = (file: string) => {
    files[file] += '// edited\n';
    expect(session.swapShaders({ ...files })).toBe(true);
    return nextPasses(session, entries);
  };

  expect(nextPasses(session, entries)).toEqual([...CUBES, ...TABLE, ...SHADOW, ...SCENE]);
  expect(nextPasses(session, entries)).toEqual([]);
  expect(afterInputs({ stops: 1 })).toEqual(TONE);
  expect(afterInputs({ eye: [1, 2, -6] })).toEqual(SCENE);
  expect(afterInputs({ size: [32, 18] })).toEqual(SCENE);
  expect(afterInputs({ sunAngle: 10 })).toEqual([...SHADOW, ...SCENE]);
  expect(afterInputs({ rays: 8 })).toEqual([...CUBES, ...SCENE]);
  expect(afterEditing('tone.hlsl')).toEqual(TONE);
  expect(afterEditing('lit.hlsl')).toEqual([...SHADOW, ...SCENE]);
  expect(afterEditing('brdf.hlsl')).toEqual([...TABLE, ...SCENE]);
  expect(afterEditing('prefilter.hlsl')).toEqual([...CUBES, ...TABLE, ...SCENE]);
  session.close();
});
