import { probe } from './parts/probe';
import { USES, type Use } from './parts/uses';

/** By use before and use after: the lists that take a legacy barrier, and an enhanced one. Null if no texture allows both uses. */
export type Measured = ([legacy: string, enhanced: string] | null)[][];

const FLAGS: Record<string, string> = {
  RENDER_TARGET: 'D3D12_RESOURCE_FLAG_ALLOW_RENDER_TARGET',
  DEPTH_WRITE: 'D3D12_RESOURCE_FLAG_ALLOW_DEPTH_STENCIL',
  UNORDERED_ACCESS: 'D3D12_RESOURCE_FLAG_ALLOW_UNORDERED_ACCESS',
};

const ASK = `
const TYPES = {
  direct: D3D12_COMMAND_LIST_TYPE_DIRECT, compute: D3D12_COMMAND_LIST_TYPE_COMPUTE, copy: D3D12_COMMAND_LIST_TYPE_COPY,
};
function ask(flags, states, scopes) {
  const depth = flags & D3D12_RESOURCE_FLAG_ALLOW_DEPTH_STENCIL;
  let texture;
  try { texture = create(square(flags, depth ? DXGI_FORMAT_R32_TYPELESS : DXGI_FORMAT_R32_FLOAT)); } catch { return null; }
  // A UAV barrier is of use on the lists that know the state.
  if (states[0] === states[1]) states[0] = D3D12_RESOURCE_STATE_COMMON;
  const { Transition } = CD3DX12_RESOURCE_BARRIER;
  return [
    (list) => list.ResourceBarrier([Transition(texture, ...states)]),
    (list) => list.Barrier([CD3DX12_BARRIER_GROUP([CD3DX12_TEXTURE_BARRIER(...scopes, texture)])]),
  ].map((record) => Object.keys(TYPES).filter((name) => {
    const list = newList(TYPES[name]);
    record(list);
    try { list.Close(); return true; } catch { return false; }
  }).join(', '));
}`;

function question(pair: Use[]): string {
  const both = (field: keyof Use, prefix: string): string =>
    pair.map((use) => `D3D12_${prefix}_${use[field]}`).join();
  const flags = pair.map(({ state }) => FLAGS[state] ?? 0).join('|');
  const scopes = [
    both('sync', 'BARRIER_SYNC'),
    both('access', 'BARRIER_ACCESS'),
    both('layout', 'BARRIER_LAYOUT'),
  ];
  return `ask(${flags}, [${both('state', 'RESOURCE_STATE')}], [${scopes}])`;
}

export default async function measure(): Promise<Measured> {
  const rows = USES.map((before) => `output('row', [${USES.map((after) => question([before, after]))}]);`);
  const { outputs } = await probe([ASK, ...rows].join('\n'));
  return outputs.map(({ value }) => value as Measured[number]);
}
