import { expect, test } from 'vitest';
import { candidatesAt } from '../../src/sandbox/editor/api-index';
import { GET } from '../../src/pages/api.json';

const index = await GET().json();
const SETUP = `const q = device.CreateCommandQueue({});
const pool = [0, 1].map(() => device.CreateCommandAllocator(0));
const lock = new Mutex();
function record(list: ID3D12GraphicsCommandList) {}
`;
const namesAfter = (text) =>
  candidatesAt(index, SETUP + text, SETUP.length + text.length).map(({ name }) => name);

test.each([
  ['device.', 'CreateFence', 'Signal'],
  ['q.', 'ExecuteCommandLists', 'Close'],
  ['q.', 'SetName', 'CreateFence'],
  ['pool[frame % 2].', 'Reset', 'Close'],
  ['lock.', 'unlock', 'Reset'],
  ['list.', 'DrawInstanced', 'ExecuteCommandLists'],
  ['CD3DX12_RESOURCE_BARRIER.', 'Transition', 'Reset'],
  ['unknown.', 'Signal', 'device'],
  ['', 'D3D12_FENCE_FLAG_NONE', 'Signal'],
  ['', 'drawScene', 'createScene'],
  ['device.CreateDescriptorHeap({ ', 'NumDescriptors', 'Signal'],
])('after "%s" it offers %s and not %s', (text, offered, withheld) => {
  expect(namesAfter(text)).toContain(offered);
  expect(namesAfter(text)).not.toContain(withheld);
});
