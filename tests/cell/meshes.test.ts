import { BoxGeometry, SphereGeometry } from 'three';
import { TeapotGeometry } from 'three/addons/geometries/TeapotGeometry.js';
import { expect, test } from 'vitest';
import { mesh } from '../../content/assets/meshes.asset';
import teapot from '../../content/chapters/pipeline-state/teapot.asset';

test.each([
  ['cube', mesh('cube'), new BoxGeometry(2, 2, 2)],
  ['sphere', mesh('sphere'), new SphereGeometry(1, 48, 24)],
  ['teapot', teapot(), new TeapotGeometry(0.7, 8).translate(0, 0.7, 0)],
])('the %s is that of three, mirrored, vertex for vertex', (_, { vertices, indices }, geometry) => {
  const { position, normal, uv } = geometry.scale(1, 1, -1).attributes;
  const wanted = Array.from({ length: position.count }, (_, at) => [
    ...[position, normal].flatMap((vector) => [vector.getX(at), vector.getY(at), vector.getZ(at)]),
    uv.getX(at),
    1 - uv.getY(at),
  ]).flat();
  expect(vertices).toHaveLength(wanted.length);
  expect(Math.max(...wanted.map((value, at) => Math.abs(value - vertices[at])))).toBeLessThan(0.005);
  expect([...indices]).toEqual([...geometry.index.array].reverse());
});
