// A program may keep a pass's result for many frames. While that result and the pass's inputs are untouched, the
// pass can be run again on what the resources hold now, and computes what it computed then.
import type { TraceCommand } from '../d3d12/trace';
import { resourcesOf } from './footprint';
import type { Entry, Journal } from './journal';
import type { Pipeline } from './pipelines';

function isRepeatable(
  { command, serial }: Entry,
  journal: Journal,
  pipelines: Map<number, Pipeline>,
): boolean {
  const isUntouched = (id: number): boolean => (journal.lastChanges.get(id)?.serial ?? Infinity) < serial;
  if (!resourcesOf(command).reads.every(isUntouched)) return false;
  if (!('pipeline' in command) || command.op === 'createPipeline') return true;
  const registers = pipelines.get(command.pipeline)?.registers;
  return registers?.every(({ registerClass, reads }) => registerClass !== 'u' || !reads) ?? false;
}

/** The passes from before `start` whose results `commands` read, at first hand or through one another. */
export function earlierPasses(
  journal: Journal,
  start: number,
  commands: TraceCommand[],
  pipelines: Map<number, Pipeline>,
): TraceCommand[] {
  const { lastChanges } = journal;
  const frames = new Set([...lastChanges.values()].map(({ frame }) => frame));
  const entries = [...frames].flatMap((frame) => frame ?? []).filter(({ serial }) => serial < start);
  const needed = new Set(commands.flatMap((command) => resourcesOf(command).reads));
  /** The targets of the draws that are kept, with the frame of each. */
  const attached = new Map<number, Entry[]>();
  /** Targets that would lack a draw. */
  const spoilt = new Set<number>();

  const kept = entries
    .sort((a, b) => b.serial - a.serial)
    .filter((entry) => {
      const { command, frame } = entry;
      const { reads, changes } = resourcesOf(command);
      const stands = (id: number): boolean => {
        const last = lastChanges.get(id);
        return needed.has(id) && last?.frame === frame && last.serial < start;
      };
      const isDraw = command.op === 'draw';
      const prepares = isDraw ? !command.targets.some(Boolean) : command.op.startsWith('clear');
      const isUpload = 'from' in command && !reads.some((id) => lastChanges.get(id)?.frame);
      if (isUpload || !changes.some(prepares ? (id) => attached.get(id) === frame : stands)) return false;
      if (!isRepeatable(entry, journal, pipelines)) {
        if (isDraw) changes.forEach((id) => spoilt.add(id));
        return false;
      }
      for (const id of reads) needed.add(id);
      if (isDraw) for (const id of changes) attached.set(id, frame);
      return true;
    });
  return kept
    .map(({ command }) => command)
    .filter((command) => !resourcesOf(command).changes.some((id) => spoilt.has(id)))
    .reverse();
}
