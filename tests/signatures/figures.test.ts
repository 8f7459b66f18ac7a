import { h } from 'preact';
import { renderToString } from 'preact-render-to-string';
import { expect, test } from 'vitest';
import { paddingOf } from '../../content/chapters/texture-upload/figures/parts/Footprints';
import { refusal } from '../../content/chapters/texture-upload/figures/parts/texture';
import { EXAMPLES } from '../../src/workbench/examples';
import { Paths } from '../../components/root-signature/Paths';
import { readShaders, shaderMarks } from '../../src/workbench/shader-check';
import { mesh } from '../../content/assets/meshes.asset';
import { tile } from '../../content/assets/tiles.asset';
import { formatInfo } from '../../src/d3d12/formats';
import { parseRootSignature } from '../../src/d3d12/root-signature';

const words = (tree) => renderToString(tree).replace(/(<[^>]*>|\s)+/g, ' ');

test('each example of the workbench has as many faults as its name says', () => {
  const faults = EXAMPLES.map(({ name, signature: text, shader }) => {
    const { signature, diagnostics } = parseRootSignature(text);
    return [name, diagnostics.length + shaderMarks(signature, readShaders(shader)).length];
  });
  expect(Object.fromEntries(faults)).toEqual({
    'A textured mesh': 0,
    'A compute pass': 0,
    'Visibility and spaces': 0,
    'Three faults to find': 3,
    'Start from nothing': 6,
  });
});

test('an unbounded range is drawn as far as the shader uses it', () => {
  const { signature, shader } = EXAMPLES.find(({ name }) => name === 'Visibility and spaces');
  expect(
    words(
      h(Paths, { signature: parseRootSignature(signature).signature, shaders: readShaders(shader).stages }),
    ),
  ).toContain(
    '+1 SRV texture t0 space1 grass PS ⋮ 4 more +6 SRV texture t5 space1 rock PS ⋮ to the end of the heap',
  );
});

const texture = (name, width, height, mips) => ({ format: formatInfo(name), width, height, mips });

test('the footprint figure counts the padding', () => {
  expect(paddingOf(texture('R8G8B8A8_UNORM', 65, 2, 1))).toContain(
    '772 bytes in all: 520 of texels and 252 of padding (33%)',
  );
});

test.each([
  [texture('R8_UNORM', 16385, 1, 1), texture('R8_UNORM', 16384, 1, 1), /whole numbers/],
  [texture('R8_UNORM', NaN, 1, 1), texture('R8_UNORM', 1, 1, 1), /whole numbers/],
  [texture('BC1_UNORM', 6, 4, 1), texture('BC1_UNORM', 8, 4, 4), /multiples of 4/],
  [texture('R8_UNORM', 100, 60, 8), texture('R8_UNORM', 100, 60, 7), /1 to 7 mips/],
])('the footprint figure refuses what D3D12 would (%#)', (wrong, twin, reason) => {
  expect(refusal(wrong)).toMatch(reason);
  expect(refusal(twin)).toBeUndefined();
});

test('a tile holds every mip, packed', () => {
  const { mips, pixels } = tile(0, 8);
  expect([mips, pixels.length]).toEqual([4, 4 * (64 + 16 + 4 + 1)]);
});

test.each(['cube', 'sphere'])('the %s is clockwise from outside, in left-handed space', (shape) => {
  const { vertices, indices } = mesh(shape);
  const vector = (index, field) => [...vertices.subarray(index * 8 + field, index * 8 + field + 3)];
  let inwards = 0;
  for (let first = 0; first < indices.length; first += 3) {
    const [a, b, c] = [0, 1, 2].map((corner) => vector(indices[first + corner], 0));
    const [u, v] = [b, c].map((point) => point.map((value, axis) => value - a[axis]));
    const cross = [u[1] * v[2] - u[2] * v[1], u[2] * v[0] - u[0] * v[2], u[0] * v[1] - u[1] * v[0]];
    if (vector(indices[first], 3).reduce((sum, value, axis) => sum + value * cross[axis], 0) <= 0) inwards++;
  }
  expect(inwards).toBe(0);
});
