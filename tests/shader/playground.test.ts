import { expect, test } from 'vitest';
import { withEntryPoints } from '../../src/project/entry-points';
import { hintIn, portingHint } from '../../src/project/porting';
import { listCells, readCell } from '../../src/cell/load';

test('code from elsewhere gets the hints that apply to it', () => {
  const glsl = portingHint('void mainImage(out vec4 c, in vec2 p) { c = vec4(mod(p, 2.0), 0, 1); }', false);
  expect(glsl.language).toBe('GLSL');
  expect(glsl.changes.map(([, ours]) => ours)).toContain('x - y * floor(x / y)');
  expect(glsl.changes.flat().join()).not.toContain('lerp');
  expect(portingHint('m_list->Close();', true).changes).toEqual([['list->Close()', 'list.Close()']]);
  expect(portingHint('float4 main() : SV_Target { return 1; }', true).language).toBe('HLSL');
  expect(portingHint('// as vec3 p = gl_FragCoord\nconsole.log("a->b");', true)).toBeUndefined();
  expect(portingHint('#define vec3 float3\nvec3 p;', false)).toBeUndefined();
});

test('nothing in the book is taken for another language', () => {
  for (const { id, tabs, program } of [...listCells(['chapters/', 'playground/']).values()].map(readCell)) {
    expect(hintIn(tabs, program), id).toBeUndefined();
  }
});

test('only a missing entry point is replaced, by one of its stage', () => {
  const calls = (vertex, pixel) =>
    `D3DCompileFromFile('a.hlsl', '${vertex}', 'vs_5_1'); D3DCompileFromFile("a.hlsl", "${pixel}", "ps_5_1"); D3DCompileFromFile('b.hlsl', 'PSMain', 'ps_5_1')`;
  expect(withEntryPoints(calls('VSMain', 'PSMain'), 'a.hlsl', [{ name: 'main', stage: 'ps' }])).toBe(
    calls('VSMain', 'main'),
  );
});
