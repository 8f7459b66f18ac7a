import { expect, test, vi } from 'vitest';
import { BuildQueue, GRACE_S, IDLE_S, TOO_LITTLE_MEMORY } from '../../src/cpp/build-queue';
import { LONGEST_FILE_S } from '../../src/cpp/stopped';
import { until, workersServing } from '../worker/support';

/** A stand-in for the compiler does as a program's text says. */
function setUp() {
  const asked: string[] = [];
  let release: () => void;
  async function compile({ source }, tell) {
    await tell(
      source === 'stall'
        ? { stage: 'download', bytes: 1, total: 9 }
        : { stage: 'compile', file: 'b.cpp', done: 1, total: 2 },
    );
    asked.push(source);
    if (source === 'huge') throw new RangeError('WebAssembly.instantiate(): Out of memory');
    if (source === 'slow' || source === 'stall') await new Promise<void>((resolve) => (release = resolve));
    return { diagnostics: [], compiled: [source] };
  }
  const { start, started } = workersServing(compile);
  const queue = new BuildQueue(start);
  const build = (source: string, signal?: AbortSignal) =>
    queue.build({ source, cpp: { main: 'a.cpp' } }, undefined, signal);
  return { build, asked, started, release: () => release() };
}

test('a build that is given up while it waits is never made, and the others are made in order', async () => {
  const { build, asked, release, started } = setUp();
  const edit = new AbortController();
  const [first, second, third] = [build('slow'), build('stale', edit.signal), build('latest')];
  await until(() => asked.length > 0);
  edit.abort();
  await expect(second).rejects.toMatchObject({ name: 'AbortError' });
  release();
  expect((await Promise.all([first, third])).map(({ compiled }) => compiled)).toEqual([['slow'], ['latest']]);
  expect(asked).toEqual(['slow', 'latest']);
  expect(started).toHaveLength(1);
});

test('a compile that runs away is an error in its file, and the next build gets a new compiler', async () => {
  const { build, asked, started } = setUp();
  const [runaway, next] = [build('slow'), build('next')];
  await until(() => asked.length > 0);
  vi.advanceTimersByTime(1000 * LONGEST_FILE_S - 1);
  expect(started[0].ended).toBe(false);
  vi.advanceTimersByTime(1);
  expect(await runaway).toMatchObject({
    timedOut: true,
    diagnostics: [{ file: 'b.cpp', severity: 'error', message: expect.stringContaining('over 60 seconds') }],
  });
  expect((await next).compiled).toEqual(['next']);
  expect(started.map(({ ended }) => ended)).toEqual([true, false]);
});

test('a download that stalls is not blamed on the program', async () => {
  const { build, asked } = setUp();
  const stalled = build('stall');
  await until(() => asked.length > 0);
  vi.advanceTimersByTime(1000 * LONGEST_FILE_S);
  await expect(stalled).rejects.toThrow('The C++ compiler gave no answer');
});

test('a runaway that has been edited since holds up the edit only briefly', async () => {
  const { build, asked } = setUp();
  const edit = new AbortController();
  const runaway = build('slow', edit.signal).catch(({ name }) => name);
  await until(() => asked.length > 0);
  edit.abort();
  const mended = build('mended');
  vi.advanceTimersByTime(1000 * GRACE_S);
  expect([await runaway, (await mended).compiled]).toEqual(['AbortError', ['mended']]);
});

test('an idle compiler gives its memory back, and a lack of memory is named', async () => {
  const { build, started } = setUp();
  await build('one');
  vi.advanceTimersByTime(1000 * IDLE_S - 1);
  await build('two');
  vi.advanceTimersByTime(1000 * IDLE_S - 1);
  expect(started).toMatchObject([{ ended: false }]);
  vi.advanceTimersByTime(1);
  expect(started).toMatchObject([{ ended: true }]);
  await expect(build('huge')).rejects.toThrow(TOO_LITTLE_MEMORY);
});
