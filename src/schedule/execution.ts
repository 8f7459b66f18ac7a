import type { Touch } from './actor';
import type { ActorId } from './clock';
import { MAX_CHOICES } from './replay';
import { Spins } from './spins';
import { pendingSteps, perform, startTime, type Pending, type World } from './world';

/** Fruitless polls at one line before a fair schedule sets the actor aside until something changes. */
const SPIN_PATIENCE = 2;
/** An actor passed over this often makes the rest of a fair schedule take turns, so that worker loops end. */
const STARVATION = 400;
const MAX_LOCAL_STEPS = 100_000;
/** Virtual milliseconds by which each poll that holds others back outlasts the one before, so that time limits pass. */
const STALE_POLL_DELAY = 0.005;
/** Under version 1 of replay strings, the polls after which a spin is endless. */
const FIRST_VERSION_POLLS = 1000;

const NOBODY: ActorId[] = [];

export interface Choice {
  actor: ActorId;
  touches: readonly Touch[];
  /** Actors that had nothing to do until this step. */
  woke: ActorId[];
}

export interface ExecutionOptions {
  /** Cuts the run short, which is no failure. */
  until?: (execution: Execution) => boolean;
  firstVersion?: boolean;
}

export type Picker = (execution: Execution) => Pending | undefined;

/** A run that moves only when told who goes next. */
export class Execution<W extends World = World> {
  readonly choices: Choice[] = [];
  readonly spins = new Spins();
  /** Every actor that has a step, blocked or not. */
  pending: Pending[] = [];
  /** Those that can go next. Empty once the run is over. */
  ready: Pending[] = [];
  /** Those of them that a fair schedule may pick. */
  enabled: Pending[] = [];
  /** For each of the world's failures, the length of the schedule when it appeared. */
  readonly failedAfter: number[] = [];
  /** Whether a spin-wait or starvation ever ruled out a step that could have run. */
  restricted = false;
  /** Every actor that can move is spinning, so there is nothing to choose. */
  spinning = false;
  /** Polls that a fair schedule would not have made. */
  stalePolls = 0;
  now = 0;

  private readonly lastRan: number[] = [];
  private readonly passedOver: number[] = [];
  /** Who had a step before the last choice. */
  private awake: Pending[] = [];
  /** The choices up to the last that was more than spinning. */
  private decided = 0;
  private takingTurns = false;
  private localSteps = 0;

  constructor(
    readonly world: W,
    private readonly options: ExecutionOptions = {},
  ) {
    this.settle();
  }

  get effort(): number {
    return this.choices.length + this.world.effort;
  }

  /** The choices so far, less the polls at the end that left nothing to choose: `following` makes those by itself. */
  get schedule(): ActorId[] {
    return this.choices.slice(0, this.decided).map(({ actor }) => actor);
  }

  find(actor: ActorId): Pending | undefined {
    for (const option of this.ready) if (option.actor.id === actor) return option;
    return undefined;
  }

  /** A spinning actor depends on all that it watches, since a change to any of it ends the spin. */
  touchesOf(option: Pending): readonly Touch[] {
    const { touches, poll } = option.step;
    return poll ? touches.concat(this.spins.watched(option)) : touches;
  }

  take(option: Pending): void {
    const { actor } = option;
    const forced = this.spinning && option === this.enabled[0];
    const stale = !this.options.firstVersion && !forced && this.spins.repeats(option) >= SPIN_PATIENCE;
    this.lastRan[actor.id] = this.choices.push({
      actor: actor.id,
      touches: this.touchesOf(option),
      woke: NOBODY,
    });
    if (!forced) this.decided = this.choices.length;
    for (const { actor: other } of this.enabled) {
      this.passedOver[other.id] = other === actor ? 0 : (this.passedOver[other.id] ?? 0) + 1;
      if (this.passedOver[other.id] > STARVATION) this.takingTurns = true;
    }
    if (stale) {
      this.stalePolls++;
      actor.time += this.spins.looks(option) * STALE_POLL_DELAY;
    }
    this.spins.record(option);
    this.now = startTime(option, this.now);
    this.awake = this.pending;
    this.run(option);
    this.settle();
  }

  /** Runs until `pick` declines, the run is over, or its world needs an answer from outside. */
  advance(pick: Picker): this {
    for (let option; this.ready.length > 0 && (option = pick(this));) this.take(option);
    return this;
  }

  /** The same, waiting for those answers. */
  async follow(pick: Picker): Promise<this> {
    for (let answer; (answer = this.advance(pick).world.answer?.()); this.settle()) await answer;
    return this;
  }

  /** Runs the steps that nobody can observe, then works out who may go next. */
  settle(): void {
    let over: boolean;
    while (!(over = this.world.halted || this.options.until?.(this) === true) && this.runLocalStep());
    this.ready = over ? [] : this.pending.filter(isReady);
    this.spinning = false;
    this.enabled = over ? [] : this.admit(this.ready);
    if (this.enabled.length === 0) this.ready = this.enabled;
    while (this.failedAfter.length < this.world.failures.length) this.failedAfter.push(this.decided);
    this.noteWoken();
  }

  private noteWoken(): void {
    const choice = this.choices.at(-1);
    if (!choice) return;
    choice.woke = NOBODY;
    for (const { actor } of this.pending) {
      if (!this.awake.some((earlier) => earlier.actor === actor)) choice.woke = [...choice.woke, actor.id];
    }
  }

  private run(option: Pending): void {
    const { frame } = option.actor;
    perform(this.world, option, startTime(option, this.now));
    if (option.actor.frame !== frame) this.spins.forget(option.actor.id);
  }

  private runLocalStep(): boolean {
    this.pending = pendingSteps(this.world);
    const local = this.pending.find(isLocal);
    this.localSteps = local ? this.localSteps + 1 : 0;
    if (!local) return false;
    if (this.localSteps > MAX_LOCAL_STEPS) this.world.standstill('too long', [local]);
    else this.run(local);
    return true;
  }

  private admit(ready: Pending[]): Pending[] {
    const { spins, options } = this;
    if (ready.length === 0) {
      if (this.pending.length > 0) this.world.standstill('deadlock', this.pending);
      return [];
    }
    if (this.choices.length >= MAX_CHOICES) {
      this.world.standstill('too long', ready);
      return [];
    }
    if (!this.takingTurns && !ready.some(isPoll)) return ready;
    const moving = ready.filter((option) => spins.repeats(option) < SPIN_PATIENCE);
    if (moving.length === ready.length && !this.takingTurns) return ready;
    this.restricted = true;
    if (moving.length > 0) return this.takingTurns ? [this.longestIdle(moving)] : moving;
    if (
      ready.every((option) =>
        options.firstVersion ? spins.polls(option) > FIRST_VERSION_POLLS : spins.isEndless(option),
      )
    ) {
      this.world.standstill('endless poll', this.pending);
      return [];
    }
    this.spinning = !options.firstVersion;
    return [this.longestIdle(ready)];
  }

  private longestIdle(options: Pending[]): Pending {
    const lastRan = ({ actor }: Pending): number => this.lastRan[actor.id] ?? 0;
    return options.reduce((best, option) => (lastRan(option) < lastRan(best) ? option : best));
  }
}

const isReady = ({ step }: Pending): boolean => !step.blocked;
const isLocal = ({ step }: Pending): boolean => step.local === true && !step.blocked;
const isPoll = ({ step }: Pending): boolean => step.poll === true;
