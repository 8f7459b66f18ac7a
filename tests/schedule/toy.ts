// Programs in a tiny notation. Threads are split by `|`; a step is a letter for what it does and one for its object:
// r reads, w writes the thread's number, l locks, u unlocks, s<n> signals n, a<n> awaits n, p polls until non-zero.
import { Actor, Cast } from '../../src/schedule/actor';
import { Execution } from '../../src/schedule/execution';

class ToyThread extends Actor {
  kind = 'thread';
  at = 0;
  seen = [];

  constructor(id, steps, values) {
    super(id);
    Object.assign(this, { steps, values });
  }

  next() {
    const text = this.steps[this.at];
    if (!text) return undefined;
    const [verb, name, digit] = text;
    const level = this.values[name] ?? (name === 'm' || name === 'n' ? 1 : 0);
    const needs = { l: 1, a: Number(digit) }[verb];
    const stored = { w: this.id + 1, l: 0, u: 1, s: Number(digit) }[verb];
    return {
      label: text,
      line: this.at,
      poll: verb === 'p',
      touches: [{ object: name.charCodeAt(0), write: stored !== undefined, level, needs }],
      blocked: level < needs ? { reason: text, on: [] } : undefined,
      run: () => {
        if (stored !== undefined) this.values[name] = stored;
        if (verb === 'r') this.seen.push(level);
        if (verb !== 'p' || level) this.at++;
      },
    };
  }
}

export function toy(text, fails = () => false) {
  return (until) => {
    const cast = new Cast();
    const values = {};
    const standstills = [];
    for (const steps of text.split('|'))
      cast.add((id) => new ToyThread(id, steps.trim().split(/\s+/), values));
    const seen = () => cast.actors.map((actor) => actor.seen.join('')).join('|');
    return new Execution(
      {
        cast,
        halted: false,
        effort: 0,
        framesBegun: 0,
        get failures() {
          return [...(fails(seen()) ? ['assertion'] : []), ...standstills];
        },
        standstill: (kind) => standstills.push(kind),
        outcome: () =>
          JSON.stringify([seen(), cast.actors.map(({ at }) => at), Object.entries(values).sort()]),
      },
      { until },
    );
  };
}

export async function outcomes(search) {
  const found = new Set();
  let schedules = 0;
  for await (const execution of search) {
    schedules++;
    if (execution.enabled.length === 0) found.add(execution.world.outcome());
  }
  return { found: [...found].sort(), schedules };
}
