// The chapters on commands quote their cells. These tests take each figure from a run, and look for it in the prose.
import { describe, expect, test } from 'vitest';
import headStart from '../../content/chapters/command-allocators/figures/head-start.model';
import lifetimes from '../../content/chapters/command-allocators/figures/two-lifetimes.model';
import { queueOf, stretchesOf, verdictAt } from '../../content/chapters/fences/figures/parts/queue';
import listStates from '../../content/chapters/record-and-execute/figures/list-states.model';
import { loadCell } from '../../src/cell/load';
import { ms, prose, run, search } from './quoting';

/** `present` keeps these for itself. */
const PRESENTER = { allocators: 4 };

const percent = (share) => `${Math.round(100 * share)}%`;
const row = (...cells) => `| ${cells.join(' | ')} |`;

test('record and execute gives the times of one frame', async () => {
  const text = prose('record-and-execute');
  const { log, events } = await run('one-frame');
  expect(log).toHaveLength(3);
  for (const line of log) expect(text).toContain(line.text.split(':')[0]);
  const slots = events.flatMap((event) => (event.kind === 'slots' ? event.to : []));
  expect(text).toContain(`up to ${Math.max(...slots)} commands`);
});

test('the quoted times hold on a large screen too', async () => {
  const small = await run('one-frame');
  const large = await run('one-frame', { inputs: { size: [1600, 900] } });
  expect(large.log).toEqual(small.log);
});

describe('command allocators', () => {
  const text = prose('command-allocators');

  test('gives the time and place of the collision', async () => {
    const { collision } = await run('collision', { misuse: 'no-wait', time: 20 });
    expect(text).toContain(`At ${ms(collision.time)}, in slot ${collision.slot}`);
    const again = await run('allocator-ring', { misuse: 'too-few', time: 20 });
    expect(again.collision.slot).toBe(collision.slot);
  });

  test('the collision runs commands of a frame that is never submitted', async () => {
    const { collision, statistics, status } = await run('collision', { misuse: 'no-wait' });
    expect([status, statistics.presents, collision.found.frame]).toEqual(['ended', 1, 2]);
  });

  test('gives the growth of an allocator that is never reset', async () => {
    const { statistics } = await run('never-reset', { misuse: 'no-reset' });
    const hundreds = Math.round(statistics.allocatorRecords / statistics.presents / 100);
    expect(text).toContain(`adds about ${hundreds}00 commands`);
  });

  test('gives the frame times', async () => {
    expect(text).toContain(`A frame takes ${ms((await run('early-reset')).frameTime)}`);
    expect(text).toContain(`a frame takes ${ms((await run('allocator-ring')).frameTime)}`);
  });

  test.each([
    [4, false],
    [1.4, false],
    [1.3, true],
  ])('a GPU at speed %f is reported, and collides: %s', async (gpuSpeed, collides) => {
    const { rules, collision } = await run('lucky-gpu', { misuse: 'no-wait', gpuSpeed });
    expect([rules, Boolean(collision)]).toEqual([['COMMAND_ALLOCATOR_SYNC'], collides]);
  });
});

describe('fences', () => {
  const text = prose('fences');

  test.each([1, 2, 3])('has the row for %i frames in flight', async (frames) => {
    const { frameTime, latency, cpuIdle, gpuIdle } = await run('uneven-frames', { inputs: { frames } });
    expect(text).toContain(row(frames, ms(frameTime), ms(latency), percent(cpuIdle), percent(gpuIdle)));
  });

  test('gives the latencies of a fast GPU and of a late wait', async () => {
    const fast = await run('uneven-frames', { inputs: { frames: 3 }, gpuSpeed: 2 });
    expect(text).toContain(`a latency of ${ms(fast.latency)}`);
    expect(text).toContain(`its latency was ${ms((await run('allocator-ring')).latency)}`);
  });

  test('gives the cost of uneven frames', async () => {
    const two = await run('uneven-frames', { inputs: { late: 9 } });
    expect(text).toContain(
      `${percent(two.gpuIdle)} of the time, and the average frame takes ${ms(two.frameTime)}`,
    );
    const three = await run('uneven-frames', { inputs: { frames: 3, late: 9 } });
    expect(text).toContain(`back to ${ms(three.frameTime)}`);
  });

  test('polling for equality lasts until the slow frame', async () => {
    const { rules, statistics } = await run('endless-waits', { misuse: 'equality', time: 2000 });
    expect(rules).toEqual(['ENDLESS_POLL']);
    expect(text).toContain(`for ${statistics.presents} frames`);
    expect((await search('endless-waits')).coverage).toBe('exhaustive');
  });
});

describe('multithreaded recording', () => {
  test.each([
    ['Open', 'COMMAND_ALLOCATOR_CANNOT_RESET'],
    ['Closed', 'COMMAND_ALLOCATOR_RESET'],
    ['Running', 'COMMAND_ALLOCATOR_SYNC'],
    ['Not begun', 'CORRUPTED_MULTITHREADING'],
  ])('a helper that finds the list "%s" gives %s', async (moment, rule) => {
    const [{ options }] = loadCell('four-outcomes').controls;
    const inputs = { delay: options.find(({ label }) => label === moment).value };
    const { rules, collision } = await run('four-outcomes', { misuse: 'shared', inputs, time: 30 });
    expect(rules).toContain(rule);
    expect(Boolean(collision)).toBe(moment === 'Running');
  });

  test('lists submitted out of order raise nothing, and cannot flash three times a second', async () => {
    const { rules, frameTime } = await run('submission-order', {
      misuse: 'own-submit',
      gpuSpeed: 8,
      time: 150,
    });
    expect(rules).toEqual([]);
    expect((1000 * loadCell('submission-order').pace) / frameTime).toBeLessThan(5);
  });

  test.each([2, 3])('the pool grows to three allocators for each of %i frames', async (frames) => {
    const { statistics } = await run('tagged-pool', { inputs: { frames } });
    expect(statistics.allocators - PRESENTER.allocators).toBe(3 * frames);
  });

  test('the published pool runs silently, frees too early, and can hang', async () => {
    expect((await run('published-pool', { time: 1000 })).rules).toEqual([]);
    expect((await run('published-pool', { misuse: 'newest-first' })).rules).toEqual([
      'COMMAND_ALLOCATOR_SYNC',
    ]);
    expect((await search('published-pool')).rules).toEqual(['DEADLOCK']);
  });

  test('a third worker uses up the spare allocators that hide the fault', async () => {
    const edit = (source) => source.replace('[0, 1]', '[0, 1, 2]');
    expect((await run('published-pool', { edit })).rules).toEqual(['COMMAND_ALLOCATOR_SYNC']);
  });

  test('the repaired pool passes every schedule', async () => {
    expect(await search('shared-fence')).toMatchObject({ verdict: 'pass', coverage: 'exhaustive' });
  });
});

describe('the words in figures agree with the model', () => {
  test('the CPU no longer passes the GPU from 1.4 times its speed', async () => {
    expect((await headStart()).map(({ collision }) => Boolean(collision))).toEqual([
      ...Array(4).fill(true),
      ...Array(7).fill(false),
    ]);
  });

  test('a list is free one stage before its allocator', async () => {
    expect(await lifetimes()).toEqual([
      ['COMMAND_LIST_OPEN', 'EXECUTECOMMANDLISTS_OPENCOMMANDLIST', '', ''],
      ['COMMAND_ALLOCATOR_CANNOT_RESET', 'COMMAND_ALLOCATOR_RESET', 'COMMAND_ALLOCATOR_SYNC', ''],
    ]);
  });

  test('each state of a list allows two of the four calls', async () => {
    expect(await listStates()).toEqual([
      ['COMMAND_LIST_OPEN', '', '', 'EXECUTECOMMANDLISTS_OPENCOMMANDLIST'],
      ['', 'COMMAND_LIST_CLOSED', 'COMMAND_LIST_CLOSED', ''],
    ]);
  });
});

test.each([
  ['F1 S1', { value: 1 }, 'blocks safe'],
  ['S1 F1', { value: 1 }, 'blocks early safe'],
  ['F1 S2 S1', { value: 2 }, 'blocks safe never'],
  ['F1 S1 S2', { value: 1, exact: true }, 'blocks safe never'],
])('in the queue %s, a wait for %j %s', (queue, wait, verdicts) => {
  const stretches = stretchesOf((time) => verdictAt(queueOf(queue), { ...wait, frame: 1 }, time));
  expect(stretches.map(({ value }) => value).join(' ')).toBe(verdicts);
});
