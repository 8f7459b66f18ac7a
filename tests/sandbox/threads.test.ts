import { describe, expect, test } from 'vitest';
import { check, rulesOf, run } from './support';

const twice = (declarations, body, after = '') => `${declarations}
function job(id) { ${body} }
const threads = [0, 1].map((id) => new Thread(job, id));
threads.forEach((thread) => thread.join()); ${after}`;

describe('data races', () => {
  test.each([
    ['let n = 0;', 'n++;'],
    ['const o = { n: 0 };', 'o.n = id;'],
    ['const list = [];', 'list.push(id);'],
    ['const list = [1];', 'if (id) list.pop(); else output("", list.length);'],
    ['const list = [0];', 'if (id) list[0] = 1; else output("", list[0]);'],
    ['const list = [0];', 'if (id) list.push(1); else for (const item of list) output("", item);'],
    ['let ready = false;', 'if (id) ready = true; else while (!ready) Sleep(1);'],
    ['const map = new Map();', 'map.set(id, 1);'],
    ['class Pool { next = 0; take() { return this.next++; } } const pool = new Pool();', 'pool.take();'],
    ['let n = 0; const locks = [new Mutex(), new Mutex()];', 'locks[id].lock(); n++; locks[id].unlock();'],
  ])('%s %s races', async (declarations, body) => {
    expect(rulesOf(await check(twice(declarations, body)))).toEqual(['DATA_RACE']);
  });

  test.each([
    ['let n = 0; const lock = new Mutex();', 'lock.lock(); n++; lock.unlock();', 'assert(n === 2);'],
    ['const n = new Atomic(0);', 'n.fetch_add(1);', 'assert(n.load() === 2);'],
    ['const slots = [0, 0];', 'slots[id] = 1;', 'assert(slots[0] + slots[1] === 2);'],
    ['const o = { n: 1 };', 'let mine = o.n; const add = () => mine++; add();', 'o.n = 2;'],
    [
      'let data = 0; const ready = new Atomic(0);',
      'if (id) { data = 1; ready.store(1); } else { while (!ready.load()); assert(data); }',
      '',
    ],
    [
      'let n = 0; const flag = new Atomic(0);',
      'while (flag.exchange(1)); n++; flag.store(0);',
      'assert(n === 2);',
    ],
    [
      'let n = 0; const lock = new Mutex();',
      'while (!lock.try_lock()) Sleep(1); n++; lock.unlock();',
      'assert(n === 2);',
    ],
    [
      'let ready = false; const lock = new Mutex(), changed = new ConditionVariable();',
      'lock.lock(); if (id) { ready = true; changed.notify_all(); } else changed.wait(lock, () => ready); lock.unlock();',
      '',
    ],
  ])('%s %s is silent', async (declarations, body, after) => {
    expect(await check(twice(declarations, body, after))).toMatchObject({ verdict: 'pass', findings: [] });
  });

  test('the lost update that a race leads to is found too', async () => {
    const report = await check(twice('let n = 0;', 'const seen = n; n = seen + 1;', 'assert(n === 2);'));
    expect(rulesOf(report)).toEqual(['DATA_RACE', 'ASSERTION_FAILED']);
  });
});

test('locks taken in opposite orders deadlock, and the report says who waits for whom', async () => {
  const { findings } = await check(
    twice(
      'const locks = [new Mutex(), new Mutex()];',
      'locks[id].lock(); locks[1 - id].lock(); locks.forEach((lock) => lock.unlock());',
    ),
  );
  expect(findings).toMatchObject([{ rule: 'DEADLOCK', line: 2 }]);
  expect(findings[0].waits.map(({ blocked }) => blocked.on)).toEqual([[1], [2], [1]]);
  expect(findings[0].message).toContain('locks[1]');
});

test('a thread is named after its function, if that has a name', async () => {
  const { actors } = await run('function job() { work(1); } new Thread(job); new Thread(() => work(1));');
  expect(actors.map(({ name }) => name)).toEqual(['main', 'job 1', 'thread 2']);
});

test('a notification that comes before the wait is lost', async () => {
  const source = twice(
    'const lock = new Mutex(), changed = new ConditionVariable();',
    'lock.lock(); if (id) changed.notify_one(); else changed.wait(lock); lock.unlock();',
  );
  expect(rulesOf(await check(source))).toEqual(['DEADLOCK']);
});

test('a spin on a flag that nobody sets is an endless poll', async () => {
  expect(rulesOf(await check(twice('const flag = new Atomic(0);', 'while (!flag.load());')))).toEqual([
    'ENDLESS_POLL',
  ]);
});
