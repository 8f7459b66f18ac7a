import { describe, expect, test } from 'vitest';
import { judgeWithoutGpu as judge, stock } from './class';

test.each([
  ['assert(n === 2, "two"); // assert is the book\'s', 'passed'],
  ["// assert(n === 2, 'two');", 'failed'],
  ["`assert(n === 2, 'two')`;", 'failed'],
  ["`${`assert(n === 2, 'two')`}`;", 'failed'],
  ["/assert(n === 2, 'two')/;", 'failed'],
  ["/`/; `assert(n === 2, 'two')`; // `", 'failed'],
  ["/'/.test(name); assert(n === 2, 'two');", 'passed'],
  ["const half = n! / 2; assert(n === 2, 'two'); // a / b", 'passed'],
  ["((assert) => assert(n === 2, 'two'))(() => {});", 'failed'],
  ["const { abs: assert } = Math; assert(n === 2, 'two');", 'failed'],
])('the assertion in %s counts as %s', async (answer, status) => {
  const kept = "assert(n === 2, 'two')";
  const exercise = {
    ...stock('wait-before-reset'),
    starter: kept,
    checks: [{ check: 'keeps', id: 'keeps', points: 0, text: [kept] }],
  };
  expect((await judge.judge(exercise, answer)).checks[0].status).toBe(status);
});

test.each([
  ['tile [ i ] /* its own */ = 0;', 'passed'],
  ['/* tile[i] = 0; */', 'failed'],
  ['// The next line is a comment too \\\ntile[i] = 0;', 'failed'],
  ['[RootSignature("tile[i] = 0;")]', 'failed'],
])('the store in the shader %j counts as %s', async (answer, status) => {
  const exercise = { ...stock('group-sum'), checks: [{ check: 'keeps', id: 'keeps', text: ['tile[i] ='] }] };
  expect((await judge.judge(exercise, answer)).checks[0].status).toBe(status);
});

async function keeps(id, starter, text, answer) {
  const exercise = {
    ...stock(id),
    starter,
    checks: [{ check: 'keeps', id: 'keeps', points: 0, text: [text] }],
  };
  return (await judge.judge(exercise, answer)).checks[0].status === 'passed';
}

describe('a kept loop', () => {
  const loop = 'for (let n = 1; n < limit; n++) { send(list, [n + base, 16]); last = n; }';
  const kept = (answer) =>
    keeps('wait-before-reset', `const list = 0; ${loop}`, loop, `const list = 0;\n${answer}`);

  test.each([
    'for (let n = 1; n < limit; n++) {\n send(\n list,\n [n + base, 16,],\n )\n last = n\n}',
    'for (let n = 1; limit > n; ++n) { send(list, [(base + n), 0x10]); last = n; }',
    'for (var n: number = 1; n < limit; n += 1) { send(list!, [n + base, 16]); last = n; }',
    'for (let n = 1; n < limit; n = n + 1) { console.log(n); send(list, [n + base, 16]); last = n; }',
    'for (let turn = 1; turn < limit; turn++) { send(list, [base + turn, 16]); last = turn; }',
    `if (false) {} else ${loop}`,
    loop.replace('last = n;', 'if (n % 10 === 0) console.log(n); last = n;'),
    `function go() { return inner(); function inner() { ${loop} } } go();`,
  ])('is found in %j', async (answer) => expect(await kept(answer)).toBe(true));

  test.each([
    loop.replace('n + base', 'n - base'),
    loop.replace('n < limit', 'n <= limit'),
    loop.replace('n++', 'n--'),
    loop.replace('last = n; }', '} last = n;'),
    loop.replace('send(', 'if (n > 1) send('),
    'let other; for (let turn = 1; turn < limit; turn++) { send(list, [other + base, 16]); last = turn; }',
    `if (false) ${loop}`,
    `if (list && !(true || 0)) ${loop}`,
    `if (true) {} else ${loop}`,
    `for (; false; ) ${loop}`,
    loop.replace('last = n;', 'console.log(), stall(); last = n;'),
    `while (0) { ${loop} }`,
    `function never() { ${loop} }`,
    `const never = () => { ${loop} };`,
    `function go() { return; ${loop} } go();`,
  ])('is not found in %j', async (answer) => expect(await kept(answer)).toBe(false));

  test('may have its counter renamed, though that name is in use elsewhere', async () => {
    const other = 'function twice(n) { return 2 * n; } twice(1);';
    expect(await keeps('wait-before-reset', other + loop, loop, other + loop.replace(/\bn\b/g, 'turn'))).toBe(
      true,
    );
  });

  test('is looked for in any depth of brackets', async () => {
    expect(await kept(`${'if (a) '.repeat(5000)}${'('.repeat(20_000)}`)).toBe(false);
  });
});

describe('a kept line of a shader', () => {
  const line = 'sums[lane] += sums[lane + step] * 2.0;';
  const shader = (body) => `groupshared float sums[8];\nvoid CSMain(uint lane, uint step) {\n${body}\n}`;
  const kept = (answer, text = line) => keeps('group-sum', shader(line), text, answer);

  test.each([
    shader('sums[lane] = 2 * sums[step + lane] + sums[lane];'),
    shader(`#if 0\n#else\n${line}\n#endif`),
    shader(line).replaceAll('sums', 'totals'),
  ])('is found in %j', async (answer) => expect(await kept(answer)).toBe(true));

  test.each([
    shader('sums[lane] += sums[lane + step] / 2.0;'),
    shader(`#if 0\n#ifdef A\n#endif\n${line}\n#endif`),
    shader(`if (false) ${line}`),
    `void unused(uint lane, uint step) { ${line} }\n${shader('')}`,
  ])('is not found in %j', async (answer) => expect(await kept(answer)).toBe(false));

  test('that is a keyword cannot be renamed', async () => {
    expect(await kept(shader(line).replace('groupshared', 'float other; static'), 'groupshared')).toBe(false);
  });
});
