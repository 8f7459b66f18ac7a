import { expect, test } from 'vitest';
import pool from '../../bench/programs/pool.ts?raw';
import drawing from '../../bench/programs/two-hundred-calls.ts?raw';
import { ScriptRealm } from '../../src/sandbox/script-realm';
import { Recorder } from '../../src/sandbox/recorder';
import { Run } from '../../src/sandbox/run';
import { Transcripts } from '../../src/sandbox/transcripts';
import { Execution } from '../../src/schedule/execution';
import { reduced } from '../../src/schedule/reduction';
import { sampled } from '../../src/schedule/strategies';

// Its heap grows from run to run, so a snapshot that left any of it out would show.
const source =
  `${pool.replace('lock.unlock();', 'trail.push(String(part).repeat(3000) + performance.now() + Math.random()); lock.unlock();').replace(/ *drawScene.*/, '')}
output('', trail.map((each) => each.slice(2999)));`.replace('const lock', 'const trail = [], lock');

async function outcomes(guestOf) {
  const realm = await ScriptRealm.open(source);
  const guest = guestOf(realm);
  const seen = [];
  for await (const { schedule, world } of reduced(
    () => new Execution(new Run(guest, { source }, { frames: 2, recorder: new Recorder() })),
  )) {
    if (seen.push([schedule.join(''), world.failures, world.recorder.take(0).outputs]) === 150) break;
  }
  realm.dispose();
  return seen;
}

test('a search that remembers what the program did sees what one that reruns it sees', async () => {
  const rerun = await outcomes((realm) => realm);
  expect(new Set(rerun.map(([, , outputs]) => JSON.stringify(outputs))).size).toBeGreaterThan(5);
  expect(await outcomes((realm) => new Transcripts(realm))).toEqual(rerun);
});

test('calls that are read once and made in many runs do the same work in each', async () => {
  async function traces(guestOf) {
    const realm = await ScriptRealm.open(drawing);
    const guest = guestOf(realm);
    const options = () => ({ frames: 3, draws: true, sketch: true, recorder: new Recorder() });
    const seen = [];
    const start = () => new Execution(new Run(guest, { source: drawing }, options()));
    for await (const { world } of sampled(start, 50))
      if (seen.push(JSON.stringify([world.failures, world.recorder.take(0).trace])) === 8) break;
    realm.dispose();
    return seen;
  }
  const rerun = await traces((realm) => realm);
  expect(rerun[0]).toContain('"op":"draw"');
  expect(await traces((realm) => new Transcripts(realm))).toEqual(rerun);
});
