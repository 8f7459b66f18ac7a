import * as fc from 'fast-check';
import { Triangle, Vector3 } from 'three';
import { describe, expect, test, vi } from 'vitest';
import { readGltf } from '../../src/light/files/gltf';
import { noticeOf } from '../../src/light/files/gltf-ignored';
import { readHdr } from '../../src/light/files/hdr';
import { readMaps, useOf } from '../../src/light/files/maps';
import { packBytes, paintImage, resize } from '../../src/light/scene/images';
import { ground, sphere, vase, type Mesh } from '../../src/light/scene/meshes';
import { decodeSrgb, encodeSrgb } from '../../src/light/srgb';
import { coloredGlb, glbFile, hdrFile, SQUARE, squareGltf } from './sample-files';

// three's file loader reports progress with this browser class.
vi.stubGlobal('ProgressEvent', Event);

const file = (name: string, bytes: Buffer | string) => new File([bytes], name);
const glb = (changes?: object) => [file('model.glb', glbFile(squareGltf(changes)))];

/** In left-handed coordinates, a clockwise triangle's cross product points to its front. */
function expectClockwise({ vertices, indices }: Mesh) {
  for (let corner = 0; corner < indices.length; corner += 3) {
    const [a, b, c] = [0, 1, 2].map((offset) =>
      new Vector3().fromArray(vertices, 8 * indices[corner + offset]),
    );
    const triangle = new Triangle(a, b, c);
    if (triangle.getArea() < 1e-9) continue;
    const normal = new Vector3().fromArray(vertices, 8 * indices[corner] + 3);
    expect(triangle.getNormal(new Vector3()).dot(normal)).toBeGreaterThan(0);
  }
}

test.each([
  ['sphere', sphere(16)],
  ['vase', vase(48)],
  ['ground', ground(2, 1)],
])('the %s is clockwise as seen from its normals', (_, mesh) => {
  expect(mesh.vertices.every(Number.isFinite)).toBe(true);
  expectClockwise(mesh);
});

describe('images', () => {
  test('mid-grey is stored as 118, as 180 if encoded twice, and decodes again', () => {
    expect([encodeSrgb(0.18), encodeSrgb(0.18 ** (1 / 2.2))].map((value) => Math.round(255 * value))).toEqual(
      [118, 180],
    );
    expect(decodeSrgb(encodeSrgb(0.18))).toBeCloseTo(0.18, 12);
  });

  test('mips of a colour map are averaged as light', () => {
    const stripes = paintImage(2, 2, (u) => (u < 0.5 ? [0, 0, 0] : [1, 1, 1]));
    expect([...packBytes(stripes, true).slice(16)]).toEqual([188, 188, 188, 255]);
    expect([...packBytes(stripes, false).slice(16)]).toEqual([128, 128, 128, 255]);
  });

  test('resizing keeps a plain image plain', () => {
    const side = fc.integer({ min: 1, max: 20 });
    return fc.assert(
      fc.property(side, side, side, side, (width, height, newWidth, newHeight) => {
        const { rgb } = resize(
          paintImage(width, height, () => [2, 2, 2]),
          newWidth,
          newHeight,
        );
        expect(rgb.every((value) => Math.abs(value - 2) < 1e-4)).toBe(true);
      }),
      { seed: 1 },
    );
  });
});

describe('a glTF model', () => {
  test('is fitted into the box, on its floor, and faces a left-handed camera', async () => {
    const [{ mesh, maps }] = (await readGltf(glb())).parts;
    expect([...mesh.vertices.slice(0, 8)].map((value) => value + 0)).toEqual([-1, -1, 0, 0, 0, -1, 0, 1]);
    expect([...maps.albedo.rgb, maps.roughness.rgb[0]]).toEqual([0.8, 0.1, 0.2, 0.25].map(Math.fround));
    expectClockwise(mesh);
  });

  test('keeps its winding under a mirroring node, and gains backs if double-sided', async () => {
    const {
      parts: [{ mesh }],
    } = await readGltf(glb({ nodes: [{ mesh: 0, scale: [-1, 1, 1] }], materials: [{ doubleSided: true }] }));
    expect(mesh.indices).toHaveLength(12);
    expectClockwise(mesh);
  });

  test('may be text with a byte order mark, and link to a file with a non-ASCII name', async () => {
    const gltf = squareGltf({
      buffers: [{ byteLength: SQUARE.length, uri: `data/${encodeURI('花瓶 1.bin')}` }],
    });
    const text = `\uFEFF${JSON.stringify(gltf, null, 1).replaceAll('\n', '\r\n')}`;
    expect(await readGltf([file('花瓶 1.bin', SQUARE), file('花瓶.GLTF', text)])).toEqual(
      await readGltf(glb()),
    );
  });

  test.each([
    [Float32Array, 1],
    [Uint8Array, 0xff],
    [Uint16Array, 0xffff],
  ])('has its vertex colours, with or without alpha, on both sides (%#)', async (Type, one) => {
    for (const alpha of [[], [0]]) {
      const colors = [0, 1, 2, 3, 4, 5].map((vertex) => [one, (one * vertex) / 5, 0, ...alpha]);
      const model = coloredGlb(Type, colors, { doubleSided: true });
      const { parts, notice } = await readGltf([file('model.glb', model)]);
      const side = colors.flatMap((_, vertex) => [0xffff, (0xffff * vertex) / 5, 0, 0xffff]);
      expect([[...parts[0].mesh.colors!], notice]).toEqual([[...side, ...side], undefined]);
    }
  });

  const primitives = (...extras: object[]) => ({
    meshes: [{ primitives: extras.map((extra) => ({ attributes: { POSITION: 0 }, ...extra })) }],
  });
  test.each([
    [{ materials: [{ emissiveFactor: [1, 0, 0], alphaMode: 'BLEND' }] }, 'emission and transparency'],
    [{ extensionsUsed: ['KHR_mesh_quantization', 'KHR_materials_sheen'] }, 'KHR_materials_sheen'],
    [primitives({ targets: [{ POSITION: 0 }] }, { mode: 1 }), 'morphing and points and lines'],
    [primitives({ attributes: { POSITION: 0, COLOR_1: 0 } }), 'COLOR_1'],
    [{ animations: [{ channels: [], samplers: [] }], skins: [{ joints: [0] }] }, 'animations and skinning'],
    [{ scenes: [{ nodes: [0] }, { nodes: [] }] }, 'other scenes'],
  ])('tells what of it is ignored (%#)', async (changes, ignored) => {
    const { notice } = await readGltf(glb(changes));
    expect(notice).toBe(`model.glb is drawn, but the renderer ignores its ${ignored}.`);
  });

  test('tells of maps that are placed in ways that the renderer lacks', () => {
    const moved = { index: 0, extensions: { KHR_texture_transform: { scale: [2, 2] } } };
    const noticeWith = (normalTexture, samplers = [{ wrapS: 10497 }]) =>
      noticeOf('a', {
        samplers,
        materials: [{ normalTexture, pbrMetallicRoughness: { baseColorTexture: moved } }],
      });
    expect(noticeWith(moved)).toBeUndefined();
    expect(noticeWith({ index: 0 })).toContain('separate transforms');
    expect(noticeWith({ ...moved, texCoord: 1 })).toContain('further texture coordinates');
    expect(noticeWith(moved, [{ wrapS: 33071 }])).toContain('clamped');
  });

  const manyMaterials = Array.from({ length: 33 }, (_, material) => ({
    attributes: { POSITION: 0 },
    material,
  }));
  test.each([
    [[file('a.obj', 'v 0 0 0')], 'Expected a .glb or .gltf file, and got a.obj.'],
    [[...glb(), file('b.gltf', '{}')], 'Choose just one of model.glb, b.gltf.'],
    [[file('a.glb', 'not a model')], /^a\.glb is damaged, or is not glTF 2\.0/],
    [[file('a.glb', glbFile(squareGltf()).subarray(0, 100))], /^a\.glb is damaged/],
    [[file('a.glb', Buffer.alloc(65 * 2 ** 20))], 'a.glb is 65 MB. The limit is 64 MB.'],
    [glb({ buffers: [{ byteLength: 120, uri: 'mesh.bin' }] }), 'model.glb needs mesh.bin.'],
    [glb({ extensionsUsed: ['KHR_draco_mesh_compression'] }), 'uses Draco mesh compression'],
    [glb({ nodes: [{}] }), 'model.glb has no triangles.'],
    [glb({ nodes: [{ mesh: 0, scale: [0, 0, 0] }] }), 'model.glb has no size'],
    [
      glb({
        accessors: [
          { componentType: 5126, count: 1_800_000, type: 'VEC3' },
          { componentType: 5126, count: 3, type: 'VEC2' },
        ],
      }),
      'has 600,000 triangles. The limit is 500,000.',
    ],
    [
      glb({ meshes: [{ primitives: manyMaterials }], materials: manyMaterials.map(() => ({})) }),
      'has 33 materials',
    ],
  ])('is refused with its cause (%#)', async (files, message) => {
    await expect(readGltf(files)).rejects.toThrow(message);
  });
});

describe('an .hdr panorama', () => {
  const twoTone = (exponent: number) =>
    hdrFile(16, 8, (_, y) => (y < 4 ? [192, 0, 0, exponent] : [0, 0, 64, exponent]));

  test('keeps its top at the top, and comes out the same in any unit of light', async () => {
    const [dim, bright] = await Promise.all(
      [120, 140].map((exponent) => readHdr([file('sky.hdr', twoTone(exponent))])),
    );
    const { rgb } = dim.panorama;
    expect(rgb[0] / rgb.at(-1)!).toBeCloseTo(3, 1);
    expect(bright.panorama.rgb[0]).toBeCloseTo(rgb[0], 4);
  });

  test.each([
    ['a JPEG', 'is not a Radiance picture'],
    [
      '#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y 8192 +X 16384\n',
      'is 16384 × 8192. The limit is 4096 across.',
    ],
    [hdrFile(8, 8, () => [1, 1, 1, 128]), 'A panorama is twice as wide as it is high.'],
    [twoTone(128).subarray(0, 300), 'is damaged'],
    [twoTone(128).subarray(0, -132), 'is damaged'],
    [hdrFile(16, 8, () => [0, 0, 0, 0]), 'is black all over'],
  ])('is refused with its cause (%#)', async (bytes, message) => {
    await expect(readHdr([file('sky.hdr', bytes)])).rejects.toThrow(message);
  });
});

describe('texture maps', () => {
  test.each([
    ['metal_plate_rough_1k.jpg', ['roughness']],
    ['metal_plate_diff_1k.jpg', ['albedo']],
    ['rough_wood_nor_gl_2k.png', ['normal']],
    ['rough_wood_arm_2k.png', ['roughness', 'metalness', 'occlusion']],
    ['Metal032_1K-JPG_Color.jpg', ['albedo']],
    ['Metal032_1K-JPG_AmbientOcclusion.jpg', ['occlusion']],
    ['Metal032_1K-JPG_Displacement.jpg', []],
    ['Default_metalRoughness.jpg', ['roughness', 'metalness']],
    ['木 BaseColor.PNG', ['albedo']],
  ])('%s is %j', (name, maps) => {
    expect(Object.keys(useOf(name)!)).toEqual(maps);
  });

  test('a normal map in Direct3D’s convention has its green turned over', () => {
    expect(useOf('Bricks_NormalDX.png')!.normal!.adjust!(0.25, 1)).toBe(0.75);
  });

  test('several files whose names say nothing are refused', async () => {
    await expect(readMaps([file('1.png', ''), file('2.png', '')])).rejects.toThrow('No file’s name says');
  });
});
