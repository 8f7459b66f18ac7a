// A schedule as text: `1-5-12.14-a7b2a` is version 1, five frames, accesses on lines 12 and 14 as
// choice points, then seven steps of actor 0, two of actor 1 and one of actor 0.
import type { ActorId } from './clock';

const LETTERS = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';
const FORMAT = /^1-(\d{1,4})-([\d.]{0,1000})-((?:[a-zA-Z]\d{0,5})*)$/;
const MAX_STEPS = 20_000;

export const MAX_ACTORS = LETTERS.length;

export interface Replay {
  frames: number;
  racyLines: number[];
  schedule: ActorId[];
}

export function encodeReplay({ frames, racyLines, schedule }: Replay): string {
  const letters = schedule.map((actor) => LETTERS[actor]).join('');
  const runs = letters.replace(/(.)\1+/g, (run, letter: string) => letter + run.length);
  return `1-${frames}-${racyLines.join('.')}-${runs}`;
}

/** Undefined for text that is no replay string. */
export function decodeReplay(text: string): Replay | undefined {
  const [, frames, lines, runs] = (text.length <= 2 * MAX_STEPS && FORMAT.exec(text)) || [];
  if (runs === undefined) return undefined;
  const schedule: ActorId[] = [];
  for (const [, letter, count] of runs.matchAll(/(\D)(\d*)/g)) {
    const steps = Number(count || 1);
    if (schedule.length + steps > MAX_STEPS) return undefined;
    schedule.push(...Array<ActorId>(steps).fill(LETTERS.indexOf(letter)));
  }
  return { frames: Number(frames), racyLines: lines.split('.').filter(Boolean).map(Number), schedule };
}
