import * as fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Sandbox } from '../../src/sandbox/client';
import { LONGEST_SILENCE_S, WorkerClient } from '../../src/worker/client';
import { until, workersServing } from './support';

const SILENCE_MS = 1000 * LONGEST_SILENCE_S;

function setUp({ stateful = false, prepare = undefined } = {}) {
  const asked: string[] = [];
  const api = {
    async do(job: string) {
      asked.push(job);
      if (job === 'throw') throw new RangeError('No such mesh.');
      return job === 'hang' || job === 'crash' ? new Promise(() => undefined) : job;
    },
    async thrice(tell: (count: number) => Promise<number>) {
      return [await tell(1), await tell(2), await tell(3)];
    },
  };
  const { start, started } = workersServing(api, prepare);
  const client = new WorkerClient<typeof api>({ subject: 'The cook', start, stateful });
  const ask = (job: string) => client.call((api) => api.do(job)).catch((error) => error.kind ?? error.name);
  return { client, ask, asked, started };
}

test('it starts at the first call, and keeps its worker however long it is idle', async () => {
  const { ask, started } = setUp();
  expect(started).toEqual([]);
  expect(await ask('one')).toBe('one');
  vi.runAllTimers();
  expect(await ask('two')).toBe('two');
  expect(started).toMatchObject([{ ended: false }]);
});

test('a worker that cannot load says so, and the next call tries again', async () => {
  const prepare = vi.fn().mockRejectedValueOnce(new Error('Offline'));
  const { client, ask, started } = setUp({ prepare });
  await expect(client.call((api) => api.do('one'))).rejects.toThrow(
    'The cook could not be loaded (Offline).',
  );
  const second = ask('two');
  started[1].crash('');
  expect([await second, await ask('three')]).toEqual(['unloaded', 'three']);
});

test('a slow download is no silence, but it has a limit too', async () => {
  const { ask, started } = setUp({ prepare: () => new Promise(() => undefined) });
  const outcome = ask('one');
  vi.advanceTimersByTime(2 * SILENCE_MS);
  expect(started[0].ended).toBe(false);
  vi.runAllTimers();
  expect(await outcome).toBe('unloaded');
});

test('a call that keeps calling back may take any time', async () => {
  const { client } = setUp();
  const slowly = (count: number) => (vi.advanceTimersByTime(SILENCE_MS - 1), -count);
  expect(await client.call((api, lend) => api.thrice(lend(slowly)))).toEqual([-1, -2, -3]);
});

test.each(['loading', 'working'])(
  'cancelling while it is %s fails all that is out, and no later call',
  async (stage) => {
    const { client, ask, asked, started } = setUp();
    const out = [ask('hang'), ask('waits')];
    if (stage === 'working') await until(() => asked.length > 0);
    client.cancel();
    const later = ask('later');
    started[0].crash('SIGKILL');
    expect(await Promise.all([...out, later])).toEqual(['AbortError', 'AbortError', 'later']);
    expect(started).toMatchObject([{ ended: true }, { ended: false }]);
  },
);

test('calls go in order, and a failure takes those behind it only if they build on it', async () => {
  const FAILURES = { throw: 'RangeError', hang: 'silent', crash: 'crashed' };
  const jobs = fc.array(fc.constantFrom('a', 'b', ...Object.keys(FAILURES)), { maxLength: 6 });
  const property = fc.asyncProperty(jobs, fc.boolean(), async (jobs, stateful) => {
    const { client, ask, asked, started } = setUp({ stateful });
    const outcomes = Promise.all(jobs.map(ask));
    const first = jobs.findIndex((job) => job in FAILURES);
    const reached = stateful && first >= 0 ? jobs.slice(0, first + 1) : jobs;
    for (const [index, job] of reached.entries()) {
      await until(() => asked.length > index);
      if (job === 'hang') vi.advanceTimersByTime(SILENCE_MS);
      if (job === 'crash') started.at(-1).crash('SIGSEGV');
    }
    const deciding = jobs.map((_, index) => reached[index] ?? jobs[first]);
    expect(await outcomes).toEqual(deciding.map((job) => FAILURES[job] ?? job));
    expect(asked).toEqual(reached);
    expect(started.filter(({ ended }) => ended)).toHaveLength(
      reached.filter((job) => job in FAILURES).length,
    );
    client.cancel();
  });
  await fc.assert(property, { seed: 1 });
});

test("a sandbox's loss is a finding until a program is opened again", async () => {
  const advance = vi
    .fn()
    .mockReturnValueOnce(new Promise(() => undefined))
    .mockReturnValue({ status: 'ended' });
  const { start, started } = workersServing({ open: () => undefined, advance });
  vi.stubGlobal('Worker', function () {
    const { endpoint, end } = start(() => undefined);
    return Object.assign(endpoint, { terminate: end });
  });
  onTestFinished(() => void vi.unstubAllGlobals());
  const sandbox = new Sandbox();
  const open = () => sandbox.open({ source: '' }, { strategy: { kind: 'timed' } });
  await open();
  const stuck = sandbox.advance();
  await until(() => advance.mock.calls.length > 0);
  vi.advanceTimersByTime(SILENCE_MS);
  const lost = { status: 'failed', findings: [{ rule: 'NOT_JUDGED', severity: 'warning', fatal: true }] };
  expect([await stuck, await sandbox.advance()]).toMatchObject([lost, lost]);
  expect(started).toHaveLength(1);
  await open();
  expect(await sandbox.advance()).toEqual({ status: 'ended' });
});
