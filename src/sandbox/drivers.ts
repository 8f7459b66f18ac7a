// The two ways in which a watched run moves: in virtual time, or choice by choice.
import { Execution } from '../schedule/execution';
import { encodeReplay, type Replay } from '../schedule/replay';
import { following, soonest } from '../schedule/strategies';
import { VirtualTime } from '../schedule/virtual-time';
import { startTime, type Pending } from '../schedule/world';
import type { Budget } from './protocol';
import type { Run } from './run';

/** Even with no budget, a program that never ends gives control back. */
const MAX_STEPS_PER_ADVANCE = 1_000_000;

export interface Driver {
  readonly now: number;
  readonly replay?: string;
  /** Says what stopped it. */
  advance(budget: Budget): 'budget' | 'choice' | 'nothing to do';
  choose?(actor: number): void;
}

function allowance(
  run: Run,
  { presents = Infinity, steps = Infinity, fresh = false }: Budget,
): (counts: boolean) => boolean {
  const { statistics } = run.model;
  const shaderRuns = (): number => statistics.draws + statistics.dispatches;
  const shaderRunsBefore = shaderRuns();
  let lastPresent = statistics.presents + presents;
  let taken = 0;
  let counted = 0;
  return (counts) => {
    if (fresh && shaderRuns() === shaderRunsBefore) lastPresent = statistics.presents + presents;
    return (
      ++taken < MAX_STEPS_PER_ADVANCE &&
      (counted += Number(counts)) < steps &&
      statistics.presents < lastPresent
    );
  };
}

export function timedDriver(run: Run, serial: boolean): Driver {
  const time = new VirtualTime(run, serial);
  run.catchUpQueues = (until) => time.catchUpQueues(until);
  return {
    get now() {
      return time.now;
    },
    advance(budget) {
      const more = allowance(run, budget);
      const moving = time.advance(time.now + (budget.ms ?? Infinity), ({ step }) => more(!step.local));
      return moving ? 'budget' : 'nothing to do';
    },
  };
}

export function choiceDriver(run: Run, replay: Replay, byHand: boolean): Driver {
  const execution = new Execution(run, { firstVersion: replay.version === 1 });
  const [scripted, unscripted] = [following(replay.schedule), following([])];
  let onScript = true;
  let shown = 0;
  const workEnds = (): number => Math.max(...run.cast.actors.map(({ time }) => time));
  function take(option: Pending): void {
    // The reader's steps follow one another on the timeline, in the order chosen.
    if (byHand) execution.now = workEnds();
    execution.take(option);
  }
  return {
    get now() {
      return byHand || execution.enabled.length === 0 ? workEnds() : Math.max(shown, execution.now);
    },
    get replay() {
      return encodeReplay({ ...replay, schedule: execution.schedule });
    },
    advance(budget) {
      const more = allowance(run, budget);
      const until = byHand ? Infinity : this.now + (budget.ms ?? Infinity);
      execution.settle();
      while (execution.enabled.length > 0) {
        const planned = (onScript ? scripted : unscripted)(execution);
        onScript &&= planned !== undefined;
        if (!planned && byHand) return 'choice';
        const option = planned ?? soonest(execution);
        if (startTime(option, execution.now) > until) {
          shown = until;
          return 'budget';
        }
        take(option);
        if (!byHand && !more(true)) return 'budget';
      }
      return 'nothing to do';
    },
    choose(actor) {
      const option = execution.find(actor);
      if (option) take(option);
    },
  };
}
