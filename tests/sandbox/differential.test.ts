// Random programs must output in the sandbox what they output in Node.
import * as fc from 'fast-check';
import { test } from 'vitest';
import { expectSameAsNative } from './as-node';

const SET_UP = `let n = 1; const xs = [1, 2, 3], kept = [], trail = [];
const note = (x) => (trail.push(x), pause(x)), add = (a, b) => pause(a) + b + n;
const o = { v: 3, inner: { k: 1 }, add(x) { return pause(this.v += x); }, get g() { return note(this.v); }, set g(x) { this.v = note(x); } };
class Base { #p = note(n); f = pause(2); constructor(x) { this.x = note(x); } get p() { return pause(this.#p); } set p(x) { this.#p = x + pause(1); }
  #cmp(a, b) { return pause(a - b); } sorted(list) { return [...list].sort(this.#cmp)[0]; } }
class Derived extends Base { d = this.f + n++; constructor(x, y = note(0)) { super(x + y); } get p() { return super.p + this.d; } set p(x) { super.p = x; } }
const made = new Derived(1);
`;

const EXPRESSIONS = `(A + B)|(A && B)|(A ?? B)|(A ? B : n)|(A, B)|note(A)|add(A,\nB)|add(...[A, B])|add.call(null, A, B)|add.bind(null, A)(B)
  |o.add(A)|o?.add(B)|o['add']?.(A)|(o.none?.f(A) ?? 7)|(n = A)|(n += A)|(n ||= A)|(o.v = A)|(o.v -= B)|(o.v &&= A)|(xs[A & 1] += B)
  |(o.g = A)|(o.g += A)|(made.p ^= A)|new Base(A).x|new Derived(A, B).p|made.sorted([A, B])|(() => A)()|(function () { return A; })()|({ k: A }).k
  |({ ...o.inner, j: A }).k|(({ k, j = A }) => k + j)(o.inner)|([n, o.v] = [A, B])[0]|({ g: n } = o).v|(delete o.inner?.[A], B)|+(A in xs)
  |[A, B].map((x) => x + n++)[1]|(xs.find((x, i) => (i || xs.push(xs.shift()), x > A)) ?? 0)|xs.filter((x) => (xs.reverse(), note(x) > A)).length
  |xs.reduce((sum, x) => sum + note(x), A)|Array.from(xs, (x) => x + A).at(-1)|Number(BigInt.asUintN(8, BigInt(~~A)))|\`\${A}\`.length`;
const LEAVES = ['1', '2', '0', 'n', 'n++', 'o.v', '++o.v', 'o.g', 'o.g--', 'made.p', 'xs[1]'];
const STATEMENTS = `note(A);|if (A) { S } else { T }|{ S\nT }|try { S if (A & 1) throw new Error('x'); } catch { T } finally { note(B); }
  |for (let i = 0; i < 2; i++) { kept.push(() => i); if (A & 1) continue; S }|for (let x of [A, B]) { kept.push(() => x++); S }
  |(() => { a: b: for (let i = 0; i < 2; i++) { for (const key in o.inner) { kept.push(() => i + key); if (A & 1) continue a; if (B & 1) break b; } S } })();
  |switch (A & 1) { case 0: let s = B; kept.push(() => s++); function inner() { return note(s); } [0].map(inner); default: S }
  |{ const { v, g, inner: { k = A } } = o, [first] = xs; note(v + g + k + first); }|(function (p) { kept.push(() => p++); var q = A; kept.push(() => q); S })(B);`;

function filled(templates, holes) {
  return templates
    .split(/\s*(?<!\|)\|(?!\|)/)
    .map((template) =>
      fc.record(holes).map((parts) => template.replace(/\b[ABST]\b/g, (hole) => parts[hole])),
    );
}

const { statement } = fc.letrec((tie) => {
  const [A, S] = [tie('expression'), tie('statement')];
  return {
    expression: fc.oneof(
      { maxDepth: 2, depthSize: 'large' },
      fc.constantFrom(...LEAVES),
      ...filled(EXPRESSIONS, { A, B: A }),
    ),
    statement: fc.oneof(
      { maxDepth: 2, depthSize: 'large' },
      A.map((code) => `note(${code});`),
      ...filled(STATEMENTS, { A, B: A, S, T: S }),
    ),
  };
});

test('random programs give the values that Node gives', () =>
  fc.assert(
    fc.property(fc.array(statement, { minLength: 3, maxLength: 3 }), (statements) =>
      expectSameAsNative(
        `${SET_UP}${statements.join('\n')}\noutput('', [n, xs, o, made, trail, kept.map((f) => f())]);`,
      ),
    ),
    { seed: Number(process.env.SEED ?? 7), numRuns: Number(process.env.RUNS ?? 40) },
  ));
