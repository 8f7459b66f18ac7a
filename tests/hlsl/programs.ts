// Random shaders that are mostly valid, and that put every type through every operation.
import * as fc from 'fast-check';
import { INTRINSICS, isBarrier, isInterlocked } from '../../src/hlsl/intrinsics';

const TYPES =
  'float float2 float3 float4 int int3 uint uint2 bool bool3 float2x2 float3x3 float2x3 float1x3 float3x1 float1x1 int2x2 bool2x2'.split(
    ' ',
  );
const LITERALS = '0 1 -1 7u 33 0.0 -0.5 1e38 1e-40 true 0x80000000 2147483647 1.#INF TABLE[1] STEADY'.split(
  ' ',
);
const READ_ONLY =
  'uv position constants.a constants.m constants.b[1] input[index] input[0].m map[uv] map.Sample(smooth,uv) TABLE[index] bytes.Load2(index)'.split(
    ' ',
  );
const PLACES = [
  ...TYPES.map((type) => `v_${type}`),
  ...'v_float4.zx v_float3x3[index] v_float3x3._m01_m22 v_int3[index] v_float4.wzy[index] v_float3x1[index] v_float.x'.split(
    ' ',
  ),
  ...'local local.b[index] changing output[index] output[index].m[index] output[1].a.yx canvas[uv].zy'.split(
    ' ',
  ),
];

const HEAD = `struct S { float3 a; int b[2]; float2x3 m; bool f; };
ConstantBuffer<S> constants; StructuredBuffer<S> input; RWStructuredBuffer<S> output; ByteAddressBuffer bytes;
Texture2D map; RWTexture2D<float4> canvas; SamplerState smooth;
static const float TABLE[] = { 1, -2, 0 }; static const float STEADY = sqrt(2); static int2 changing = 3;
float3 update(inout float3 a, out int b, float c = 1) { b = c; return a++; }
float4 main(float2 uv : TEXCOORD, float4 position : SV_Position) : SV_Target {
int index = position.x; S local = (S)0;
${TYPES.map((type) => `${type} v_${type} = uv.x;`).join(' ')}
`;

const pick = (words: string | string[]) =>
  fc.constantFrom(...(Array.isArray(words) ? words : words.split(' ')));
const spell = (parts: TemplateStringsArray, ...holes: fc.Arbitrary<string>[]) =>
  fc.tuple(...holes).map((values) => String.raw(parts, ...values));
const [type, place] = [pick(TYPES), pick(PLACES)];

function expressions(depth: number): fc.Arbitrary<string> {
  const leaf = fc.oneof(pick(LITERALS), pick(READ_ONLY), place);
  if (!depth) return leaf;
  const any = expressions(depth - 1);
  const typed = spell`((${type})(${any}))`;
  const names = [...INTRINSICS.keys()].filter((name) => !isBarrier(name) && !isInterlocked(name));
  const intrinsic = fc
    .tuple(pick(names), fc.array(fc.oneof(any, typed), { minLength: 3, maxLength: 3 }), place)
    .map(([name, args, target]) => {
      const [{ parameters }] = INTRINSICS.get(name);
      return `${name}(${parameters.map(({ output }, k) => (output ? target : args[k]))})`;
    });
  return fc.oneof(
    leaf,
    typed,
    intrinsic,
    intrinsic,
    spell`(${any} ${pick('+ - * / % & | ^ << >> < == && || ,')} ${any})`,
    spell`(${pick('- ! ~ +')} ${any})`,
    spell`(${any} ? ${any} : ${any})`,
    spell`(${place} ${pick('= += *= /= %= <<= |=')} ${any})`,
    spell`(${place}${pick('++ --')})`,
    spell`(${any})${pick('.x .xx .yx [0] [index]')}`,
    spell`${pick('float2 int4 float2x2 mul')}(${any}, ${any})`,
    spell`update(${place}, ${place}, ${any})`,
    spell`((S)${any}).a`,
  );
}

function statements(depth: number): fc.Arbitrary<string> {
  const value = expressions(2);
  const simple = fc.oneof(
    spell`${value};`,
    spell`v_float += ${value};`,
    spell`{ const ${type} made = ${value}; v_int = made; }`,
  );
  if (!depth) return simple;
  const inner = statements(depth - 1);
  const test = spell`(bool)${value}`;
  const jump = pick(['', '', 'break;', 'continue;', 'discard;', 'return 1;']);
  return fc.oneof(
    { arbitrary: simple, weight: 6 },
    spell`if (${test}) ${inner} else ${inner}`,
    spell`${pick(['', '[unroll]'])} for (int i = ${fc.oneof(pick('0 1'), value)}; i < (int)${expressions(0)}; i++) { ${inner} ${jump} }`,
    spell`for (; ${test}; ${value}) { if (index) { ${jump} } ${inner} }`,
    spell`do { ${inner} ${jump} } while (${test});`,
    spell`switch (${value}) { case 1: ${inner} default: ${inner} break; case -1: return 0; }`,
  );
}

export const pixelShaders = statements(1).map((statement) => `${HEAD}${statement}\nreturn v_float4; }`);
