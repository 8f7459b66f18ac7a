import type { Actor } from './actor';
import type { ActorId } from './clock';
import type { Execution, Picker } from './execution';
import { reduced } from './reduction';
import { MAX_CHOICES } from './replay';
import * as strategies from './strategies';

const { depthFirst, earliestGpu, holdingBack, latestGpu, pausingAtEachLine, sampled, wandering } = strategies;

export const LONGEST_RUN = 1000;
/** Each costs some thousands of steps. */
const MOST_PATIENT_RUNS = 8;
/** More would not fit in a replay string. */
const FRESH_FRAMES = 3;

/** Starts the program afresh, with `running()` true so often in each thread. */
export type StartFor = (frames: number) => strategies.Start;

export interface ExploreOptions {
  frames: number;
  /** For the search of that many frames. In steps, so that every machine searches equally far. */
  budget: number;
  /** For the long runs together, and for each patient run. With none, neither kind is made. */
  longBudget?: number;
  keepGoing?: boolean;
  /** For the runs that pause a thread, together. With none, they are not made. */
  pauseBudget?: number;
  onRun?: (execution: Execution, schedules: number, spent: number) => void;
}

export interface Failure {
  frames: number;
  schedule: ActorId[];
}

const isQueue = ({ kind }: Actor): boolean => kind === 'queue';

/** Looks for failures in four parts: many orders of a few frames, long pauses, polls that stay stale, and many frames. */
export class Exploration {
  /** Of all the parts. */
  schedules = 0;
  /** Of the first two. */
  searched = 0;
  /** The reduced search ran to its end. */
  complete = false;
  /** Some run of the search set a spinning or starving actor aside. */
  restricted = false;
  /** The highest preemption bound whose schedules were all tried; -1 for none. */
  bound = -1;
  /** The program ran for as many frames as it was let. */
  loops = false;
  patientRuns = 0;
  /** The frames that each long run reached. */
  readonly longRuns: number[] = [];
  /** For each failure, the shortest schedule seen that ends in it. */
  readonly failures = new Map<string, Failure>();

  private spent = 0;
  private actors: readonly Actor[] = [];

  constructor(
    private readonly startFor: StartFor,
    private readonly options: ExploreOptions,
  ) {}

  async run(): Promise<this> {
    await this.search();
    if (this.options.pauseBudget && !this.complete) await this.pauseEachThread(this.options.pauseBudget);
    this.searched = this.schedules;
    if (this.options.longBudget && this.restricted) await this.holdEachBack(this.options.longBudget);
    if (this.options.longBudget && this.loops) await this.runLong(this.options.longBudget);
    return this;
  }

  private get goesOn(): boolean {
    return Number.isFinite(this.spent) && (this.failures.size === 0 || this.options.keepGoing === true);
  }

  /** Three searches by turns: one that can finish, one that finds simple bugs first, and one that goes deep. */
  private async search(): Promise<void> {
    const { frames, budget } = this.options;
    const start = this.startFor(frames);
    const note = (execution: Execution): void => {
      const { cast, framesBegun } = execution.world;
      this.restricted ||= execution.restricted;
      this.loops ||= framesBegun >= frames;
      if (cast.actors.length > this.actors.length) this.actors = cast.actors;
      this.note(execution, frames);
    };
    const latest = await start().follow(latestGpu);
    note(latest);
    if (this.spent < budget || this.goesOn) note(await start().follow(earliestGpu));

    const searches = [
      { runs: reduced(start), share: 3, spent: 0 },
      { runs: sampled(start, latest.choices.length), share: 1, spent: 0 },
      { runs: this.underRisingBound(start), share: 1, spent: 0 },
    ];
    while (this.spent < budget && this.goesOn) {
      const search = searches.reduce((a, b) => (b.spent / b.share < a.spent / a.share ? b : a));
      const { done, value: execution } = await search.runs.next();
      if ((this.complete = Boolean(done)) || !execution) return;
      search.spent += execution.effort + 1;
      note(execution);
    }
  }

  private async *underRisingBound(start: strategies.Start): strategies.Search {
    for (;;) {
      yield* depthFirst(start, this.bound + 1);
      this.bound++;
    }
  }

  /** A deadlock often needs one long pause, and would stay hidden behind a milder fault, so these run even after one. */
  private async pauseEachThread(budget: number): Promise<void> {
    const { frames } = this.options;
    if (this.actors.filter((actor) => !isQueue(actor)).length < 2 || !Number.isFinite(this.spent)) return;
    let spent = 0;
    for await (const execution of pausingAtEachLine(this.startFor(frames))) {
      const { pending } = execution;
      const isStuck = pending.length > 0 && pending.every(({ step }) => step.blocked);
      if (this.goesOn || isStuck) this.note(execution, frames);
      else this.schedules++;
      if ((spent += execution.effort) > budget || (isStuck && !this.goesOn)) return;
    }
  }

  /** The search lets nobody poll more than twice in vain. Here the queues, and then each actor, keep all waiting. */
  private async holdEachBack(budget: number): Promise<void> {
    const { frames } = this.options;
    const kinds = this.actors.map(({ kind }) => kind);
    const several = this.actors.filter(({ kind }) => kinds.indexOf(kind) !== kinds.lastIndexOf(kind));
    const holds = several.map(
      ({ id }) =>
        (actor: Actor) =>
          actor.id === id,
    );
    if (kinds.includes('queue')) holds.unshift(isQueue);
    for (const isHeld of holds.slice(0, MOST_PATIENT_RUNS)) {
      if (!this.goesOn) return;
      const execution = await this.runWithin(budget, frames, holdingBack(isHeld, FRESH_FRAMES));
      this.patientRuns++;
      this.note(execution, frames, true);
    }
  }

  /** These never leave their frame loops, since what follows one may count on the usual number of frames. */
  private async runLong(budget: number): Promise<void> {
    // The debug layer judges by happens-before, so one deep run finds most of what comes late.
    const runs = [
      { pick: holdingBack(isQueue), share: 3 / 4, held: true },
      { pick: earliestGpu, share: 1 / 8, held: false },
      { pick: wandering(0x2f6e2b1), share: 1 / 8, held: true },
    ];
    for (const { pick, share, held } of runs) {
      if (!this.goesOn) return;
      const execution = await this.runWithin(budget * share, LONGEST_RUN + 1, pick);
      const { framesBegun } = execution.world;
      this.longRuns.push(Math.min(framesBegun, LONGEST_RUN));
      this.note(execution, framesBegun, held);
    }
  }

  private runWithin(budget: number, frames: number, pick: Picker): Promise<Execution> {
    const until = ({ effort, stalePolls, choices, world }: Execution): boolean =>
      effort - stalePolls > budget ||
      choices.length >= MAX_CHOICES ||
      world.framesBegun > LONGEST_RUN ||
      (world.failures.length > 0 && !this.options.keepGoing);
    return this.startFor(frames)(until).follow(pick);
  }

  /** `held`: work was left to pile up, so running out of memory says nothing about the program. */
  private note(execution: Execution, frames: number, held = false): void {
    const { world, failedAfter } = execution;
    this.schedules++;
    this.spent += world.outOfMemory && !held ? Infinity : execution.effort + 1;
    const failures = held && world.outOfMemory ? world.failures.slice(0, -1) : world.failures;
    failures.forEach((key, index) => {
      const length = failedAfter[index];
      if (length < (this.failures.get(key)?.schedule.length ?? Infinity))
        this.failures.set(key, { frames, schedule: execution.schedule.slice(0, length) });
    });
    this.options.onRun?.(execution, this.schedules, this.spent);
  }
}
