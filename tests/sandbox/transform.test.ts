import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { transform } from '../../src/sandbox/transform';
import { SourceError } from '../../src/sandbox/transform/parse';
import { expectSameAsNative, WITH_THREAD } from './as-node';
import { run } from './support';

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
  'callbacks that change their array': `const make = () => [1, 2, 3, 4]; const cut = (list) => (x, i) => (x === 2 && list.splice(pause(i), 1), x > 1);
    output('', ['find', 'findIndex', 'filter', 'map', 'flatMap', 'some', 'every', 'forEach'].map((name) => { const list = make(); return [list[name](cut(list)), list]; }));
    const grown = make(); output('', [grown.reduce((sum, x) => (grown.pop(), pause(sum + x))), Array.from(grown, (x) => (grown.length < 5 && grown.push(x), pause(x)))]);`,
  'subclasses of Array': `class Stack extends Array { top() { return pause(this.at(-1)); } } const s = Stack.from([1, 2], (x) => pause(x));
    output('', [s.map((x) => pause(x * 2)).top(), s.filter((x) => pause(x)).top(), [1, , 3].map((x) => pause(x))]);`,
  'big integers': `output('', [BigInt.asUintN(64, -1n), BigInt.asUintN(32, -1n), BigInt.asUintN(64, 2n ** 63n), BigInt.asIntN(64, 2n ** 63n), BigInt.asUintN(70, -5n)].map(String));`,
  locales: `output('', [(1234567.891).toLocaleString('en-US'), (2n ** 64n).toLocaleString('de'), ['b', 'A', 'a'].sort((x, y) => x.localeCompare(y, 'en'))]);`,
  'deleting through a chain': `const o = { a: { b: 1, c: 2 } }, none = null; output('', [delete o?.a?.b, delete none?.a.b, delete o.z?.y, o]);`,
  'stacked labels': `const fs = []; a: b: for (let i = 0; i < 3; i++) { fs.push(() => i); for (;;) { if (pause(i)) continue a; continue b; } } output('', fs.map((f) => f()));`,
  'private methods as values': `class A { #order(a, b) { return pause(a - b); } static #twice(x) { return pause(2 * x); }
    run() { return [[2, 1].sort(this.#order), new Uint8Array([1]).map(A.#twice)[0], this.#order === this.#order, this.#order.name]; } } output('', new A().run());`,
  'names and lengths': `const f = (a, b) => pause(a), g = function (a) { return pause(a); }, o = { m(a) { return pause(a); }, k: () => pause(1) }; const C = class { x = pause(1); constructor(a, b) {} };
    const h = function self() { return pause(self === h); }; output('', [[f, g, o.m, o.k, C].map((each) => each.name + each.length), h(), Object.keys(f)]);`,
  'constructors that block': `const seen = []; const t = (x) => (seen.push(x), pause(x));
    class A { a = t('a'); #p = t('p'); ['c' + 1] = t('c'); bare; constructor(x = t('default')) { t(new.target.name); this.x = x; this.hook(); } hook() {} get p() { return this.#p; } }
    class B extends A { #q = t('q'); b = () => this.#q; constructor() { t('before'); super(); t(super.hook.name); this.y = this.#own(); } #own() { return pause(this.a); } hook() { t(this.b === undefined); } }
    class C extends B {} class Other { constructor() { pause(1); return { other: true }; } } function F() { this.f = t('f'); } class G extends F { g = t('g'); }
    const c = new C(); output('', [seen, c, Object.keys(c), c.b(), c.p, c instanceof A, new Other(), new G(), Reflect.construct(A, [1]).x]);`,
  'accessors that block': `class A { #v = 1; static get s() { return pause(7); } get v() { return pause(this.#v); } set v(x) { this.#v = pause(x); } get #w() { return this.v + 1; } w() { return this.#w; } }
    class B extends A { get v() { return super.v * 10; } set v(x) { super.v = x + 1; } } const a = new A(), b = new B(), key = 'v', o = { n: 0, get m() { return pause(++this.n); }, z: 1 };
    a.v += 2; a[key]++; a.v ||= 9; b.v = 1; const { v, m = 5 } = a; output('', [a.v, a.w(), b.v, B.s, v, m, a?.v, o.m, { ...o }, Object.keys(o), (a.v = 4), --a.v]);`,
  'the callee is looked up first': `const o = { m: () => 'old' }; const seen = []; try { o.none(seen.push(1)); } catch (e) { seen.push(e.name); }
    output('', [o.m((o.m = () => 'new', pause(1))), seen, (o?.m)()]);`,
  'patterns everywhere': `const bare = Object.create(null); bare.k = 1; const k = 'k', { [k]: one, two = pause(2), ...rest } = { k: 1, z: 3 }, { k: three } = bare, { length } = 'four'; let a, b; const peek = () => [a, b];
    for ([a, b] of [[1, 2]]); for ({ k: a } of [bare]); try { throw { e: 6 }; } catch ({ e }) { b = (() => e++)() + e; } output('', [one, two, rest, three, length, peek(), 'k' in bare]);`,
};

describe('a transformed program does what plain JavaScript does', () => {
  test.each(Object.entries(CONSTRUCTS))('%s', (_, source) => expectSameAsNative(source));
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
  ['namespace N { export const x = 1; }', '`namespace`'],
  ['function f(a, read = () => a) { a++; return read(); }', "parameter's default"],
  ['new Date(0)', '`Date`'],
  ['Date.UTC(2000)', '`Date`'],
  ['new Proxy({}, {})', '`Proxy`'],
  ['{ using guard = lock(); }', '`using`'],
  ['queue->Signal(fence, 1);', 'looks like C++'],
])('%s is refused by name, at its line', async (line, words) => {
  const { findings } = await run(`\uFEFF// é\r\nconst a: number = 1;\r\n${line}`);
  expect(findings).toMatchObject([
    { rule: 'SYNTAX_ERROR', line: 3, message: expect.stringContaining(words) },
  ]);
});

test.each([
  ['try { String(() => 1); } catch {}', 'The text of a function'],
  ['try { (() => 1).constructor("return 1"); } catch {}', '`Function`'],
])('%s is refused by name as it runs', async (source, words) => {
  expect((await run(source)).findings).toMatchObject([
    { fatal: true, message: expect.stringContaining(words) },
  ]);
});

test('a declared namespace, and one in a comment or a string, are let through', async () => {
  const source =
    'declare namespace N { type T = 1; }\n// namespace M {\nconst text = "module x {"; const { now } = Date;';
  expect((await run(source)).findings).toEqual([]);
});
