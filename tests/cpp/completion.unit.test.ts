import { expect, test } from 'vitest';
import { cppCandidates } from '../../src/cpp/completion';
import { cppIndex } from '../../src/site/cpp-api';

const index = JSON.parse(JSON.stringify(cppIndex()));
const HEADER = `struct Frame { ComPtr<ID3D12CommandAllocator> allocator; };
ComPtr<ID3D12Fence> m_fence, m_other;
std::vector<ComPtr<ID3D12Resource>> m_targets;
std::array<ComPtr<ID3D12CommandQueue>, 2> m_queues;`;
const names = (before: string) => cppCandidates(index, before, [HEADER]).map(({ name }) => name);

test.each([
  ['m_fence->', 'GetCompletedValue', 'Close'],
  ['m_other.Get()->', 'SetName', 'Close'],
  ['m_fence.', 'GetAddressOf', 'Signal'],
  ['m_targets[i + 1]->', 'Map', 'Signal'],
  ['m_queues[0]->', 'ExecuteCommandLists', 'Map'],
  ['frames[i].allocator->', 'Reset', 'Close'],
  ['void f(ID3D12GraphicsCommandList4* list) { list->', 'DrawInstanced', 'CreateFence'],
  ['ID3D12Fence* it; ID3D12Device *it; it->', 'CreateFence', 'GetCompletedValue'],
  ['auto device = createDevice(); device->', 'CreateFence', undefined],
  ['D3D12_RESOURCE_BARRIER barrier = {}; barrier.Transition.', 'StateBefore', 'Type'],
  ['CD3DX12_RESOURCE_DESC desc(other); desc.SampleDesc.', 'Quality', 'Width'],
  ['const auto desc = m_targets[0]->GetDesc();\ndesc.', 'Width', 'Map'],
  ['unknown->', 'Close', 'Width'],
  ['x = ', 'D3D12_FENCE_FLAG_NONE', 'D3D12_FENCE_FLAG_NON_MONITORED'],
  ['book::', 'drawScene', 'MappedMemory'],
])('after %j comes %s', (before, offered, withheld) => {
  expect(names(before)).toContain(offered);
  expect(names(before)).not.toContain(withheld);
});

test('nothing is offered where nothing is known', () => {
  for (const before of ['std::', 'text.', 'constructor.', '1.']) expect(names(before)).toEqual([]);
});

test('signatures are those of C++, with counts and out-parameters', () => {
  const signatureOf = (name) =>
    cppCandidates(index, 'a->')
      .find((help) => help.name === name)
      .signature.replace(/\s+/g, ' ');
  expect(signatureOf('CreateFence')).toBe(
    'HRESULT ID3D12Device::CreateFence( UINT64 initialValue, D3D12_FENCE_FLAGS flags, REFIID riid, void** fence)',
  );
  expect(signatureOf('ClearRenderTargetView')).toContain('const FLOAT color[4]');
});
