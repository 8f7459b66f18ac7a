import type { Actor } from '../schedule/actor';
import type { ActorState } from './protocol';

export function stateOf(actor: Actor): ActorState {
  const { id, kind, name } = actor;
  const step = actor.next();
  if (!step) return { id, kind, name, status: kind === 'thread' ? 'ended' : 'idle' };
  const { label, line, blocked } = step;
  const next = { label, line };
  if (!blocked) return { id, kind, name, next, status: 'ready' };
  return {
    id,
    kind,
    name,
    next,
    status: 'blocked',
    blocked: { reason: blocked.reason, on: [...blocked.on] },
  };
}
