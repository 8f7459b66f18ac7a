// A schedule as text: `2-5-12.14-a7b2a` is version 2, five frames, accesses on lines 12 and 14 as
// choice points, then seven steps of actor 0, two of actor 1 and one of actor 0.
import type { ActorId } from './clock';

const LETTERS = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';
const FORMAT = /^([12])-(\d{1,4})-([\d.]{0,1000})-((?:[a-zA-Z]\d{0,5})*)$/;

export const MAX_CHOICES = 20_000;
export const MAX_ACTORS = LETTERS.length;
export const REPLAY_VERSION = 2;
/** More than the frames that any of the book's programs keeps in flight. */
export const DEFAULT_FRAMES = 5;

export interface Replay {
  /** It says which calls and accesses are choice points. */
  version: number;
  frames: number;
  racyLines: number[];
  schedule: ActorId[];
}

export function encodeReplay({ version, frames, racyLines, schedule }: Replay): string {
  const letters = schedule.map((actor) => LETTERS[actor]).join('');
  const runs = letters.replace(/(.)\1+/g, (run, letter: string) => letter + run.length);
  return `${version}-${frames}-${racyLines.join('.')}-${runs}`;
}

/** Undefined for text that is no replay string. */
export function decodeReplay(text: string): Replay | undefined {
  const [, version, frames, lines, runs] = (text.length <= 2 * MAX_CHOICES && FORMAT.exec(text)) || [];
  if (runs === undefined) return undefined;
  const schedule: ActorId[] = [];
  for (const [, letter, count] of runs.matchAll(/(\D)(\d*)/g)) {
    const steps = Number(count || 1);
    if (schedule.length + steps > MAX_CHOICES) return undefined;
    schedule.push(...Array<ActorId>(steps).fill(LETTERS.indexOf(letter)));
  }
  return {
    version: Number(version),
    frames: Number(frames),
    racyLines: lines.split('.').filter(Boolean).map(Number),
    schedule,
  };
}
