import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { matchingStruct, pack, verdict, type Packing } from '../../src/shader-tools/packing';
import { EXAMPLES } from '../../components/binding/packing-examples';

const packed = (types: string[]) =>
  pack(
    `cbuffer B { ${types.map((type, n) => type.replace(/(\[\d+\])?$/, ` m${n}$1;`)).join(' ')} };`,
  ) as Packing;

test.each([
  ['float3, float', [0, 12], [0, 12]],
  ['float, float3', [0, 4], [0, 4]],
  ['float3, float3, float3', [0, 16, 32], [0, 12, 24]],
  ['float2, float4, float2', [0, 16, 32], [0, 8, 24]],
  ['float[3], float', [0, 36], [0, 12]],
  ['float3x3, float, float4', [0, 44, 48], [0, 36, 40]],
  ['row_major float3x4, float', [0, 48], [0, 48]],
  ['bool, bool, float', [0, 4, 8], [0, 1, 4]],
])('%s lies at %j in HLSL and at %j in C++', (types, inHlsl, inCpp) => {
  const { members } = packed(types.split(', '));
  expect(members.map(({ hlsl }) => hlsl[0].offset)).toEqual(inHlsl);
  expect(members.map(({ cpp }) => cpp.offset)).toEqual(inCpp);
});

test('an array that starts in the right place is still misread', () => {
  expect(verdict(packed(['float[3]']))).toContain('misreads m0');
  expect(verdict(packed(['float4[3]']))).toContain('agree');
});

test('the matching struct puts every member where HLSL has it', () => {
  const type = fc
    .tuple(
      fc.constantFrom('float', 'int', 'uint', 'bool'),
      fc.constantFrom('', '2', '3', '4', '2x3', '3x3', '4x2', '4x4'),
      fc.constantFrom('', '', '[1]', '[2]'),
    )
    .map((parts) => parts.join(''));
  const property = fc.property(fc.array(type, { minLength: 1, maxLength: 7 }), (types) => {
    const packing = packed(types);
    const offsets = {};
    let end = 0;
    const declaration = /^ +[a-zA-Z]+(\d)?(?:X(\d))? (\w+)(?:\[(\d+)\])?;/gm;
    for (const [, rows = 1, columns = 1, name, length = 1] of matchingStruct(packing).matchAll(declaration)) {
      offsets[name] = end;
      end += 4 * Number(rows) * Number(columns) * Number(length);
    }
    expect(packing.members.map(({ name }) => offsets[name])).toEqual(
      packing.members.map(({ hlsl }) => hlsl[0].offset),
    );
  });
  return fc.assert(property, { seed: 5, numRuns: 150 });
});

test('every example can be drawn', () => {
  for (const text of Object.values(EXAMPLES)) expect(pack(text)).toHaveProperty('members');
});

test.each([
  ['', 'Declare a cbuffer'],
  ['cbuffer B { float3 a }', 'Line 1'],
  ['cbuffer B { float4 a[4000]; };', 'draws up to'],
  ['struct S { float x; }; cbuffer B { S s; };', 's is a S'],
])('%j is refused', (text, reason) => expect(pack(text)).toContain(reason));
