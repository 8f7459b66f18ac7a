// What the chapters tell the reader to try, beyond the switches.
import { expect, test } from 'vitest';
import { loadCell } from '../../src/cell/load';
import { variantOf } from '../../src/cell/variant';
import { render } from '../../src/course/render';
import { run } from '../d3d12/support';
import { testDevice } from '../support/gpu';
import { changedShare } from '../support/pictures';

async function play(
  id: string,
  { misuse = undefined, edit = (text) => text, capabilities = {}, presents = 1 } = {},
) {
  const program = await variantOf(loadCell(id), misuse, 128);
  const files = Object.fromEntries(Object.entries(program.files!).map(([name, text]) => [name, edit(text)]));
  const edited = { ...program, source: edit(program.source), files, capabilities };
  const { pictures, findings, log } = await render(await testDevice(), edited, { presents, every: false });
  return { pixels: pictures.at(-1)?.pixels, rules: findings.map(({ rule }) => rule), log };
}

const replacing = (find, replace) => (text) => text.replace(find, replace);
const LEGACY_ONLY = { enhancedBarriers: false };

test('without enhanced barriers the fall-back draws the same picture, and never reaches the misuse', async () => {
  const enhanced = await play('enhanced-barriers');
  const legacy = await play('enhanced-barriers', { misuse: 'false-sync-none', capabilities: LEGACY_ONLY });
  expect(legacy.rules).toEqual([]);
  expect(changedShare(legacy.pixels, enhanced.pixels, 0)).toBe(0);
});

test('a program that ignores the answer is refused', async () => {
  const edit = replacing(/const enhanced =[^;]+/, 'const enhanced = true');
  const { rules } = await play('enhanced-barriers', { edit, capabilities: LEGACY_ONLY });
  expect(rules).toContain('ENHANCED_BARRIERS_NOT_SUPPORTED');
});

test('a resource shows its first state from its creation, and not from its first use', async () => {
  const { events } = await run(await variantOf(loadCell('transitions'), undefined, 16), { frames: 1 });
  const changes = events.filter(({ kind, name }) => kind === 'state' && name === 'glow');
  expect(changes.map(({ cause }) => cause)).toEqual(['created', 'promotion', 'barrier', 'decay']);
  expect(changes[0].time).toBeLessThan(changes[1].time);
});

test('volatile descriptors do not make a rewound ring safe', async () => {
  const edit = replacing('SRV, 1, 0)', 'SRV, 1, 0, 0, D3D12_DESCRIPTOR_RANGE_FLAG_DESCRIPTORS_VOLATILE)');
  const { rules } = await play('descriptor-ring', { misuse: 'rewound', edit, presents: 4 });
  expect(new Set(rules)).toEqual(new Set(['DESCRIPTOR_RACE']));
});

test('threads that are handed one slot race each other, however the slot was read before', async () => {
  const program = await variantOf(loadCell('descriptor-ring'), 'load-then-store', 16);
  const { rules } = await run(program, { frames: 300, draws: false });
  expect(rules).toContain('DESCRIPTOR_RACE');
});

test('the order of input elements does not matter', async () => {
  const edit = replacing('Descs: elements', 'Descs: elements.toReversed()');
  const [stock, reversed] = [await play('input-layout'), await play('input-layout', { edit })];
  expect(changedShare(reversed.pixels, stock.pixels, 0)).toBe(0);
});

test('row_major makes up for a missing transpose', async () => {
  const edit = replacing('float4x4 world', 'row_major float4x4 world');
  const mended = await play('matrix-order', { misuse: 'no-transpose', edit });
  expect(changedShare(mended.pixels, (await play('matrix-order')).pixels)).toBe(0);
});

test('a removal in frame 3 is noticed in frame 4', async () => {
  const { log } = await play('removed-device', { misuse: 'unloaded', presents: 5 });
  expect(log.map(({ text }) => text)).toEqual([
    'Noticed in frame 4. Reason: 0x887a0006',
    'Fence is UINT64_MAX: true',
  ]);
});

test('the teapot uses no helper of the book or of d3dx12.h', async () => {
  const { source } = await variantOf(loadCell('teapot'), undefined, 128);
  expect(source).not.toMatch(/D3DX12|UpdateSubresources|GetRequiredIntermediateSize|\b(drawScene|present)\(/);
});
