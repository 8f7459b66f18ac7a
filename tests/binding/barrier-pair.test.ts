import { expect, test } from 'vitest';
import { LIST_TYPES, listsFor, USES } from '../../components/binding/barrier-pair';
import { run } from '../d3d12/support';

const pairs = Object.values(USES)
  .flatMap((before) => Object.values(USES).map((after) => [before, after]))
  .filter(([before, after]) => before !== after)
  // No texture may be both a depth buffer and a render target or a UAV.
  .filter((pair) => !/DEPTH/.test(flagsOf(pair)) || !flagsOf(pair).includes('|'));

function flagsOf(pair) {
  const flags = pair
    .map(({ state }) => state.replace('DEPTH_WRITE', 'DEPTH_STENCIL'))
    .filter((state) => /RENDER_TARGET|UNORDERED|DEPTH/.test(state));
  return flags.map((flag) => `D3D12_RESOURCE_FLAG_ALLOW_${flag}`).join(' | ') || '0';
}

const both = (pair, field, prefix) => pair.map((use) => `D3D12_${prefix}_${use[field]}`).join();

const RECORD = {
  legacy: (pair) =>
    `list.ResourceBarrier([CD3DX12_RESOURCE_BARRIER.Transition(texture, ${both(pair, 'state', 'RESOURCE_STATE')})])`,
  enhanced: (pair) =>
    `list.Barrier([CD3DX12_BARRIER_GROUP([CD3DX12_TEXTURE_BARRIER(${both(pair, 'sync', 'BARRIER_SYNC')},
      ${both(pair, 'access', 'BARRIER_ACCESS')}, ${both(pair, 'layout', 'BARRIER_LAYOUT')}, texture)])])`,
};

test.each(['legacy', 'enhanced'] as const)(
  '%s barriers close on just the lists that the figure names',
  async (kind) => {
    const attempts = pairs.map(
      (pair) => `console.log(${JSON.stringify(LIST_TYPES)}.filter((name, index) => {
      const type = [${LIST_TYPES.map((type) => `D3D12_COMMAND_LIST_TYPE_${type}`)}][index];
      const flags = ${flagsOf(pair)};
      const format = flags & D3D12_RESOURCE_FLAG_ALLOW_DEPTH_STENCIL ? DXGI_FORMAT_R32_TYPELESS : DXGI_FORMAT_R32_FLOAT;
      const texture = device.CreateCommittedResource(CD3DX12_HEAP_PROPERTIES(D3D12_HEAP_TYPE_DEFAULT), 0,
        CD3DX12_RESOURCE_DESC.Tex2D(format, 4, 4, 1, 1, 1, 0, flags), D3D12_RESOURCE_STATE_COMMON);
      const list = device.CreateCommandList(0, type, device.CreateCommandAllocator(type));
      ${RECORD[kind](pair)};
      try { list.Close(); return true; } catch { return false; }
    }).join());`,
    );
    const { log } = await run(attempts.join('\n'));
    expect(log.map(({ text }) => text)).toEqual(
      pairs.map(([before, after]) => listsFor(before, after)[kind].join()),
    );
  },
);
