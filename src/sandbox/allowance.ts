// How much a program may compute. It is counted, never timed, so that every machine judges alike.
import { GuestFailure, type Engine } from './engine/engine';

/** Between two synchronising calls: polls of 10,000 jumps and calls each, and turns of loops inside built-ins. */
const STRETCH = { polls: 600, fuel: 200_000_000 };
/** Watching accesses takes jumps and calls of its own. */
const POLLS_WITH_THREADS = 3 * STRETCH.polls;
const STRETCHES_PER_FRAME = 8;
const POLLS_PER_FLUSH = 0.04;
/** What each is worth in steps of a search's budget. */
const STEPS = { poll: 40, fuel: 1 / 4000 };

export class Allowance {
  private polls = 0;
  private burnt = 0;
  private granted: number;
  private deadline = Infinity;
  private frameEnd = { polls: Infinity, fuel: Infinity };
  private readonly mostPolls: number;

  constructor(
    private readonly engine: Engine,
    threaded: boolean,
  ) {
    this.mostPolls = threaded ? POLLS_WITH_THREADS : STRETCH.polls;
    this.granted = engine.fuel.value;
    engine.onPoll = () => this.spendPolls(1);
  }

  /** All the work so far. */
  get steps(): number {
    return Math.floor(this.polls) * STEPS.poll + Math.floor(this.fuel * STEPS.fuel);
  }

  beginFrame(): void {
    this.frameEnd = {
      polls: this.polls + STRETCHES_PER_FRAME * this.mostPolls,
      fuel: this.fuel + STRETCHES_PER_FRAME * STRETCH.fuel,
    };
  }

  beginStretch(): void {
    this.burnt = this.fuel;
    this.engine.fuel.value = this.granted = Math.min(STRETCH.fuel, this.frameEnd.fuel - this.burnt);
    this.deadline = Math.min(this.polls + this.mostPolls, this.frameEnd.polls);
  }

  spendOnFlush(): void {
    this.spendPolls(POLLS_PER_FLUSH);
  }

  private get fuel(): number {
    return this.burnt + this.granted - this.engine.fuel.value;
  }

  private spendPolls(polls: number): void {
    if ((this.polls += polls) > this.deadline) throw new GuestFailure('interrupted');
  }
}
