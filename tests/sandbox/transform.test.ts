import * as fc from 'fast-check';
import { transform as stripTypes } from 'sucrase';
import { describe, expect, test } from 'vitest';
import { encodeReplay } from '../../src/schedule/replay';
import { transform } from '../../src/sandbox/transform';
import { SourceError } from '../../src/sandbox/transform/parse';
import { outputsOf, run } from './support';

// `pause(x)` makes a real scheduled call in the sandbox, so every construct around it must survive a yield.
const PAUSE = 'const cell = new Atomic(0); function pause(x) { cell.fetch_add(1); return x; }\n';
const WITH_THREAD = 'new Thread(() => {}); ';

function natively(source) {
  const values = [];
  const { code } = stripTypes(source, { transforms: ['typescript'], disableESTransforms: true });
  const output = (_, value) => values.push(JSON.parse(JSON.stringify(value ?? null)));
  new Function('output', 'pause', `'use strict'; ${code}`)(output, (x) => x);
  return values;
}

async function expectSameAsNative(source) {
  const expected = natively(source);
  const racyLines = source.split('\n').map((_, index) => index + 2);
  const everyAccessPauses = {
    kind: 'replay',
    replay: encodeReplay({ version: 2, frames: 1, racyLines, schedule: [] }),
  };
  expect(await outputsOf(PAUSE + source)).toEqual(expected);
  expect(await outputsOf(WITH_THREAD + PAUSE + source)).toEqual(expected);
  expect(await outputsOf(WITH_THREAD + PAUSE + source, { strategy: everyAccessPauses })).toEqual(expected);
  expect(await outputsOf(PAUSE + source, { strategy: { kind: 'hand', replay: '' } })).toEqual(
    expect.toSatisfy((values) => values.length <= expected.length),
  );
}

const CONSTRUCTS = {
  hoisting: `output('', early(2)); function early(n) { return n ? pause(n) + early(n - 1) : 0; }`,
  closures: `const make = () => { let n = 0; return () => pause(++n); }; const f = make(); f(); output('', f());`,
  'named function expressions': `const f = function g(n) { return n ? g(pause(n - 1)) + 1 : 0; }; output('', [f(3), [2].map(f)]);`,
  'order of evaluation': `const seen = []; const t = (x) => (seen.push(x), pause(x)); const o = { m: (a, b) => a + b };
    output('', [(t(1), o)[t('m')](t(2), t(3)), seen]);`,
  classes: `class A { #n = pause(1); static k = 4; constructor(public_: number) { this.v = public_; } get n() { return this.#n; }
    #hid(x) { return pause(x) + this.#n; } m(x) { return this.#hid(x); } static s() { return pause(A.k); } }
    class B extends A { f = (x) => pause(x) + this.v; m(x) { return super.m(x) * 2; } }
    const b = new B(7); output('', [b.m(2), b.f(1), b.n, A.s(), b instanceof A, [1].map(b.f)]);`,
  'parameter properties and enums': `enum E { A, B = 5 } class P { constructor(private x: number, readonly y = E.B) {} sum() { return pause(this.x + this.y); } }
    output('', [new P(1).sum(), E[5]]);`,
  'object literals': `const k = 'c', v = 3; const o = { v, m() { return pause(this.v); }, get g() { return pause(1); }, [k](x) { return pause(x); }, ...{ z: 1 } };
    output('', [o.m(), o.g, o.c(2), o.z]);`,
  'optional chains': `const o = { a: { f(x) { return pause(this.n + x); }, n: 1 }, none: null };
    output('', [o.a?.f(1), o.none?.f(pause(1)), o.a.g?.(), o.a.f?.(2), o?.['a'].n, o.none?.a.b.c, o.a['f']?.(3)]);`,
  destructuring: `let a, b; const o = {}; const f = () => [a, b]; [a, b = pause(2)] = [pause(1)]; ({ x: o.x, a } = { x: 4, a: 9 }); [a, b] = [b, a];
    const g = ({ p = pause(5) } = {}, ...rest) => p + rest.length; output('', [f(), o, g(), g({ p: 1 }, 2)]);`,
  'compound assignment': `let n = 1; const o = { n: 1, list: [1, 2] }; const f = () => n; n += pause(2); o.n *= pause(3); o.list[pause(1)]++; o.q ??= pause(8); delete o.list[0];
    output('', [f(), o, n++, --n, typeof n, typeof missing]);`,
  'try and finally': `const seen = []; function f() { try { pause(1); throw new RangeError('x'); } catch (e) { seen.push(pause(e.name)); return 1; } finally { seen.push(pause('end')); } }
    class Mine extends Error { constructor() { super('m'); this.name = 'Mine'; } }
    try { throw new Mine(); } catch (e) { seen.push(e.name); } output('', [f(), seen]);`,
  loops: `const fs = []; outer: for (let i = pause(0); i < pause(3); i += pause(1)) { for (const j of pause([0, 1])) { if (j) continue outer; fs.push(() => i); } }
    let k; const g = () => k; for (k in pause({ a: 1 })); a: for (const n of pause([1, 2])) { k += n; continue a; } do { k += pause('!'); } while (k.length < 3); output('', [fs.map((f) => f()), g()]);`,
  continue: `const fs = []; for (let i = 0; i < 3; i++) { fs.push(() => i); for (let j = 0; j < 2; j++) { if (j) continue; fs.push(() => j); } if (pause(i)) continue; fs.push(() => -1); }
    output('', fs.map((f) => f()));`,
  switch: `switch (pause(2)) { case pause(1): output('', 1); case 2: function inner() { return pause(2); } output('', [0].map(inner), inner()); default: output('', 3); }`,
  'array callbacks': `const xs = [3, 1, 2]; const p = (x) => pause(x);
    output('', [xs.map(p), xs.filter((x) => p(x) > 1), xs.find((x) => p(x) < 3), xs.some((x) => p(x) > 5), xs.every(p), xs.reduce((a, x) => a + p(x)),
    Array.from({ length: 2 }, (_, i) => p(i)), xs.flatMap((x) => [p(x), x]), xs.findIndex((x) => p(x) === 2), [...xs].sort((a, b) => p(a) - b), Array.from(new Set(xs))]);`,
  'call, apply and bind': `function f(a, b) { return pause(this.n + a + b); } const o = { n: 1 };
    output('', [f.call(o, 2, 3), f.apply(o, [2, 4]), f.bind(o, 2)(5), f.name]);`,
  arguments: `function f() { const g = () => arguments.length; return pause(g()) + arguments[0]; } output('', f(5, 6));`,
  templates:
    "const o = { k: 2, tag(s, v) { return s[0] + v + this.k; } }; const tag = (s, v) => s[0] + pause(v); output('', [`a${pause(1)}\nb`, tag`x${2}`, o.tag`y${3}`]);",
  'no semicolons': `let a = 1\nconst f = () => a\npause(a)\na++\npause(a)\nif (a) pause(1)\nelse pause(2)\nfunction g() { return\npause(1) }\noutput('', [f(), g()])`,
  'constructor functions': `function P(x) { this.x = pause(x); } P.prototype.get = function () { return pause(this.x); }; output('', [new P(2).get(), new P(1) instanceof P]);`,
  'own toString': `const o = {}; o.toString = () => 'mine'; o.constructor = 1; const counts = {}; counts['valueOf'] = 2; output('', [String(o), counts]);`,
  'maps and typed arrays': `const m = new Map([[1, 2]]); const seen = []; m.forEach((v, k) => seen.push(pause(v + k)));
    output('', [seen, [...new Float32Array([1, 2]).map((x) => pause(x * 2))], 'a-b'.replace(/-/, () => pause('+'))]);`,
  'computed optional call': `const o = { 'a-b': { f: () => pause(4) } }; output('', [(o['a-b']?.f)(), (0, o['a-b'].f)(), new (class { v = 1 })().v]);`,
};

describe('a transformed program does what plain JavaScript does', () => {
  test.each(Object.entries(CONSTRUCTS))('%s', (_, source) => expectSameAsNative(source));

  const { expression } = fc.letrec((tie) => {
    const of = (template) =>
      fc
        .tuple(tie('expression'), tie('expression'))
        .map(([a, b]) => template.replaceAll('A', a).replaceAll('B', b));
    const forms = [
      '(A + B)',
      '(A && B)',
      '(A ? B : n)',
      '(A, B)',
      'pause(A)',
      'add(A,\nB)',
      'o.add(A)',
      'o?.add(B)',
      '(n = A)',
      '(n += A)',
      '(o.v = A)',
      '(o.v -= B)',
      '(xs[A & 1] += B)',
      '[A, B].map((x) => x + n++)[1]',
      '(() => A)()',
      '({ k: A }).k',
      'o.none?.f(A) ?? 7'.replace(/.*/, '($&)'),
    ];
    const leaf = fc.constantFrom('1', '2', '0', 'n', 'n++', 'o.v', '++o.v', 'xs[1]');
    return { expression: fc.oneof({ maxDepth: 4, depthSize: 'large' }, leaf, ...forms.map(of)) };
  });

  test('random expressions', () =>
    fc.assert(
      fc.property(fc.array(expression, { minLength: 6, maxLength: 6 }), (expressions) =>
        expectSameAsNative(
          `let n = 1; const xs = [1, 2], o = { v: 3, add(x) { return pause(this.v += x); } }; const add = (a, b) => pause(a) + b + n;\n` +
            expressions.map((code) => `output('', [${code}, n, o.v, xs]);`).join('\n'),
        ),
      ),
      { seed: 7, numRuns: 15 },
    ));
});

test('every construct keeps its number of lines', () => {
  for (const source of Object.values(CONSTRUCTS)) {
    expect(transform(WITH_THREAD + source).code.split('\n')).toHaveLength(source.split('\n').length);
  }
});

test('a damaged program gives a SourceError or runs, and never breaks the transform', async () => {
  const damaged = fc
    .tuple(
      fc.constantFrom(...Object.values(CONSTRUCTS)),
      fc.nat(),
      fc.nat(12),
      fc.constantFrom('', '(', '?.', '\n', '=', ' new ', '`', '/*'),
    )
    .map(
      ([source, at, length, put]) =>
        source.slice(0, at % source.length) + put + source.slice((at % source.length) + length),
    );
  await fc.assert(
    fc.property(damaged, (source) => {
      let code;
      try {
        ({ code } = transform(WITH_THREAD + source));
      } catch (error) {
        return (expect(error).toBeInstanceOf(SourceError), true);
      }
      expect(() => new Function(`'use strict'; return function* () { ${code}\n}`)).not.toThrow();
    }),
    { seed: 11, numRuns: 1500 },
  );
});

test.each([
  ['async function f() {}', '`async`'],
  ['function* g() {}', 'Generators'],
  ['eval("1")', '`eval`'],
  ['new Function("")', '`Function`'],
  ['import x from "y"', '`import`'],
  ['queue->Signal(fence, 1);', 'looks like C++'],
])('%s is refused by name, at its line', async (line, words) => {
  const { findings } = await run(`\uFEFF// é\r\nconst a: number = 1;\r\n${line}`);
  expect(findings).toMatchObject([
    { rule: 'SYNTAX_ERROR', line: 3, message: expect.stringContaining(words) },
  ]);
});
