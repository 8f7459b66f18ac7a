// Random expressions against JavaScript's arithmetic, and random structs against a packer written apart.
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { dispatch, evaluate } from './run';

type Term = { text: string; type: 'bool' | 'int' | 'uint' | 'float'; value: number };
const RANK = ['bool', 'int', 'uint', 'float'];

function as(type, value: number): number {
  if (type === 'float') return Math.fround(value);
  return type === 'bool' ? Number(value !== 0) : type === 'int' ? value | 0 : value >>> 0;
}

const wider = (...types) => RANK[Math.max(...types.map((type) => RANK.indexOf(type)))];

function combine(operator: string, a: Term, b: Term): Term {
  const isShift = /<<|>>/.test(operator);
  const type = /&&|\|\|/.test(operator) ? 'bool' : wider(a.type, isShift ? 'int' : b.type, 'int');
  const [x, y] = [as(type, a.value), as(type, b.value)];
  const isBitwise = isShift || /^[&|^]$/.test(operator);
  const hasFloat = a.type === 'float' || b.type === 'float';
  // WGSL's float division is not exact, and signed remainders by zero or of the lowest int are undefined.
  if (hasFloat ? isBitwise || /[/%]/.test(operator) : /[/%]/.test(operator) && (y === 0 || y === -1))
    return a;
  let value = Number(
    new Function('x', 'y', `return x ${operator === '>>' && type === 'uint' ? '>>>' : operator} y`)(x, y),
  );
  if (operator === '*' && type !== 'float') value = Math.imul(x, y);
  if (type === 'float' && Math.max(...[x, y, value].map(Math.abs)) > 4096) return a;
  const result = /^([<>]=?|[=!]=)$/.test(operator) ? 'bool' : type;
  return { text: `(${a.text} ${operator} ${b.text})`, type: result, value: as(result, value) };
}

const leaf = fc
  .tuple(fc.constantFrom(...RANK), fc.integer({ min: 0, max: 40 }), fc.boolean())
  .map(([type, n, atRunTime]) => {
    const value = as(type, type === 'float' ? n / 2 : n);
    const text = { bool: `${!!value}`, int: `${value}`, uint: `${value}u`, float: value.toFixed(1) }[type];
    return { text: atRunTime ? `((${type})(${text} * one))` : text, type, value };
  });

function terms(depth: number): fc.Arbitrary<Term> {
  if (!depth) return leaf;
  const inner = terms(depth - 1);
  const operator = fc.constantFrom(...'+ - * / % + - * & | ^ << >> < <= > >= == != && ||'.split(' '));
  const binary = fc.tuple(operator, inner, inner).map((parts) => combine(...parts));
  const negated = inner.map((a) => ({
    text: `(-${a.text})`,
    type: wider(a.type, 'int'),
    value: as(wider(a.type, 'int'), -a.value),
  }));
  const truncated = inner.map((a) => ({ text: `((int)${a.text})`, type: 'int', value: a.value | 0 }));
  const chosen = fc.tuple(inner, inner, inner).map(([test, a, b]) => {
    const type = wider(a.type, b.type);
    const value = as(type, test.value ? a.value : b.value);
    return type === 'float' && Math.abs(value) > 4096
      ? a
      : { text: `(${test.text} ? ${a.text} : ${b.text})`, type, value };
  });
  return fc.oneof({ arbitrary: binary, weight: 6 }, negated, truncated, chosen);
}

test('random expressions', async () => {
  const samples = await fc.sample(terms(4), { seed: 3, numRuns: 200 });
  const snippets = samples.map(({ text, type }) =>
    type === 'float' ? `put(${text} + 0.25);` : `uint bits = ${text}; put(bits >> 16); put(bits & 0xffff);`,
  );
  const results = await evaluate(snippets);
  samples.forEach(({ text, type, value }, index) => {
    expect(results[index], text).toEqual(type === 'float' ? [value + 0.25] : [value >>> 16, value & 0xffff]);
  });
});

type Member = { length: number } & ({ rows: number; columns: number; order: string } | { members: Member[] });

function members(depth: number): fc.Arbitrary<Member[]> {
  const size = fc.integer({ min: 1, max: 4 });
  const length = fc.constantFrom(0, 0, 0, 1, 2);
  const vector = fc.record({ length, rows: fc.constant(0), columns: size, order: fc.constant('') });
  const matrix = fc.record({ length, rows: size, columns: size, order: fc.constantFrom('', 'row_major') });
  const nested = depth ? [fc.record({ length, members: members(depth - 1) })] : [];
  return fc.array(fc.oneof(vector, vector, matrix, ...nested), { minLength: 1, maxLength: 4 });
}

function declare(list: Member[]): string {
  const typeOf = (member) =>
    member.members
      ? `struct { ${declare(member.members)} }`
      : `${member.order} uint${member.rows ? `${member.rows}x` : ''}${member.columns}`;
  return list
    .map((member, k) => `${typeOf(member)} m${k}${member.length ? `[${member.length}]` : ''};`)
    .join(' ');
}

/** Walks memory word by word, and gives the path of the scalar in each word that is used. */
function pack(list: Member[], path: string, inRows: boolean, words: string[] = []): string[] {
  const newRow = () => (words.length += inRows ? -words.length & 3 : 0);
  list.forEach((member, k) => {
    for (let element = 0; element < (member.length || 1); element++) {
      const name = `${path}.m${k}${member.length ? `[${element} + zero]` : ''}`;
      if (member.length || member.members) newRow();
      if (member.members) {
        pack(member.members, name, inRows, words);
        continue;
      }
      const { rows, columns, order } = member;
      const [runs, run] = !rows ? [1, columns] : order ? [rows, columns] : [columns, rows];
      for (let major = 0; major < runs; major++) {
        if (runs > 1 || (words.length % 4) + run > 4) newRow();
        for (let minor = 0; minor < run; minor++) {
          words.push(
            name +
              (!rows ? `[${minor}]` : order ? `[${major}][${minor} + zero]` : `[${minor} + zero][${major}]`),
          );
        }
      }
    }
  });
  return words;
}

test.each((await fc.sample(members(2), { seed: 5, numRuns: 16 })).map((list, index) => [index, list]))(
  'random layout %i',
  async (_, list) => {
    const inCbuffer = pack(list, 'constants', true);
    const tight = pack(list, 'copy', false);
    const paths = [...inCbuffer.flat(), ...tight];
    const counting = Uint32Array.from({ length: 4096 }, (_, index) => index);
    const { uints, pipeline } = await dispatch(
      `struct S { ${declare(list)} };
     ConstantBuffer<S> constants : register(b0);
     StructuredBuffer<S> input : register(t0);
     RWStructuredBuffer<uint> read : register(u0);
     RWStructuredBuffer<S> written : register(u1);
     [numthreads(1, 1, 1)] void main(uint zero : SV_GroupIndex) {
       S copy = input[1];
       written[0] = constants;
       ${paths.map((path, index) => `read[${index}] = ${path};`).join('\n')}
     }`,
      { bind: { b0: counting, t0: counting } },
    );
    const offsets = Object.keys(inCbuffer).map(Number);
    expect(uints(paths.length)).toEqual([...offsets, ...tight.map((_, index) => tight.length + index)]);
    expect(uints(tight.length, 'u1')).toEqual(offsets);
    expect(pipeline.reflections.cs.cbuffers[0].size).toBe(16 * Math.ceil(inCbuffer.length / 4));
  },
);
