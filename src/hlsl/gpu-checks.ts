// What only running a shader can tell, so that a page with no GPU does not pass it off as checked.
import { type Entry, loadEntry } from './entry';
import { shapeOf } from './flow/loop-shape';
import { visitStatements } from './ir';
import type { ShaderSource } from './reflection';

/** Named by the rule that the back end would report. */
export type GpuCheck = 'GROUP_RACE' | 'SHADER_LOOP_LIMIT';

function checksOf({ usage }: Entry): GpuCheck[] {
  const checks: GpuCheck[] = [];
  if ([...usage.globals].some(({ storage }) => storage === 'groupshared')) checks.push('GROUP_RACE');
  for (const { body } of usage.functions) {
    visitStatements(body!, (stmt) => {
      if (stmt.kind === 'loop' && !shapeOf(stmt).values) checks.push('SHADER_LOOP_LIMIT');
    });
  }
  return checks;
}

const known = new WeakMap<ShaderSource, GpuCheck[]>();

export function gpuChecksFor(sources: ShaderSource[]): GpuCheck[] {
  const checks = sources.flatMap((source) => {
    if (!known.has(source)) {
      const { entry } = loadEntry(source);
      known.set(source, entry ? checksOf(entry) : []);
    }
    return known.get(source)!;
  });
  return [...new Set(checks)].sort();
}
