import type { Touch } from './actor';
import type { ActorId } from './clock';
import { ENDLESS_POLLS, Spins } from './spins';
import { pendingSteps, perform, startTime, type Pending, type World } from './world';

/** Fruitless polls at one line before a spinning actor is set aside until something changes. */
const SPIN_PATIENCE = 2;
/** An actor passed over this often makes the rest of the run take turns, so that worker loops end. */
const STARVATION = 400;
const MAX_CHOICES = 20_000;
const MAX_LOCAL_STEPS = 100_000;

export interface Choice {
  actor: ActorId;
  touches: readonly Touch[];
  /** Actors that had nothing to do until this step. */
  woke: ActorId[];
}

/** A run that moves only when told who goes next. */
export class Execution<W extends World = World> {
  readonly choices: Choice[] = [];
  /** Every actor that has a step, blocked or not. */
  pending: Pending[] = [];
  /** Those that may go next. Empty once the run is over. */
  enabled: Pending[] = [];
  /** For each of the world's failures, how many choices had been made when it appeared. */
  readonly failedAfter: number[] = [];
  /** Whether a spin-wait or starvation ever ruled out a step that could have run. */
  restricted = false;
  now = 0;

  private readonly spins = new Spins();
  private readonly lastRan: number[] = [];
  private readonly passedOver: number[] = [];
  private takingTurns = false;
  private localSteps = 0;

  constructor(readonly world: W) {
    this.settle();
  }

  get effort(): number {
    return this.choices.length + this.world.effort;
  }

  find(actor: ActorId): Pending | undefined {
    return this.enabled.find((option) => option.actor.id === actor);
  }

  /** A spinning actor depends on all that it watches, since a change to any of it ends the spin. */
  touchesOf(option: Pending): readonly Touch[] {
    const { touches, poll } = option.step;
    return poll ? [...touches, ...this.spins.watched(option)] : touches;
  }

  take(option: Pending): void {
    const { id } = option.actor;
    const before = this.pending;
    const choice: Choice = { actor: id, touches: this.touchesOf(option), woke: [] };
    this.choices.push(choice);
    this.lastRan[id] = this.choices.length;
    for (const { actor } of this.enabled) {
      this.passedOver[actor.id] = actor.id === id ? 0 : (this.passedOver[actor.id] ?? 0) + 1;
      if (this.passedOver[actor.id] > STARVATION) this.takingTurns = true;
    }
    this.spins.record(option);
    this.now = startTime(option, this.now);
    this.run(option);
    this.settle();
    for (const { actor } of this.pending) {
      if (!before.some((earlier) => earlier.actor === actor)) choice.woke.push(actor.id);
    }
  }

  /** Runs until `pick` declines or the run is over. */
  follow(pick: (execution: this) => Pending | undefined): this {
    for (let option; this.enabled.length > 0 && (option = pick(this));) this.take(option);
    return this;
  }

  /** Runs the steps that nobody can observe, then works out who may go next. */
  settle(): void {
    while (!this.world.halted && this.runLocalStep());
    this.enabled = this.world.halted ? [] : this.admit(this.pending.filter(({ step }) => !step.blocked));
    while (this.failedAfter.length < this.world.failures.length) this.failedAfter.push(this.choices.length);
  }

  private run(option: Pending): void {
    const { frame } = option.actor;
    perform(this.world, option, startTime(option, this.now));
    if (option.actor.frame !== frame) this.spins.forget(option.actor.id);
  }

  private runLocalStep(): boolean {
    this.pending = pendingSteps(this.world);
    const local = this.pending.find(({ step }) => step.local && !step.blocked);
    this.localSteps = local ? this.localSteps + 1 : 0;
    if (!local) return false;
    if (this.localSteps > MAX_LOCAL_STEPS) this.world.standstill('too long', [local]);
    else this.run(local);
    return true;
  }

  private admit(ready: Pending[]): Pending[] {
    if (ready.length === 0) {
      if (this.pending.length > 0) this.world.standstill('deadlock', this.pending);
      return [];
    }
    if (this.choices.length >= MAX_CHOICES) {
      this.world.standstill('too long', ready);
      return [];
    }
    const moving = ready.filter((option) => this.spins.repeats(option) < SPIN_PATIENCE);
    if (moving.length === ready.length && !this.takingTurns) return ready;
    this.restricted = true;
    if (moving.length > 0) return this.takingTurns ? [this.longestIdle(moving)] : moving;
    if (ready.every((option) => this.spins.polls(option) > ENDLESS_POLLS)) {
      this.world.standstill('endless poll', this.pending);
      return [];
    }
    return [this.longestIdle(ready)];
  }

  private longestIdle(options: Pending[]): Pending {
    const lastRan = ({ actor }: Pending): number => this.lastRan[actor.id] ?? 0;
    return options.reduce((best, option) => (lastRan(option) < lastRan(best) ? option : best));
  }
}
