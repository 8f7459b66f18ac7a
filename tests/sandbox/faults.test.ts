import { describe, expect, test } from 'vitest';
import { check, outputsOf, rulesOf, run, SET_UP } from './support';

describe('an error shows at the line that caused it', () => {
  test.each([
    ['const o = null;\n\no.x;', 3, 'null'],
    ['function f() {\n  missing();\n}\nf();', 2, 'missing'],
    ['\n[1].forEach(() => {\n  throw new Error("mine");\n});', 3, 'mine'],
    ['work(1);\n\nthrow new Error("late");', 3, 'late'],
    ['\ndevice.CreateFense(0);', 2, 'CreateFense'],
    ['\n\nwork("a");', 3, 'milliseconds'],
    ['\ndrawScene(null, 1);', 2, 'null'],
    ['new Thread(() => {\n  new Mutex().unlock();\n}).join();', 2, 'without holding'],
    ['const m = new Mutex(); m.lock();\n[1, 2].sort(() => {\n  m.lock(); });', 3, "sort's"],
  ])('%j', async (source, line, words) => {
    const { findings, status } = await run(source);
    expect(status).toBe('failed');
    expect(findings[0]).toMatchObject({ line, message: expect.stringContaining(words) });
  });
});

describe('a runaway program is stopped, and the next one runs', () => {
  test.each([
    ['\nwhile (true) {}', 'STEP_LIMIT'],
    ['\nfor (;;) try { for (;;); } catch {}', 'STEP_LIMIT'],
    ['\nconst f = () => f() + 1; f();', 'STEP_LIMIT'],
    ['\nclass A { constructor() { new A(); } } new A();', 'STEP_LIMIT'],
    ['\nconst kept = []; for (;;) kept.push(new Float64Array(1e6));', 'MEMORY_LIMIT'],
    ['\nlet text = "x"; for (;;) text += text;', 'MEMORY_LIMIT'],
    ['\n/^(a+)+$/.test("a".repeat(50) + "b");', 'STEP_LIMIT'],
    ['\nconst a = new Array(1e6).fill(1); while (a.indexOf(2) < 0) {}', 'STEP_LIMIT'],
    ['\nconst a = new Float64Array(4e6); for (;;) a.slice();', 'STEP_LIMIT'],
    ['\nfor (;;) work(0);', 'STEP_LIMIT'],
    ['\nfor (;;) performance.now();', 'STEP_LIMIT'],
  ])('%j', async (source, rule) => {
    expect((await run(source)).findings).toMatchObject([{ rule, line: 2 }]);
    expect(await outputsOf('output("", 1 + 1)')).toEqual([2]);
  });

  test('a loop of synchronising calls that never ends fails a check', async () => {
    expect(rulesOf(await check(`${SET_UP}for (let n = 0; ; n++) fence.Signal(n);`))).toEqual(['STEP_LIMIT']);
  });
});

test('work that is spread over synchronising calls is limited too', async () => {
  const source = 'const n = new Atomic(0); for (;;) { for (let i = 0; i < 2e6; i++); n.fetch_add(1); }';
  expect(rulesOf(await check(source))).toEqual(['STEP_LIMIT']);
});

test('the work of built-ins counts the same whatever ran before', async () => {
  const source = `const seen = new Map(Array.from({ length: 20000 }, (_, i) => [{}, String(i)]));
    const n = new Atomic(0); new Thread(() => { while (running()) n.fetch_add([...seen.values()].sort().length); });`;
  const first = await check(source, { steps: 3000, longSteps: 20_000 });
  await run('const litter = []; for (let i = 0; i < 1e4; i++) litter.push({ i });');
  expect(first.verdict).toBe('pass');
  expect(await check(source, { steps: 3000, longSteps: 20_000 })).toEqual(first);
});

describe('isolation', () => {
  test('a program sees nothing of the host', async () => {
    const names = [
      'process',
      'fetch',
      'window',
      'self',
      'require',
      'localStorage',
      'postMessage',
      'WebAssembly',
      'host',
    ];
    expect(await outputsOf(`output('', [${names.map((name) => `typeof ${name}`)}])`)).toEqual([
      names.map(() => 'undefined'),
    ]);
  });

  test('time and chance are the same in every run', async () => {
    const source = 'work(5); output("", [Math.random(), Date.now(), performance.now()])';
    const [first] = await outputsOf(source);
    expect(first.slice(1)).toEqual([5, 5]);
    expect(await outputsOf(source)).toEqual([first]);
  });

  test.each([
    'globalThis',
    'Math',
    'Array.prototype',
    'Object.prototype',
    'Error.prototype',
    'Math.sin',
    '[].map',
    'Object.getPrototypeOf(device)',
    'present',
  ])('one schedule leaves nothing on %s for the next', async (holder) => {
    const report =
      await check(`const holder = ${holder}; assert(!holder.mark); try { holder.mark = 1; } catch {}
        const n = new Atomic(0); const other = new Thread(() => n.store(1)); n.store(2); other.join();`);
    expect(report).toMatchObject({ verdict: 'pass', schedules: expect.toSatisfy((count) => count > 2) });
  });
});
