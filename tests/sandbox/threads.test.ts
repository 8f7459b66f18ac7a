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
    ['class Ids { static next = 0; }', 'Ids.next++;'],
    ['class Ids { static #next = 0; static take() { return Ids.#next++; } }', 'Ids.take();'],
    ['class A { static n = 0; } class B extends A {}', 'if (id) A.n = 1; else output("", B.n);'],
    ['const make = (n) => () => n++; const next = make(0);', 'next();'],
    ['let next; switch (1) { case 1: let n = 0; next = () => n++; }', 'next();'],
    ['let next; for (let n = 0; !next;) next = () => n++;', 'next();'],
    ['let next; for (let n of [0]) next = () => n++;', 'next();'],
    ['let next; try { throw 0; } catch (n) { next = () => n++; }', 'next();'],
    ['let n;', 'for (n of [id]);'],
    ['let a, b;', '[a, b] = [id, id];'],
    ['const o = { f() {} };', 'if (id) o.f = () => {}; else o.f();'],
    ['const list = [];', 'list[list.length] = id;'],
    [
      'const bytes = new Uint8Array(8), words = new Uint32Array(bytes.buffer);',
      'if (id) bytes[5] = 1; else words[1] = 1;',
    ],
    ['const view = new DataView(new ArrayBuffer(8));', 'view.setUint32(2 * id, 1);'],
    ['const items = [1, 2].values();', 'items.next();'],
  ])('%s %s races', async (declarations, body) => {
    expect(rulesOf(await check(twice(declarations, body)))).toEqual(['DATA_RACE']);
  });

  test.each([
    'const { n } = o;',
    'const { inner: { n } } = { inner: o };',
    'const { ["n"]: n, ...rest } = o;',
    'const { ...rest } = o;',
    '(({ n }) => n)(o);',
    'for (const { n } of [o]);',
    'const { n } = bare;',
    '({ ...o });',
    'Object.assign({}, o);',
    'Object.assign(o, { n: 2 });',
    'Object.values(o);',
    'Reflect.get(o, "n");',
    'JSON.stringify([o]);',
    'console.log(o);',
    'for (const key in o);',
    '"added" in o;',
    'const [, second] = list;',
    'for (const item of list);',
    '[...list];',
    'Math.max(...list);',
    'Math.max.apply(null, list);',
    'list.indexOf(9);',
    'list.map((item) => item);',
    'list.find((item) => work(item));',
    'list.at(-1);',
    'list.fill(0);',
    'list.shift();',
    'list.length = 0;',
    '`${list}`;',
    '[].concat(list);',
    'new Set(list);',
    'new Map([list]);',
    'Object.fromEntries([list]);',
    'Object.seal(list);',
    'o[["n"]];',
    'Array.from(list);',
    'floats.fill(2);',
    'floats.set([1, 2]);',
    'floats.subarray(1)[0];',
    'new Float32Array(floats);',
    'for (const item of floats);',
    'XMVector3Dot(list, list);',
    'device.CreateCommittedResource({ Type: 2 }, 0, CD3DX12_RESOURCE_DESC.Buffer(8), 0xac3).Map().write(0, floats);',
    'for (const entry of map);',
    'map.size;',
  ])('%s races with a thread that writes what it reaches', async (reader) => {
    const shared =
      'const o = { n: 0 }, bare = Object.create(null), list = [0, 0], floats = new Float32Array(2), map = new Map();';
    const body = `if (id) { o.n = o.added = bare.n = list[1] = floats[1] = 1; map.set(1, 1); } else { ${reader} }`;
    expect(rulesOf(await check(twice(shared, body)))).toEqual(['DATA_RACE']);
  });

  test.each([
    'for (let i = 0; i < 1; i++) { new Thread(() => i++); output("", i); }',
    'new Thread(() => output("", late)); const late = 1;',
    'new Thread(() => output("", late)); var late = 1;',
    'let total = 0; const t = new Thread(() => total++); total += (t.join(), 1);',
  ])('%s races', async (source) => {
    expect(rulesOf(await check(source))).toContain('DATA_RACE');
  });

  test.each([
    ['const slots = [];', 'slots[id] = 1;', ''],
    ['const slots = new Array(2);', 'slots[id] = slots.length;', ''],
    ['const o = {};', 'o["key" + id] = 1;', ''],
    ['const o = {};', 'o[[id, 0]] = 1;', ''],
    ['const o = { a: 0, b: 0 };', 'if (id) o.a = 1; else { const { b } = o; Object.keys(o); }', ''],
    [
      'const floats = new Float32Array(8);',
      'floats.fill(1, 4 * id, 4 * id + 2); floats.set([1], 4 * id + 2); floats.subarray(4 * id)[3] = 1;',
      '',
    ],
    [
      'const list = [0, 0];',
      'if (id) list[1] = 1; else { list.slice(0, 1); list.at(0); const [first] = list; }',
      '',
    ],
    ['let cache = 1; const o = { cache: 1 };', 'cache ??= 2; o.cache ??= 2;', ''],
    [
      'const shared = { n: 0 };',
      'if (id) shared.n = 1; else [].push(shared), new Set([shared]).has(shared);',
      '',
    ],
    ['', 'for (let i = 0; i < 2; i++) new Thread(() => output("", i));', ''],
    [
      'const lock = new Mutex(); let n = 0; class Guard { constructor(m) { this.m = m; m.lock(); } release() { this.m.unlock(); } }',
      'const guard = new Guard(lock); n++; work(1); guard.release();',
      'assert(n === 2);',
    ],
    [
      `const lock = new Mutex(); class Box { #n = 0; get n() { lock.lock(); const n = this.#n; lock.unlock(); return n; }
        set n(n) { lock.lock(); this.#n = n; lock.unlock(); } } const box = new Box();`,
      'box.n = id; const { n } = box; box.n += n;',
      '',
    ],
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

test('calls in accessors and constructors are choice points', async () => {
  const counter =
    'const cell = new Atomic(0), box = { get n() { return cell.load(); }, set n(n) { cell.store(n); } };';
  const ticket =
    'const cell = new Atomic(0); class Ticket { n = cell.load(); constructor() { cell.store(this.n + 1); } }';
  for (const source of [
    twice(counter, 'box.n++;', 'assert(box.n === 2);'),
    twice(ticket, 'new Ticket();', 'assert(cell.load() === 2);'),
  ])
    expect(rulesOf(await check(source))).toEqual(['ASSERTION_FAILED']);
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
