import { describe, expect, test } from 'vitest';
import { checkProgram } from '../../src/sandbox';
import { check, EARLY_RESET, run, runAfterSetUp, SET_UP } from './support';

const TARGETS = `
const viewIn = (Type) => device.CreateDescriptorHeap({ Type, NumDescriptors: 1 }).GetCPUDescriptorHandleForHeapStart();
const [rtv, dsv] = [viewIn(D3D12_DESCRIPTOR_HEAP_TYPE_RTV), viewIn(D3D12_DESCRIPTOR_HEAP_TYPE_DSV)];
device.CreateRenderTargetView(texture(D3D12_RESOURCE_STATE_RENDER_TARGET, 1, 2), { ViewDimension: 4, Texture2D: { MipSlice: 1 } }, rtv);
const depth = CD3DX12_RESOURCE_DESC.Tex2D(DXGI_FORMAT_D32_FLOAT, 32, 32, 1, 1, 1, 0, 2);
device.CreateDepthStencilView(device.CreateCommittedResource({ Type: DEFAULT }, 0, depth, D3D12_RESOURCE_STATE_DEPTH_WRITE), null, dsv);
`;

test.each([
  ['a recorded call', 'list.DispatchRays({})'],
  ['a call that returns', 'device.CreateStateObject({})'],
  ['a flag', 'texture(0, D3D12_RESOURCE_FLAG_ALLOW_CROSS_ADAPTER)'],
  ['a global', 'new CD3DX12_STATE_OBJECT_DESC()'],
  ['a name of a group', 'XMVectorSwizzle([1, 2, 3, 4], 0, 0, 0, 0)'],
  ['a static helper', 'CD3DX12_ROOT_PARAMETER1.InitAsBanana()'],
])('%s that is not covered leaves the program unjudged, at its line', async (_, call) => {
  const source = `${SET_UP}\n${call};`;
  const line = call.startsWith('texture')
    ? source.split('\n').findIndex((text) => text.startsWith('const texture')) + 1
    : source.split('\n').length;
  expect(await check(source)).toMatchObject({
    verdict: 'unjudged',
    findings: [{ rule: 'NOT_COVERED', line, message: expect.not.stringMatching(/Error/) }],
  });
});

test('an error that is found first still fails the program', async () => {
  const { verdict } = await checkProgram({ source: `${EARLY_RESET}\ndevice.CreateStateObject({});` });
  expect(verdict).toBe('fail');
});

test('a type that is used as a value is the program’s own fault', async () => {
  expect((await run('D3D12_RESOURCE_DESC();')).rules).toEqual(['RUNTIME_ERROR']);
});

describe.each([
  ['clear', 'list.ClearRenderTargetView(rtv, [0, 0, 0, 1], RECTS)'],
  ['clearDepth', 'list.ClearDepthStencilView(dsv, 1, 1, 0, RECTS)'],
])('a %s', (op, call) => {
  const clearing = (rects: string) => `${TARGETS}${call.replace('RECTS', rects)}; flush();`;

  test.each([
    '[]',
    '[CD3DX12_RECT(0, 0, 32, 32)]',
    '[CD3DX12_RECT(0, 0, 1, 1), CD3DX12_RECT(-5, -5, 99, 99)]',
  ])('of %s is that of the whole mip', async (rects) => {
    const { rules, trace } = await runAfterSetUp(clearing(rects));
    expect([rules, trace.filter((command) => command.op === op).length]).toEqual([[], 1]);
  });

  test.each([
    ['1, 0, 32, 32', [[1, 0, 32, 32]]],
    ['-4, 1, 99, 32', [[0, 1, 32, 32]]],
    ['0, 0, 31, 32', [[0, 0, 31, 32]]],
    ['0, 0, 32, 31', [[0, 0, 32, 31]]],
    ['40, 0, 50, 32', []],
  ])('of (%s) is that of the part inside', async (edges, rects) => {
    const { rules, trace } = await runAfterSetUp(clearing(`[CD3DX12_RECT(${edges})]`));
    expect([rules, trace.find((command) => command.op === op)]).toMatchObject([[], { rects }]);
  });

  test('of a part does not initialise a placed target', async () => {
    const placed = `const place = (desc, state) => device.CreatePlacedResource(device.CreateHeap({ SizeInBytes: 1 << 20, Properties: { Type: DEFAULT }, Flags: D3D12_HEAP_FLAG_ALLOW_ONLY_RT_DS_TEXTURES }), 0, desc, state);
    device.CreateRenderTargetView(place({ ...depth, Format: DXGI_FORMAT_R8G8B8A8_UNORM, Flags: 1 }, D3D12_RESOURCE_STATE_RENDER_TARGET), null, rtv);
    device.CreateDepthStencilView(place(depth, D3D12_RESOURCE_STATE_DEPTH_WRITE), null, dsv);`;
    const rulesOf = async (right: number) =>
      (await runAfterSetUp(clearing(`[CD3DX12_RECT(0, 0, ${right}, 32)]`).replace(TARGETS, TARGETS + placed)))
        .rules;
    expect(await rulesOf(32)).toEqual([]);
    expect(await rulesOf(16)).toEqual(['RENDER_TARGET_OR_DEPTH_STENCIL_RESOUCE_NOT_INITIALIZED']);
  });

  test('in the first edition takes no rectangle, and passes over a count', async () => {
    const first = async (rects: string) =>
      (await run({ source: SET_UP + clearing(rects), edition: 1 })).rules;
    expect(await first('[CD3DX12_RECT(0, 0, 32, 32)]')).toEqual(['NOT_COVERED']);
    expect(await first('1, [CD3DX12_RECT(0, 0, 32, 32)]')).toEqual([]);
  });
});
