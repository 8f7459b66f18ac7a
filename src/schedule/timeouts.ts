import type { Cast } from './actor';

/** In milliseconds. Windows resets a GPU that takes this long, so programs use such a limit only against a hang. */
const LONG_TIMEOUT = 2000;

/** Set while the actors are asked. Every long wait then counts as blocked, the asking one included. */
let asking = false;

/** In a search a short wait may always run out, and a long one only when nobody else can move. */
export function mayTimeOut({ actors }: Cast, timeout: number): boolean {
  if (timeout < LONG_TIMEOUT) return true;
  if (asking) return false;
  asking = true;
  try {
    return actors.map((actor) => actor.next()).every((step) => !step || step.blocked);
  } finally {
    asking = false;
  }
}
