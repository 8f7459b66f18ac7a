// Files as a reader might bring them, made up for the tests.

/** A Radiance picture, with each row run-length encoded as literal runs. `rgbe` gives a texel's four bytes. */
export function hdrFile(width: number, height: number, rgbe: (x: number, y: number) => number[]): Buffer {
  const bytes: number[] = [];
  for (let y = 0; y < height; y++) {
    bytes.push(2, 2, width >> 8, width & 255);
    for (let channel = 0; channel < 4; channel++) {
      for (let x = 0; x < width; x++) bytes.push(1, rgbe(x, y)[channel]);
    }
  }
  return Buffer.concat([
    Buffer.from(`#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y ${height} +X ${width}\n`),
    Buffer.from(bytes),
  ]);
}

/** Two triangles that face +z, counter-clockwise, then their texture coordinates. */
export const SQUARE = Buffer.from(
  Float32Array.of(
    ...[0, 0, 5, 4, 0, 5, 4, 2, 5, 0, 0, 5, 4, 2, 5, 0, 2, 5],
    ...[0, 1, 1, 1, 1, 0, 0, 1, 1, 0, 0, 0],
  ).buffer,
);

export function squareGltf(changes: object = {}): object {
  return {
    asset: { version: '2.0' },
    scene: 0,
    scenes: [{ nodes: [0] }],
    nodes: [{ mesh: 0 }],
    meshes: [{ primitives: [{ attributes: { POSITION: 0, TEXCOORD_0: 1 }, material: 0 }] }],
    materials: [
      {
        pbrMetallicRoughness: {
          baseColorFactor: [0.8, 0.1, 0.2, 1],
          metallicFactor: 0,
          roughnessFactor: 0.25,
        },
      },
    ],
    accessors: [
      { bufferView: 0, componentType: 5126, count: 6, type: 'VEC3', min: [0, 0, 5], max: [4, 2, 5] },
      { bufferView: 0, byteOffset: 72, componentType: 5126, count: 6, type: 'VEC2' },
    ],
    bufferViews: [{ buffer: 0, byteLength: SQUARE.length }],
    buffers: [{ byteLength: SQUARE.length }],
    ...changes,
  };
}

export function glbFile(gltf: object, data: Buffer = SQUARE): Buffer {
  const text = JSON.stringify(gltf);
  const json = Buffer.from(text.padEnd(Math.ceil(text.length / 4) * 4));
  const words = (...values: number[]) => Buffer.from(Uint32Array.from(values).buffer);
  const chunks = Buffer.concat([
    words(json.length),
    Buffer.from('JSON'),
    json,
    words(data.length),
    Buffer.from('BIN\0'),
    data,
  ]);
  return Buffer.concat([Buffer.from('glTF'), words(2, 12 + chunks.length), chunks]);
}

/** The square with COLOR_0, a list of components for each vertex. glTF pads each vertex to four bytes. */
export function coloredGlb(Type, colors: number[][], material: object = {}): Buffer {
  const data = Buffer.from(Type.from(colors.flatMap((color) => [...color, 0].slice(0, 4))).buffer);
  const componentType = { 1: 5121, 2: 5123, 4: 5126 }[Type.BYTES_PER_ELEMENT];
  const { accessors, bufferViews } = squareGltf() as Record<string, object[]>;
  const accessor = { bufferView: 1, componentType, normalized: Type !== Float32Array, count: 6 };
  const view = { buffer: 0, byteOffset: SQUARE.length, byteLength: data.length, byteStride: data.length / 6 };
  const gltf = squareGltf({
    meshes: [{ primitives: [{ attributes: { POSITION: 0, COLOR_0: 2 }, material: 0 }] }],
    materials: [{ pbrMetallicRoughness: { metallicFactor: 0 }, ...material }],
    accessors: [...accessors, { ...accessor, type: `VEC${colors[0].length}` }],
    bufferViews: [...bufferViews, view],
    buffers: [{ byteLength: SQUARE.length + data.length }],
  });
  return glbFile(gltf, Buffer.concat([SQUARE, data]));
}
