// ResourceBarrier: transitions, split transitions and UAV barriers.
import { code } from '../../findings/finding';
import type { RuleName } from '../../findings/rules';
import { array, invalid, member, notCovered, struct, uint, within, type Struct } from '../arguments';
import type { Command } from '../commands/allocator';
import { recorded, reject, type List } from '../commands/list';
import type { Pass } from '../commands/pass';
import { UINT_MAX } from '../constants';
import { GPU_COST } from '../costs';
import { subresourceName, Texture, type Resource, type Subresource } from './resource';
import { shownState } from './shown-state';
import { canPromote, changeState, endUses, trackingOf } from './states';
import { layoutName, STATE, stateName, WRITE_STATES } from './usage';
import { orderAccess } from './use';

const KNOWN_STATES = 0x3fff;
const COPY_STATES = STATE.COPY_DEST | STATE.COPY_SOURCE;
const QUEUE_STATES: Record<string, number> = {
  COPY: COPY_STATES,
  COMPUTE:
    COPY_STATES |
    STATE.VERTEX_AND_CONSTANT_BUFFER |
    STATE.UNORDERED_ACCESS |
    STATE.NON_PIXEL_SHADER_RESOURCE |
    STATE.INDIRECT_ARGUMENT,
};
const FLAG_FOR_STATES = [
  [STATE.RENDER_TARGET, 'ALLOW_RENDER_TARGET'],
  [STATE.UNORDERED_ACCESS, 'ALLOW_UNORDERED_ACCESS'],
  [STATE.DEPTH_WRITE | STATE.DEPTH_READ, 'ALLOW_DEPTH_STENCIL'],
] as const;

interface Transition {
  before: number;
  after: number;
  half: 'NONE' | 'BEGIN_ONLY' | 'END_ONLY';
}

/** Why a resource can never be in a state. */
export function impossibleState(
  resource: Pick<Resource, 'name' | 'allows'>,
  state: number,
): [RuleName, string] | undefined {
  if (state & ~KNOWN_STATES)
    invalid(`0x${state.toString(16)} is not a mix of D3D12_RESOURCE_STATE_… values.`);
  if (state & WRITE_STATES && state & (state - 1))
    return [
      'RESOURCE_BARRIER_INVALID_COMBINATION',
      `${stateName(state)} mixes a write state with another state.`,
    ];
  const missing = FLAG_FOR_STATES.find(([states, flag]) => state & states && !resource.allows(flag));
  return (
    missing && [
      'RESOURCE_BARRIER_MISSING_BIND_FLAGS',
      `${code(resource.name)} cannot be in ${stateName(state)} without the flag ${missing[1]}.`,
    ]
  );
}

/** Changing a texture's layout rewrites its memory, so other queues must keep off. */
export function orderLayoutChange({ resource, index }: Subresource): void {
  if (resource instanceof Texture && !resource.stateless) orderAccess(resource, index, index + 1, true);
}

export function spendOnBarriers(pass: Pass, count: number): void {
  pass.runtime.statistics.barriers += count;
  pass.queue.spend(GPU_COST.barrier);
}

function checkBefore(pass: Pass, subresource: Subresource, { before, after, half }: Transition): void {
  const { runtime } = pass;
  const { split, layout } = subresource;
  const tracking = trackingOf(pass, subresource);
  const state = tracking.state ?? subresource.state;
  const name = subresourceName(subresource);
  const endsSplit = half === 'END_ONLY' && split?.before === before && split.after === after;
  if (endsSplit) return;
  if (half === 'END_ONLY')
    runtime.report(
      'RESOURCE_BARRIER_UNMATCHED_END',
      `No split barrier from ${stateName(before)} to ${stateName(after)} was begun on ${code(name)}.`,
    );
  else if (split)
    runtime.report(
      'RESOURCE_BARRIER_UNMATCHED_BEGIN',
      `The split barrier begun on ${code(name)} at line ${split.line} was never ended.`,
    );
  else if (layout !== undefined)
    runtime.report(
      'BARRIER_INTEROP_INVALID_LAYOUT',
      `${code(name)} takes a legacy barrier while an enhanced one has it in layout ${layoutName(layout)}.`,
    );
  else if (state !== before) {
    const promotable =
      state === STATE.COMMON ||
      (tracking.promoted && !((state | before) & WRITE_STATES) && (before & state) === state);
    if (promotable && canPromote(subresource, before)) return;
    const actual = `${stateName(state)}${tracking.promoted ? ', to which a use promoted it' : ''}`;
    runtime.report(
      'RESOURCE_BARRIER_BEFORE_AFTER_MISMATCH',
      `The barrier says that ${code(name)} is in ${stateName(before)}, but it is in ${actual}.`,
    );
  }
}

function transit(pass: Pass, subresource: Subresource, transition: Transition): void {
  const { before, after, half } = transition;
  const { resource, index } = subresource;
  orderLayoutChange(subresource);
  checkBefore(pass, subresource, transition);
  if (half === 'BEGIN_ONLY') {
    subresource.split = { before, after, line: pass.runtime.line };
    if (index === 0) resource.showState(() => shownState(after), 'split');
    return;
  }
  const tracking = trackingOf(pass, subresource);
  subresource.split = subresource.layout = tracking.scope = undefined;
  endUses(tracking);
  if (subresource.unflushed !== after) resource.versions.flush(subresource);
  changeState(pass, subresource, after, 'barrier');
}

function prepareTransition(list: List, fields: Struct, flags: unknown): Command {
  const resource = list.use(list.argument<Resource>(fields.pResource, 'ID3D12Resource', 'pResource'));
  const { name, heap, subresources } = resource;
  const before = uint(fields.StateBefore, 'StateBefore');
  const after = uint(fields.StateAfter, 'StateAfter');
  const half = member('D3D12_RESOURCE_BARRIER_FLAG', flags, 'Flags');
  const all = uint(fields.Subresource, 'Subresource') === UINT_MAX;
  const chosen = all
    ? subresources
    : [subresources[within(fields.Subresource, 'Subresource', 0, subresources.length - 1)]];
  if (heap !== 'DEFAULT')
    reject('RESOURCE_BARRIER_INVALID_HEAP', `${code(name)} cannot change state: its heap type is ${heap}.`);
  const impossible = impossibleState(resource, before) ?? impossibleState(resource, after);
  if (impossible) reject(...impossible);
  const foreign = (before | after) & ~(QUEUE_STATES[list.type] ?? KNOWN_STATES);
  if (foreign)
    reject(
      'RESOURCE_BARRIER_INVALID_COMMAND_LIST_TYPE',
      `${code(list.name)} is a ${list.type} list, which does not know the state ${stateName(foreign)}.`,
    );
  if (before === after)
    list.runtime.report(
      'RESOURCE_BARRIER_MATCHING_STATES',
      `This barrier takes ${code(name)} from ${stateName(before)} to the same state.`,
    );
  const transition = { before, after, half };
  return (pass) => {
    pass.requireAlive(resource);
    for (const subresource of chosen) transit(pass, subresource, transition);
  };
}

function prepareUavBarrier(list: List, { pResource }: Struct): Command {
  const resource = pResource
    ? list.use(list.argument<Resource>(pResource, 'ID3D12Resource', 'pResource'))
    : undefined;
  return (pass) => {
    for (const subresource of resource?.subresources ?? pass.tracking.keys()) {
      const tracking = pass.tracking.get(subresource);
      if (!tracking?.unordered.length) continue;
      endUses(tracking);
      subresource.resource.versions.flush(subresource);
    }
  };
}

export const RESOURCE_BARRIER = recorded('copy', (list, barriers) => {
  const commands = array(barriers, 'The barriers').map((each) => {
    const { Type, Flags, Transition, UAV } = struct(each, 'Each barrier');
    const type = member('D3D12_RESOURCE_BARRIER_TYPE', Type, 'Type');
    if (type === 'ALIASING') notCovered('An aliasing barrier');
    return type === 'UAV'
      ? prepareUavBarrier(list, struct(UAV ?? {}, 'UAV'))
      : prepareTransition(list, struct(Transition, 'Transition'), Flags);
  });
  return (pass) => {
    for (const command of commands) command(pass);
    spendOnBarriers(pass, commands.length);
  };
});
