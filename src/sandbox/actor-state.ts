import type { Actor } from '../schedule/actor';
import type { ActorState } from './protocol';

export function stateOf(actor: Actor): ActorState {
  const { id, kind, name, shortName } = actor;
  const who = { id, kind, name, shortName };
  const step = actor.next();
  if (!step) return { ...who, status: kind === 'thread' ? 'ended' : 'idle' };
  const { label, line, blocked } = step;
  const next = { label, line };
  if (!blocked) return { ...who, next, status: 'ready' };
  return { ...who, next, status: 'blocked', blocked: { reason: blocked.reason, on: [...blocked.on] } };
}
