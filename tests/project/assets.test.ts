import * as fc from 'fast-check';
import sharp from 'sharp';
import { Triangle, Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { readAssets } from '../../src/project/assets';
import { IMAGE_LIMITS, imageOf } from '../../src/images/image';
import { openSession } from '../../src/sandbox';
import { InputError } from '../../src/text/input-error';
import { glbFile, hdrFile, SQUARE, squareGltf } from '../light/sample-files';
import { ddsFile, plainPng, pngChunk, pngFile } from './made-files';

type Files = Record<string, Uint8Array | string>;

const readAll = (files: Files) =>
  readAssets(Object.fromEntries(Object.entries(files).map(([name, bytes]) => [name, new Blob([bytes])])));
const read = async (name: string, bytes: Uint8Array | string) => (await readAll({ [name]: bytes }))[name];
const gradient = () =>
  sharp(
    new Uint8Array(19 * 11 * 3).map((_, at) => 4 * ((at / 3) % 19) + 8 * Math.floor(at / 57) + 30 * (at % 3)),
    { raw: { width: 19, height: 11, channels: 3 } },
  );
const byLibvips = (bytes: Uint8Array) => sharp(bytes).toColourspace('srgb').ensureAlpha().raw().toBuffer();
const tga = (type: number, data: number[]) =>
  Uint8Array.of(0, 0, type, ...Array(9).fill(0), 1, 0, 2, 0, 24, 0, ...data);

describe('a picture', () => {
  test('in any kind of PNG has the pixels that libvips finds', async () => {
    const kinds = [
      [0, 1, 1],
      [0, 2, 1],
      [0, 4, 1],
      [0, 8, 1],
      [2, 8, 3],
      [3, 1, 1],
      [3, 2, 1],
      [3, 4, 1],
      [3, 8, 1],
      [4, 8, 2],
      [6, 8, 4],
    ];
    const side = fc.integer({ min: 1, max: 9 });
    await fc.assert(
      fc.asyncProperty(
        fc.constantFrom(...kinds),
        side,
        side,
        fc.uint8Array({ minLength: 768, maxLength: 768 }),
        fc.boolean(),
        async ([type, depth, channels], width, height, noise, clear) => {
          const length = Math.ceil((width * depth * channels) / 8);
          const rows = Array.from({ length: height }, (_, y) => [
            ...noise.subarray(y * length, (y + 1) * length),
          ]);
          const key = [...noise.subarray(0, channels)].flatMap((value) => [0, value >> (8 - depth)]);
          const extra = [
            ...(type === 3 ? [pngChunk('PLTE', noise.subarray(0, 3 << depth))] : []),
            ...(clear && type < 4 ? [pngChunk('tRNS', type === 3 ? [7, 99] : key)] : []),
          ];
          const file = pngFile(width, height, depth, type, rows, extra);
          const image = await read('a.png', file);
          expect(image).toMatchObject({ width, height, format: 28, rowPitch: 4 * width, mips: 1 });
          expect([...image.pixels]).toEqual([...(await byLibvips(file))]);
        },
      ),
      { seed: 1, numRuns: 120 },
    );
  });

  test('may be interlaced', async () => {
    const file = await gradient().png({ progressive: true }).toBuffer();
    expect([...(await read('a.png', file)).pixels]).toEqual([...(await byLibvips(file))]);
  });

  test('of 16 bits keeps them beside its 8', async () => {
    const { pixels, pixels16 } = await read('a.png', pngFile(2, 1, 16, 0, [[0x12, 0x34, 0xff, 0xfe]]));
    expect([...pixels16]).toEqual([0x1234, 0x1234, 0x1234, 0xffff, 0xfffe, 0xfffe, 0xfffe, 0xffff]);
    expect([...pixels]).toEqual([18, 18, 18, 255, 255, 255, 255, 255]);
  });

  test.each([false, true])(
    'in a JPEG is near libvips’s, whatever its name (progressive: %s)',
    async (progressive) => {
      const file = await gradient().jpeg({ progressive, chromaSubsampling: '4:4:4' }).toBuffer();
      const [{ pixels }, wanted] = [await read('a.png', file), await byLibvips(file)];
      expect(Math.max(...[...wanted].map((level, at) => Math.abs(level - pixels[at])))).toBeLessThan(5);
    },
  );

  test('in a TGA comes top row first', async () => {
    for (const file of [tga(2, [1, 2, 3, 4, 5, 6]), tga(10, [0x80, 1, 2, 3, 0, 4, 5, 6])])
      expect([...(await read('a.tga', file)).pixels]).toEqual([6, 5, 4, 255, 3, 2, 1, 255]);
  });

  test('in a Radiance file is in halves, with its light unscaled', async () => {
    const image = await read(
      'a.hdr',
      hdrFile(8, 2, (_, y) => (y ? [0, 0, 0, 0] : [255, 0, 0, 130])),
    );
    expect(image).toMatchObject({ format: 10, rowPitch: 64 });
    expect([...new Uint16Array(image.pixels.buffer, 0, 4)]).toEqual([0x4400, 0, 0, 0x3c00]);
  });

  test.each([
    [{ width: 8, height: 4, mips: 4, fourCC: 'DXT1' }, 40, { format: 71, mips: 4, rowPitch: 16 }],
    [{ width: 4, height: 4, fourCC: 'DXT5', caps2: 0xfe00 }, 96, { format: 77, cube: true, arraySize: 6 }],
    [{ width: 4, height: 4, mips: 2, dx10: [99, 3, 4, 2] }, 384, { format: 99, cube: true, arraySize: 12 }],
    [{ width: 2, height: 2, depth: 4, mips: 3, dx10: [61, 4, 0, 1] }, 19, { format: 61, depth: 4 }],
    [{ width: 3, height: 1, masked: [0x41, 32, 0xff0000, 0xff00, 0xff, 0xff000000] }, 12, { format: 87 }],
  ])('in a DDS keeps its format and its subresources (%#)', async (header, length, fields) => {
    const data = new Uint8Array(length).map((_, at) => at);
    expect(await read('a.dds', ddsFile(header, data))).toMatchObject({ ...fields, pixels: data });
    await expect(read('a.dds', ddsFile(header, data.subarray(1)))).rejects.toThrow('ends too soon');
  });

  test.each([
    [{ masked: [0x40, 24, 0xff0000, 0xff00, 0xff, 0] }, [1, 2, 3], [3, 2, 1, 255]],
    [{ dx10: [85, 3, 0, 1] }, [0x1f, 0xf8], [255, 0, 255, 255]],
  ])('in a DDS format that the model lacks is widened (%#)', async (header, data, rgba) => {
    const { format, pixels } = await read('a.dds', ddsFile({ width: 1, height: 1, ...header }, data));
    expect([format, ...pixels]).toEqual([28, ...rgba]);
  });

  test.each([
    ['a.png', '', 'a.png is empty.'],
    ['a.png', pngFile(20_000, 1, 8, 2, []), 'a.png is 20000 × 1. The limit is 16384 a side.'],
    ['a.png', pngFile(9000, 9000, 8, 2, []), 'needs 309 MB. The limit is 96 MB'],
    ['a.png', pngFile(1, 2, 8, 0, [[1]]), 'a.png is damaged (its pixels do not fit its size).'],
    ['a.png', pngFile(1, 1, 8, 0, [Array(1e5).fill(0)]), 'its pixels do not fit its size'],
    ['a.png', plainPng(1, 2, 3).subarray(0, -14), 'a.png is damaged (it ends too soon).'],
    ['a.jpg', Uint8Array.of(255, 216, 255, 192, 0, 17, 8, 255, 0, 255, 0, 3), 'is 65280 × 65280'],
    ['a.tga', tga(2, [1, 2, 3]), 'ends too soon'],
    ['a.png', 'RIFF\0\0\0\0WEBPVP8 ', 'a.png is a WebP picture, which a program cannot read. Save it as PNG'],
    ['a.hdr', '#?RADIANCE\n\n-Y 8192 +X 16384\n', 'needs 1024 MB'],
    ['a.dds', ddsFile({ width: 4, height: 4, dx10: [96, 3, 0, 1] }, []), 'has the format BC6H_SF16'],
    ['a.dds', ddsFile({ width: 6, height: 4, fourCC: 'DXT1' }, []), 'multiples of 4'],
  ])('is refused with its name and the cause (%#)', async (name, bytes, message) => {
    await expect(read(name, bytes)).rejects.toThrow(message);
  });

  test('is not decoded again when another is added', async () => {
    const first = await readAll({ 'a.png': plainPng(9, 8, 7) });
    const second = await readAll({ 'b.png': plainPng(1, 1, 1), 'a.png': plainPng(9, 8, 7) });
    expect(second['a.png'].pixels).toBe(first['a.png'].pixels);
  });
});

describe('a model', () => {
  const glb = (changes?: object) => glbFile(squareGltf(changes));
  const dataUri = (bytes: Buffer) => `data:application/octet-stream;base64,${bytes.toString('base64')}`;
  const textured = (buffer: string, image: string) =>
    JSON.stringify(
      squareGltf({
        buffers: [{ byteLength: SQUARE.length, uri: buffer }],
        images: [{ uri: image }],
        textures: [{ source: 0 }],
        materials: [{ name: 'wall', pbrMetallicRoughness: { baseColorTexture: { index: 0 } } }],
      }),
    );

  test('is left-handed, and has normals, tangents and a colour even where the file has none', async () => {
    const model = await read('a.glb', glb());
    expect([...model.vertices.subarray(0, 16)].map((value) => value + 0)).toEqual([
      0, 0, -5, 0, 0, -1, 0, 1, 1, 0, 0, -1, 1, 1, 1, 1,
    ]);
    expect(model).toMatchObject({ stride: 64, min: [0, 0, -5], max: [4, 2, -5] });
    expect(model.materials).toMatchObject([{ baseColor: [0.8, 0.1, 0.2, 1], metallic: 0, roughness: 0.25 }]);
  });

  test('is clockwise, with bitangents that point up its picture, under any node', async () => {
    const factor = fc.constantFrom(-2, -1, 0.5, 3);
    await fc.assert(
      fc.asyncProperty(fc.tuple(factor, factor, factor), async (scale) => {
        const nodes = [
          { children: [1, 2], rotation: [0.5, 0.5, 0.5, 0.5] },
          { mesh: 0, scale },
          { mesh: 0, translation: [1, 2, 3] },
        ];
        const { vertices, indices, parts } = await read('a.glb', glb({ nodes }));
        expect(parts).toMatchObject([
          { firstIndex: 0, indexCount: 6 },
          { firstIndex: 6, material: 0 },
        ]);
        const at = (vertex: number, offset = 0) => new Vector3().fromArray(vertices, 16 * vertex + offset);
        for (const first of [0, 6]) {
          const [a, b, c] = indices.subarray(first);
          expect(new Triangle(at(a), at(b), at(c)).getNormal(new Vector3()).dot(at(a, 3))).toBeCloseTo(1);
          const bitangent = at(first, 3)
            .cross(at(first, 8))
            .multiplyScalar(vertices[16 * first + 11]);
          expect(
            bitangent.dot(
              at(first + 5)
                .sub(at(first))
                .normalize(),
            ),
          ).toBeCloseTo(1);
        }
      }),
      { seed: 1, numRuns: 20 },
    );
  });

  test('finds its files from its folder, and follows a change to one', async () => {
    const files = {
      'models/a.gltf': textured('data/a%20b.bin', '../images/wall.png'),
      'models/data/a b.bin': SQUARE,
      'images/wall.png': plainPng(1, 2, 3),
      'other/wall.png': plainPng(4, 5, 6),
    };
    const model = (await readAll(files))['models/a.gltf'];
    expect(model.materials).toMatchObject([{ name: 'wall', baseColorTexture: 'images/wall.png' }]);
    const moved = Buffer.from(SQUARE);
    moved.writeFloatLE(-7);
    expect((await readAll({ ...files, 'models/data/a b.bin': moved }))['models/a.gltf'].min[0]).toBe(-7);
  });

  test('makes assets of the images inside it', async () => {
    const assets = await readAll({ 'a.gltf': textured(dataUri(SQUARE), dataUri(plainPng(1, 2, 3))) });
    expect([...assets[assets['a.gltf'].materials[0].baseColorTexture].pixels]).toEqual([1, 2, 3, 255]);
  });

  test.each([
    [textured('a.bin', 'https://example.com/b.png'), 'a.glb needs a.bin, https://example.com/b.png.'],
    [glb({ extensionsUsed: ['KHR_draco_mesh_compression'] }), 'a.glb uses Draco mesh compression.'],
    [glb({ extensionsRequired: ['EXT_texture_webp'] }), 'needs the extension EXT_texture_webp'],
    [glb({ nodes: [{ mesh: 0, children: [0] }] }), 'node 0 is inside itself'],
    [glb({ accessors: [{ count: 1e9, type: 'VEC3', componentType: 5126 }] }), 'declares 1000000000 values'],
    [glb({ asset: { version: '1.0' } }), 'is glTF 1.0'],
    [glb().subarray(0, -9), 'a.glb is damaged (it ends too soon).'],
  ])('is refused with its name and the cause (%#)', async (bytes, message) => {
    await expect(read('a.glb', bytes)).rejects.toThrow(message);
  });
});

test('a file with a changed byte is read, or is refused by name', async () => {
  const files = Object.entries({
    'a.png': await gradient().png().toBuffer(),
    'a.jpg': await gradient().jpeg().toBuffer(),
    'a.hdr': hdrFile(8, 2, () => [9, 9, 9, 128]),
    'a.dds': ddsFile({ width: 4, height: 4, dx10: [71, 3, 0, 1] }, Array(8).fill(1)),
  });
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...files), fc.nat(), fc.nat(255), async ([name, bytes], at, value) => {
      const result = await read(name, Uint8Array.from(bytes).with(at % bytes.length, value)).catch(
        (error) => error,
      );
      if (result instanceof InputError) expect(result.message).toMatch(new RegExp(`^${name} `));
      else expect(result.pixels.length).toBeGreaterThan(0);
    }),
    { seed: 1, numRuns: 200 },
  );
});

describe('a program', () => {
  async function run(source: string, files: Files) {
    const session = await openSession(
      { source, assets: await readAll(files) },
      { strategy: { kind: 'timed' } },
    );
    const { findings, log } = session.advance();
    session.close();
    return [...findings.map(({ message }) => message), ...log.map(({ text }) => text)].join('\n');
  }
  const files = {
    'a/wall.png': plainPng(1, 0, 0),
    'b/wall.png': plainPng(2, 0, 0),
    'b/Roof.png': plainPng(3, 0, 0),
  };

  test.each([
    ['b/wall.png', /^2$/],
    ['.\\a\\wall.png', /^1$/],
    ['roof.png', /^3$/],
    ['../Textures/Roof.png', /^3$/],
    ['wall.png', /could be a\/wall.png or b\/wall.png/],
    ['floor.png', /This program has: a\/wall.png, b\/wall.png, b\/Roof.png/],
  ])('asks for %s', async (name, answer) => {
    expect(await run(`console.log(asset(${JSON.stringify(name)}).pixels[0]);`, files)).toMatch(answer);
  });

  test('has room to upload two images of the largest size', async () => {
    const image = imageOf(6000, Math.floor(IMAGE_LIMITS.bytes / 24_000), new Uint8Array(IMAGE_LIMITS.bytes));
    const source = `
      const list = device.CreateCommandList(0, 0, device.CreateCommandAllocator(0));
      for (const name of ['a', 'b']) uploadTexture(list, asset(name));`;
    const session = await openSession(
      { source, assets: { a: image, b: image } },
      { strategy: { kind: 'timed' } },
    );
    expect(session.advance()).toMatchObject({ status: 'ended', findings: [] });
    session.close();
  });

  test('uploads every mip of a cube with no finding', async () => {
    const cube = ddsFile(
      { width: 8, height: 8, mips: 4, fourCC: 'DXT1', caps2: 0xfe00 },
      new Uint8Array(6 * 56),
    );
    const source = `
      const queue = device.CreateCommandQueue({});
      const list = device.CreateCommandList(0, 0, device.CreateCommandAllocator(0));
      const { DepthOrArraySize, MipLevels } = uploadTexture(list, asset('sky.dds')).GetDesc();
      list.Close();
      queue.ExecuteCommandLists([list]);
      const fence = device.CreateFence(0, 0);
      queue.Signal(fence, 1);
      fence.SetEventOnCompletion(1, null);
      console.log(DepthOrArraySize, MipLevels);`;
    expect(await run(source, { 'sky.dds': cube })).toBe('6 4');
  });
});
