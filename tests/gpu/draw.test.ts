import { describe, expect, test } from 'vitest';
import {
  buffer,
  clear,
  COVER,
  draw,
  graphics,
  openPlayer,
  PAINT,
  pixel,
  range,
  RGBA,
  sampler,
  srv,
  TARGET,
  texture,
  view,
} from './traces';

const [RED, GREEN, BLUE] = [
  [1, 0, 0, 1],
  [0, 1, 0, 1],
  [0, 0, 1, 1],
];
const paint = (color, rest = {}, pipeline = 10) => draw(pipeline, { 'ps:b0': color }, rest);
const atDepth = (depth) => ({ viewport: [0, 0, 8, 8, depth, depth] });

const MESH = `
struct Out { float4 position : SV_Position; nointerpolation float4 color : COLOR; };
Out vs(float2 position : POSITION, float4 color : COLOR) { Out o = { float4(position, 0, 1), color }; return o; }
float4 ps(Out o) : SV_Target { return o.color; }`;
const MESH_LAYOUT = [
  { semantic: 'POSITION', index: 0, format: 'R32G32_FLOAT', slot: 0, offset: 0, perInstance: false },
  { semantic: 'COLOR', index: 0, format: RGBA, slot: 1, offset: 0, perInstance: true },
];

test('each draw has its own constants and scissor', async () => {
  const { picture, problems } = await openPlayer();
  const shown = await picture(
    graphics(10, PAINT),
    clear(view(TARGET), BLUE),
    paint(RED, { scissor: [0, 0, 4, 4] }),
    paint(GREEN, { scissor: [4, 0, 99, 4] }),
  );
  expect([pixel(shown, 3, 3), pixel(shown, 4, 3), pixel(shown, 3, 4)]).toEqual([
    [255, 0, 0],
    [0, 255, 0],
    [0, 0, 255],
  ]);
  expect(problems).toEqual([]);
});

test('more draws than the uniform ring holds keep their constants', async () => {
  const { picture } = await openPlayer();
  const draws = Array.from({ length: 5000 }, (_, i) =>
    paint([(i % 250) / 255, 0, 0, 1], { scissor: i === 100 ? [0, 0, 1, 1] : [1, 0, 2, 1] }),
  );
  const shown = await picture(graphics(10, PAINT), draws);
  expect([pixel(shown, 0, 0)[0], pixel(shown, 1, 0)[0]]).toEqual([100, 249]);
});

test.each([
  ['BACK', false, 255],
  ['FRONT', false, 0],
  ['BACK', true, 0],
])(
  'a clockwise triangle, culling %s, front counter-clockwise %s',
  async (cull, frontCounterClockwise, red) => {
    const { picture } = await openPlayer();
    expect(
      pixel(await picture(graphics(10, PAINT, { cull, frontCounterClockwise }), paint(RED)), 2, 2)[0],
    ).toBe(red);
  },
);

test('indices, a base vertex and a first instance select the data', async () => {
  const { picture, problems } = await openPlayer();
  const shown = await picture(
    graphics(10, MESH, { inputLayout: MESH_LAYOUT }),
    buffer(2, [9, 9, -1, 1, 0, 1, -1, -1, 0, -1]),
    buffer(3, Uint8Array.of(255, 0, 0, 255, 10, 20, 30, 255)),
    buffer(4, Uint16Array.of(7, 0, 1, 2, 2, 1, 3)),
    draw(
      10,
      {},
      {
        vertexBuffers: [
          { ...range(2, 40), stride: 8 },
          { ...range(3, 8), stride: 4 },
        ],
        indexBuffer: { ...range(4, 14), format: 'R16_UINT' },
        count: 6,
        first: 1,
        baseVertex: 1,
        firstInstance: 1,
      },
    ),
  );
  expect([pixel(shown, 0, 0), pixel(shown, 3, 7), pixel(shown, 4, 4)]).toEqual([
    [10, 20, 30],
    [10, 20, 30],
    [0, 0, 0],
  ]);
  expect(problems).toEqual([]);
});

test('vertices past the end of their buffer, or with none, read as zeros', async () => {
  const { picture, problems } = await openPlayer();
  const shown = await picture(
    graphics(10, MESH, { inputLayout: MESH_LAYOUT }),
    buffer(2, [-1, 1, 1, 1]),
    clear(view(TARGET), RED),
    draw(10, {}, { vertexBuffers: [{ ...range(2, 16), stride: 8 }] }),
  );
  expect([pixel(shown, 4, 1), pixel(shown, 4, 5)]).toEqual([
    [0, 0, 0],
    [255, 0, 0],
  ]);
  expect(problems).toEqual([]);
});

test.each(['D32_FLOAT', 'D16_UNORM', 'D24_UNORM_S8_UINT'])('%s keeps the nearest', async (format) => {
  const { picture, problems } = await openPlayer();
  const depthTarget = view(2, format);
  const shown = await picture(
    graphics(10, PAINT, { depth: { write: true, comparison: 'LESS' } }),
    texture(2, format, { depthStencil: true }),
    { op: 'clearDepth', target: depthTarget, depth: 1 },
    paint(RED, { depthTarget, ...atDepth(0.6) }),
    paint(GREEN, { depthTarget, ...atDepth(0.3) }),
    paint(BLUE, { depthTarget, ...atDepth(0.5) }),
  );
  expect(pixel(shown, 2, 2)).toEqual([0, 255, 0]);
  expect(problems).toEqual([]);
});

test('the stencil masks a draw', async () => {
  const { picture } = await openPlayer();
  const stencil = (comparison, pass) => {
    const face = { fail: 'KEEP', depthFail: 'KEEP', pass, comparison };
    return { stencil: { readMask: 255, writeMask: 255, front: face, back: face } };
  };
  const masked = { depthTarget: view(2, 'D24_UNORM_S8_UINT'), stencilReference: 5 };
  const shown = await picture(
    graphics(10, PAINT, stencil('ALWAYS', 'REPLACE')),
    graphics(11, PAINT, stencil('EQUAL', 'KEEP')),
    texture(2, 'D24_UNORM_S8_UINT', { depthStencil: true }),
    paint(RED, { ...masked, scissor: [0, 0, 4, 8] }),
    paint(GREEN, masked, 11),
  );
  expect([pixel(shown, 3, 0), pixel(shown, 4, 0)]).toEqual([
    [0, 255, 0],
    [0, 0, 0],
  ]);
});

test('blending uses the blend factor and the write mask', async () => {
  const { picture } = await openPlayer();
  const equation = { source: 'BLEND_FACTOR', destination: 'ONE', operation: 'ADD' };
  const shown = await picture(
    graphics(10, PAINT, { targets: [{ writeMask: 3, blend: { color: equation, alpha: equation } }] }),
    clear(view(TARGET), [0.2, 0.2, 0.2, 1]),
    paint([1, 1, 1, 1], { blendFactor: [0.4, 0.6, 0.8, 1] }),
  );
  expect(pixel(shown, 0, 0)).toEqual([153, 204, 51]);
});

test('an sRGB view encodes on writing and decodes on reading', async () => {
  const { picture } = await openPlayer();
  const SRGB = `${RGBA}_SRGB`;
  const read = `${COVER} Texture2D t : register(t0); float4 ps() : SV_Target { return t.Load(0); }`;
  const shown = await picture(
    graphics(10, PAINT),
    graphics(11, read),
    texture(2, 'R8G8B8A8_TYPELESS'),
    paint([0.2158, 0, 0, 1], { targets: [view(2, SRGB)] }),
    draw(11, { 'ps:t0': srv(2) }),
    draw(11, { 'ps:t0': srv(2, SRGB) }, { scissor: [0, 0, 1, 1] }),
  );
  expect([pixel(shown, 1, 1)[0], pixel(shown, 0, 0)[0]]).toEqual([128, 55]);
});

test('any adapter draws to R16_UNORM, and copies its bytes rightly or not at all', async () => {
  const { picture, play, read, problems } = await openPlayer();
  const load = `${COVER} Texture2D t : register(t0); float4 ps() : SV_Target { return t.Load(0); }`;
  const shown = await picture(
    graphics(10, PAINT),
    graphics(11, load),
    texture(2, 'R16_UNORM', { renderTarget: true }),
    paint([0.2, 1, 1, 1], { targets: [view(2, 'R16_UNORM')] }),
    draw(11, { 'ps:t0': srv(2, 'R16_UNORM') }),
  );
  expect(pixel(shown, 1, 1)).toEqual([51, 0, 0]);
  expect(problems).toEqual([]);

  const [from, to] = [
    { texture: 2, mip: 0, slice: 0, x: 0, y: 0 },
    { buffer: 3, offset: 0, rowPitch: 256 },
  ];
  await play(buffer(3, 2048), { op: 'copyTexture', from, to, width: 8, height: 8 });
  expect(await read(3, Uint16Array, 1)).toEqual([problems.length > 0 ? 0 : 0xffff / 5]);
});

test('a draw that reads its own target sees it as it was', async () => {
  const { picture, problems } = await openPlayer();
  const swap = `${COVER} Texture2D t : register(t0); float4 ps() : SV_Target { return t.Load(0).brga; }`;
  const shown = await picture(
    graphics(10, swap),
    clear(view(TARGET), RED),
    draw(10, { 'ps:t0': srv(TARGET) }),
  );
  expect(pixel(shown, 5, 5)).toEqual([0, 255, 0]);
  expect(problems).toEqual([]);
});

test('views choose mips and slices, and a null view reads zeros', async () => {
  const { picture, problems } = await openPlayer();
  const text = `${COVER} Texture2DArray t : register(t0); SamplerState s : register(s0);
    float4 ps() : SV_Target { return t.SampleLevel(s, float3(0.5, 0.5, 1), 0.5); }`;
  const array = srv(2, RGBA, { dimension: '2DArray', firstMip: 1, mips: -1, firstSlice: 1, slices: 2 });
  const shown = await picture(
    graphics(10, text),
    texture(2, RGBA, { mips: 4, slices: 3 }),
    clear(view(TARGET), GREEN),
    clear(view(2, RGBA, { firstMip: 1, firstSlice: 2 }), [0.8, 0, 0, 1]),
    clear(view(2, RGBA, { firstMip: 2, firstSlice: 2 }), [0, 0, 0.4, 1]),
    draw(10, { 'ps:t0': array, 'ps:s0': sampler('LINEAR') }),
    draw(10, {}, { scissor: [0, 0, 1, 1] }),
  );
  expect([pixel(shown, 1, 1), pixel(shown, 0, 0)]).toEqual([
    [102, 0, 51],
    [0, 0, 0],
  ]);
  expect(problems).toEqual([]);
});

test('a comparison sampler tests against a depth-only pass', async () => {
  const { picture, problems } = await openPlayer();
  const text = `${COVER} Texture2D<float> t : register(t0); SamplerComparisonState s : register(s0);
    float4 ps(Corner c) : SV_Target { return float4(t.SampleCmpLevelZero(s, c.uv, c.uv.x), t.Load(0), 0, 1); }`;
  const shown = await picture(
    graphics(10, text),
    graphics(11, COVER, { depth: { write: true, comparison: 'ALWAYS' }, targets: [] }),
    texture(2, 'R32_TYPELESS', { depthStencil: true }),
    draw(11, {}, { targets: [], depthTarget: view(2, 'D32_FLOAT'), ...atDepth(0.4) }),
    draw(10, { 'ps:t0': srv(2, 'R32_FLOAT'), 'ps:s0': sampler('LINEAR', { comparison: 'LESS_EQUAL' }) }),
  );
  expect([pixel(shown, 2, 0), pixel(shown, 3, 0)]).toEqual([
    [255, 102, 0],
    [0, 102, 0],
  ]);
  expect(problems).toEqual([]);
});

test('a depth texture can be sampled with a linear sampler, with a warning', async () => {
  const { picture, problems } = await openPlayer();
  const text = `${COVER} Texture2D<float> t : register(t0); SamplerState s : register(s0);
    float4 ps(Corner c) : SV_Target { return t.Sample(s, c.uv); }`;
  const shown = await picture(
    graphics(10, text),
    texture(2, 'R32_TYPELESS', { depthStencil: true }),
    { op: 'clearDepth', target: view(2, 'D32_FLOAT'), depth: 0.2 },
    draw(10, { 'ps:t0': srv(2, 'R32_FLOAT'), 'ps:s0': sampler('LINEAR') }),
  );
  expect(pixel(shown, 2, 0)[0]).toBe(51);
  expect(problems).toMatchObject([{ rule: 'ADAPTER_LIMIT', severity: 'warning', line: 7 }]);
});

test.each([
  ['WRAP', 255, []],
  ['MIRROR', 255, []],
  ['CLAMP', 0, []],
  ['MIRROR_ONCE', 255, ['ADAPTER_LIMIT']],
])('the address mode %s', async (mode, red, rules) => {
  const { picture, problems } = await openPlayer();
  const text = `${COVER} Texture2D t : register(t0); SamplerState s : register(s0);
    float4 ps() : SV_Target { return t.Sample(s, 2.1); }`;
  const shown = await picture(
    graphics(10, PAINT),
    graphics(11, text),
    texture(2),
    paint(RED, { targets: [view(2)], scissor: [0, 0, 2, 2] }),
    draw(11, { 'ps:t0': srv(2), 'ps:s0': sampler('POINT', { address: [mode, mode, mode] }) }),
  );
  expect([pixel(shown, 0, 0)[0], ...problems.map(({ rule }) => rule)]).toEqual([red, ...rules]);
});

test('two targets get their own outputs', async () => {
  const { picture } = await openPlayer();
  const text = `${COVER} void ps(out float4 a : SV_Target0, out float4 b : SV_Target1) { a = 1; b = float4(0, 0.2, 0, 1); }`;
  const both = { targets: [view(2, 'R16G16B16A16_FLOAT'), view(TARGET)] };
  const shown = await picture(
    graphics(10, text, { targets: [{ writeMask: 15 }, { writeMask: 15 }] }),
    texture(2, 'R16G16B16A16_FLOAT'),
    draw(10, {}, both),
  );
  expect(pixel(shown, 0, 0)).toEqual([0, 51, 0]);
});

test('a geometry shader makes a sprite of each point of each instance', async () => {
  const { picture, problems } = await openPlayer();
  const text = `StructuredBuffer<float> xs : register(t0);
    struct P { float4 position : SV_Position; };
    P vs(uint id : SV_VertexID, uint instance : SV_InstanceID) { P p = { float4(xs[id], 0.75 - instance, 0, 1) }; return p; }
    [maxvertexcount(4)] void gs(point P points[1], inout TriangleStream<P> strip) {
      for (int i = 0; i < 4; i++) { P p = points[0]; p.position.xy += float2(i & 1, i >> 1) * 0.5 - 0.25; strip.Append(p); }
    }
    float4 ps() : SV_Target { return 1; }`;
  const shown = await picture(
    graphics(10, text),
    buffer(2, [-0.75, 0.75]),
    draw(10, { 'vs:t0': range(2, 8) }, { topology: 'POINTLIST', count: 2, instances: 2 }),
  );
  const rows = [0, 2, 5].map((y) =>
    [0, 1, 2, 3, 4, 5, 6, 7].map((x) => pixel(shown, x, y)[0] / 255).join(''),
  );
  expect(rows).toEqual(['11000011', '00000000', '11000011']);
  expect(problems).toEqual([]);
});

describe('a geometry shader drawn with indices', () => {
  const sprites = (inputs: string) => `struct P { float4 position : SV_Position; float red : RED; };
    P vs(float x : X ${inputs}) { P p = { float4(x, 0.75, 0, 1), 0 }; return p; }
    [maxvertexcount(4)] void gs(point P points[1], uint id : SV_PrimitiveID, inout TriangleStream<P> strip) {
      for (int i = 0; i < 4; i++) {
        P p = { points[0].position + float4(float2(i & 1, i >> 1) * 0.5 - 0.25, 0, 0) * float4(0.5, 1, 0, 0), (id + 1) / 255.0 };
        strip.Append(p);
      }
    }
    float4 ps(P p) : SV_Target { return p.red; }`;
  const inputLayout = [
    { semantic: 'X', index: 0, format: 'R32_FLOAT', slot: 0, offset: 0, perInstance: false },
  ];
  const commands = (text: string, format: 'R16_UINT' | 'R32_UINT', indices: number[]) => {
    const bytes = new Uint8Array((format === 'R16_UINT' ? Uint16Array : Uint32Array).from(indices).buffer);
    const size = bytes.length / indices.length;
    return [
      graphics(10, text, { inputLayout }),
      buffer(2, [9, 9, -0.875, 9, -0.375, 9, 0.875, 9]),
      buffer(3, bytes),
      draw(
        10,
        {},
        {
          topology: 'POINTLIST',
          vertexBuffers: [{ ...range(2, 24, 8), stride: 8 }],
          indexBuffer: { ...range(3, bytes.length - size, size), format },
          count: 3,
          first: 1,
          baseVertex: -5,
        },
      ),
    ];
  };

  test.each(['R16_UINT', 'R32_UINT'] as const)(
    'takes the points that %s names, and numbers them in order',
    async (format) => {
      const { picture, problems } = await openPlayer();
      const shown = await picture(...commands(sprites(''), format, [0, 0, 7, 5, 6, 0]));
      expect([0, 1, 2, 3, 4, 5, 6, 7].map((x) => pixel(shown, x, 0)[0])).toEqual([2, 0, 3, 0, 0, 0, 0, 1]);
      expect(problems).toEqual([]);
    },
  );

  test('is refused if its vertex shader reads SV_VertexID', async () => {
    const { picture, problems } = await openPlayer();
    await picture(...commands(sprites(', uint id : SV_VertexID'), 'R32_UINT', [0, 0, 7, 5, 6]));
    expect(problems).toMatchObject([
      { rule: 'ADAPTER_LIMIT', message: expect.stringContaining('SV_VertexID') },
    ]);
  });
});

test('a pixel shader writes a buffer that the next draw reads as constants', async () => {
  const { picture, problems } = await openPlayer();
  const text = `${COVER} RWStructuredBuffer<float4> u : register(u1); float4 ps() : SV_Target { u[16] = float4(0.2, 0.4, 0.6, 1); return 0; }`;
  const shown = await picture(
    graphics(10, PAINT),
    graphics(11, text),
    buffer(2, 512),
    draw(11, { 'ps:u1': range(2, 512) }),
    paint(range(2, 256, 256)),
  );
  expect(pixel(shown, 0, 0)).toEqual([51, 102, 153]);
  expect(problems).toEqual([]);
});
