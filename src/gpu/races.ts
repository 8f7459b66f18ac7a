// Finds a missing group barrier by running single groups with every groupshared access stamped, so that it
// shows even on hardware where the threads happen to keep in step.
import type { Dispatch } from '../d3d12/trace';
import type { Triple } from './dispatch';
import type { Engine } from './engine';
import { runInstrumented } from './instrumented';
import type { Problem } from './problems';

/** `engine` must be a fork. The last group is tried as well as the first: a ragged end takes other branches. */
export async function findRaces(engine: Engine, command: Dispatch): Promise<Problem[]> {
  const last = command.groups.map((count) => count - 1) as Triple;
  const groups: Triple[] = last.some(Boolean) ? [[0, 0, 0], last] : [last];
  const problems: Problem[] = [];
  for (const group of groups) {
    const probe = { instrument: { kind: 'races' } as const, at: [...group] as Triple, group };
    const report = await runInstrumented(engine, command, probe);
    for (const { first, second, message, fix } of report?.races ?? []) {
      const related = [{ file: second.file, line: second.line }];
      problems.push({
        rule: 'GROUP_RACE',
        severity: 'error',
        message,
        fix,
        file: first.file,
        line: first.line,
        related,
      });
    }
  }
  return problems;
}
