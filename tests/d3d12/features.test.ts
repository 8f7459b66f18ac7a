import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { usesOf } from '../../src/d3d12/features/format-support';
import { FORMATS } from '../../src/d3d12/formats';
import { ENUMS } from '../../src/d3d12/generated/features';
import { colorFormat, vertexFormat } from '../../src/gpu/formats';
import { run, runAfterSetUp } from './support';

/** The answer, or the HRESULT of a failure. */
async function ask(feature: string, question = '', edition?: number) {
  const source = `output('answer', device.CheckFeatureSupport(D3D12_FEATURE_${feature}, ${question}));`;
  const { outputs, findings } = await run({ source, edition });
  return outputs[0]?.value ?? /failed with (\w+)/.exec(findings[0].message)?.[1];
}

const samples = (format: string, count: number) => `{ Format: DXGI_FORMAT_${format}, SampleCount: ${count} }`;
const levels = (...names: string[]) =>
  `{ pFeatureLevelsRequested: [${names.map((name) => `D3D_FEATURE_LEVEL_${name}`)}] }`;

test.each([
  ['SHADER_MODEL', '{ HighestShaderModel: D3D_SHADER_MODEL_6_9 }', { HighestShaderModel: 0x66 }],
  ['SHADER_MODEL', '{ HighestShaderModel: D3D_SHADER_MODEL_6_0 }', { HighestShaderModel: 0x60 }],
  ['SHADER_MODEL', '{}', 'E_INVALIDARG'],
  ['ROOT_SIGNATURE', '', { HighestVersion: 2 }],
  ['ROOT_SIGNATURE', '{ HighestVersion: D3D_ROOT_SIGNATURE_VERSION_1_0 }', { HighestVersion: 1 }],
  ['ROOT_SIGNATURE', '{ HighestVersion: D3D_ROOT_SIGNATURE_VERSION_1_2 }', { HighestVersion: 2 }],
  ['ROOT_SIGNATURE', '{}', 'E_INVALIDARG'],
  ['ROOT_SIGNATURE', '{ HighestVersion: 77 }', 'E_INVALIDARG'],
  ['FEATURE_LEVELS', levels('12_2', '11_0', '9_3'), { MaxSupportedFeatureLevel: 0xb000 }],
  ['FEATURE_LEVELS', levels('9_1', '9_3'), { MaxSupportedFeatureLevel: 0x9300 }],
  ['FEATURE_LEVELS', levels(), 'E_INVALIDARG'],
  ['ARCHITECTURE', '{ NodeIndex: 1 }', 'E_INVALIDARG'],
  ['FORMAT_INFO', '{}', { PlaneCount: 1 }],
  ['FORMAT_INFO', '{ Format: DXGI_FORMAT_X24_TYPELESS_G8_UINT }', { PlaneCount: 2 }],
  ['FORMAT_SUPPORT', '{}', { Support1: 1, Support2: 0 }],
  ['MULTISAMPLE_QUALITY_LEVELS', samples('R8G8B8A8_UNORM', 0), 'E_FAIL'],
  ['MULTISAMPLE_QUALITY_LEVELS', samples('R8G8B8A8_UNORM', 3), { NumQualityLevels: 0 }],
  ['MULTISAMPLE_QUALITY_LEVELS', samples('R8G8B8A8_UNORM', 4), { NumQualityLevels: 1 }],
  ['MULTISAMPLE_QUALITY_LEVELS', samples('D32_FLOAT_S8X24_UINT', 4), { NumQualityLevels: 1 }],
  ['MULTISAMPLE_QUALITY_LEVELS', samples('BC1_UNORM', 1), { NumQualityLevels: 1 }],
  ['MULTISAMPLE_QUALITY_LEVELS', samples('BC1_UNORM', 4), { NumQualityLevels: 0 }],
  ['MULTISAMPLE_QUALITY_LEVELS', samples('UNKNOWN', 4), { NumQualityLevels: 0 }],
])('%s asked with %s gives %o', async (feature, question, answer) =>
  expect(await ask(feature, question)).toEqual(answer),
);

test('the first edition answers as it did', async () => {
  expect(await ask('ROOT_SIGNATURE', '{}', 1)).toEqual({ HighestVersion: 2 });
  expect(await ask('MULTISAMPLE_QUALITY_LEVELS', '{ SampleCount: 4 }', 1)).toEqual({ NumQualityLevels: 1 });
});

test.each(Object.keys(ENUMS.D3D12_FEATURE).filter((name) => name.includes('OPTIONS')))(
  '%s has every field of its structure',
  async (feature) => {
    const schema = readFileSync('src/d3d12/schema/features.api', 'utf8');
    const [struct] = new RegExp(`struct D3D12_FEATURE_DATA_${feature}\\n( .*\\n)+`).exec(schema)!;
    expect(Object.keys(await ask(feature))).toEqual(struct.match(/\w+(?=:)/g));
  },
);

test('what the model refuses, its device says that it lacks', async () => {
  const { printed } = await run(`
    const options = (number) => device.CheckFeatureSupport(number);
    console.log(options(D3D12_FEATURE_D3D12_OPTIONS5).RaytracingTier >= D3D12_RAYTRACING_TIER_1_0);
    console.log(options(D3D12_FEATURE_D3D12_OPTIONS7).MeshShaderTier !== D3D12_MESH_SHADER_TIER_NOT_SUPPORTED);
    console.log(options(D3D12_FEATURE_D3D12_OPTIONS3).CastingFullyTypedFormatSupported);`);
  expect(printed).toEqual(['false', 'false', 'false']);
});

const texture = (name: string, flag: string, count = 1) =>
  `device.CreateCommittedResource({ Type: DEFAULT }, 0, CD3DX12_RESOURCE_DESC.Tex2D(DXGI_FORMAT_${name}, 8, 8, 1, 1,
    ${count}, 0, D3D12_RESOURCE_FLAG_${flag}), 0)`;
const slot = (type: string) =>
  `device.CreateDescriptorHeap({ Type: D3D12_DESCRIPTOR_HEAP_TYPE_${type}, NumDescriptors: 1 }).GetCPUDescriptorHandleForHeapStart()`;

test('the model takes every view that a format is said to support', async () => {
  const calls = FORMATS.flatMap((format) => {
    const { name } = format;
    const uses = usesOf(format);
    const count = uses.MULTISAMPLE_RENDERTARGET ? 4 : 1;
    return [
      uses.RENDER_TARGET &&
        `CreateRenderTargetView(${texture(name, 'ALLOW_RENDER_TARGET', count)}, null, ${slot('RTV')})`,
      uses.DEPTH_STENCIL &&
        `CreateDepthStencilView(${texture(name, 'ALLOW_DEPTH_STENCIL', count)}, null, ${slot('DSV')})`,
      uses.TYPED_UNORDERED_ACCESS_VIEW &&
        `CreateUnorderedAccessView(${texture(name, 'ALLOW_UNORDERED_ACCESS')}, null, null, ${slot('CBV_SRV_UAV')})`,
    ].filter(Boolean);
  });
  expect(calls.length).toBeGreaterThan(50);
  expect((await runAfterSetUp(calls.map((call) => `device.${call};`).join('\n'))).findings).toEqual([]);
});

test('the back end can do, on the best adapter, what a format is said to support', () => {
  const best = { features: { has: () => true } } as unknown as GPUDevice;
  for (const format of FORMATS) {
    const { name } = format;
    const uses = usesOf(format);
    if (uses.IA_VERTEX_BUFFER) expect(vertexFormat(name, 'float').bytes).toBe(format.bytes);
    if (!uses.SHADER_LOAD || format.stencil) continue;
    const { renders, multisamples, resolves, blends } = colorFormat(best, name);
    expect([
      name,
      uses.RENDER_TARGET,
      uses.MULTISAMPLE_RENDERTARGET,
      uses.MULTISAMPLE_RESOLVE,
      uses.BLENDABLE,
    ]).toEqual([name, renders, multisamples, renders && resolves, renders && blends]);
  }
});

test("a program starts as Microsoft's samples do", async () => {
  const { printed, findings } = await run(`
    D3D12GetDebugInterface().EnableDebugLayer();
    const factory = CreateDXGIFactory2(DXGI_CREATE_FACTORY_DEBUG);
    const adapter = factory.EnumAdapterByGpuPreference(0, DXGI_GPU_PREFERENCE_HIGH_PERFORMANCE);
    console.log(adapter.GetDesc1().Flags & DXGI_ADAPTER_FLAG_SOFTWARE, adapter.GetDesc().Description);
    console.log(D3D12CreateDevice(adapter, D3D_FEATURE_LEVEL_11_0).GetNodeCount());
    adapter.Release();
    factory.MakeWindowAssociation(DXGI_MWA_NO_ALT_ENTER);
    try { factory.EnumAdapters1(1); } catch (error) { console.log(/NOT_FOUND/.test(error.message)); }`);
  expect([printed, findings]).toEqual([['0 Fenceline model', '1', 'true'], []]);
});

test("the adapter's memory in use follows what the program holds", async () => {
  const { printed, findings } = await run(`
    const adapter = CreateDXGIFactory2(0).EnumAdapters1(0);
    const info = () => adapter.QueryVideoMemoryInfo(0, DXGI_MEMORY_SEGMENT_GROUP_LOCAL);
    const before = info().CurrentUsage;
    const heap = device.CreateHeap({ SizeInBytes: 1 << 20, Properties: { Type: D3D12_HEAP_TYPE_DEFAULT } });
    console.log(info().CurrentUsage - before, info().Budget === adapter.GetDesc().DedicatedVideoMemory);
    heap.Release();
    console.log(info().CurrentUsage - before, adapter.QueryVideoMemoryInfo(0, DXGI_MEMORY_SEGMENT_GROUP_NON_LOCAL).Budget);`);
  expect([printed, findings]).toEqual([['1048576 true', '0 0'], []]);
});

test.each([
  ['11_0', []],
  ['12_0', ['MODEL_DIFFERS']],
])('a device of at least level %s is made, with the warnings %j', async (level, rules) => {
  const source = `console.log(D3D12CreateDevice(null, D3D_FEATURE_LEVEL_${level}) === device);`;
  expect(await run(source)).toMatchObject({ status: 'ended', rules, printed: ['true'] });
});

test('an interface that is given twice is equal to itself, and to no other', async () => {
  const { printed } = await run(`
    const desc = { Format: DXGI_FORMAT_R8G8B8A8_UNORM, BufferCount: 2, SampleDesc: { Count: 1 }, SwapEffect: DXGI_SWAP_EFFECT_FLIP_DISCARD, BufferUsage: DXGI_USAGE_RENDER_TARGET_OUTPUT };
    const chain = CreateDXGIFactory2().CreateSwapChainForHwnd(device.CreateCommandQueue({}), desc);
    console.log(chain.GetBuffer(0) === chain.GetBuffer(0), chain.GetBuffer(0) === chain.GetBuffer(1));
    device.RemoveDevice();
    console.log(D3D12CreateDevice() === device, D3D12CreateDevice() === D3D12CreateDevice());`);
  expect(printed).toEqual(['true false', 'false true']);
});

test('the alpha blend factor, which the device says that it lacks, is not covered', async () => {
  const BlendState = '{ RenderTarget: [{ BlendEnable: true, SrcBlend: D3D12_BLEND_ALPHA_FACTOR }] }';
  expect(
    (await run(`device.CreateGraphicsPipelineState({ BlendState: ${BlendState} });`)).findings,
  ).toMatchObject([{ rule: 'NOT_COVERED', message: expect.stringContaining('D3D12_BLEND_ALPHA_FACTOR') }]);
});
