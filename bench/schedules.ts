// Runs one strategy of the search by itself.
import type { Program } from '../src/sandbox';
import { openRealm } from '../src/sandbox/open-realm';
import { Run } from '../src/sandbox/run';
import { Transcripts } from '../src/sandbox/transcripts';
import { Execution } from '../src/schedule/execution';
import { DEFAULT_FRAMES } from '../src/schedule/replay';
import { sampled, type Search, type Start } from '../src/schedule/strategies';
import { elapsedMs } from './measure';

export async function countSchedules(
  program: Program,
  frames: number,
  search: (start: Start) => Search,
  most: number,
): Promise<number> {
  const realm = await openRealm(program);
  if ('rule' in realm) throw new Error(realm.message);
  const transcripts = new Transcripts(realm);
  const runs = search(() => new Execution(new Run(transcripts, program, { frames })));
  let count = 0;
  while (count < most && !(await runs.next()).done) count++;
  realm.dispose();
  return count;
}

export async function schedulesASecond(program: Program, runs = 1000): Promise<number> {
  const sample = (): Promise<number> =>
    countSchedules(program, DEFAULT_FRAMES, (start) => sampled(start, 50), runs);
  await sample();
  return (1000 * runs) / (await elapsedMs(sample));
}
