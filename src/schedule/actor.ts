import { joined, ticked, type ActorId, type Clock, type Epoch } from './clock';

/** A use of something that actors share. Two steps conflict when they touch one object and either writes. */
export interface Touch {
  object: number;
  write: boolean;
  /** The object's value before the step, where steps wait on it: a fence's value, 1 for a set event. */
  level?: number;
  /** The step can run only while `level` is at least this, so a search does not try it any earlier. */
  needs?: number;
}

export interface Blocked {
  /** Completes "… is waiting for": "fence to reach 3 (it is 2)". */
  reason: string;
  /** The same in fewer words, if there are such: "fence to reach 3". */
  brief?: string;
  /** Who could end the wait, as far as is known. */
  on: ActorId[];
}

/** What an actor would do next. Making one has no side effects; `run` has them all. */
export interface Step {
  /** Completes a sentence that starts with the actor's name: "resets allocators[1]". */
  readonly label: string;
  readonly line: number;
  /**
   * All shared state that decides whether this step can run or what it does, and all that it changes.
   * The explorer skips orders of steps that do not conflict, so an omission hides bugs.
   */
  readonly touches: readonly Touch[];
  /** Set while the step cannot run. */
  readonly blocked?: Blocked;
  /** The earliest virtual time for the step, where that is later than the actor's own. */
  readonly notBefore?: number;
  /** Nobody else can tell when this step runs, so a search runs it at once and counts no choice. */
  readonly local?: boolean;
  /** Only looks, as `GetCompletedValue` does; repeating it is a spin-wait. */
  readonly poll?: boolean;
  /** Waits for a thread to end, so if it is stuck, the cause lies elsewhere. */
  readonly joins?: boolean;
  /** Takes the step. The actor's `time` is its start; the step adds what it costs. */
  run(): void;
}

/** A CPU thread or a GPU queue. */
export abstract class Actor {
  abstract readonly kind: 'thread' | 'queue';
  name = '';
  /** For a narrow place, if it has one: "direct" for "the direct queue". */
  shortName?: string;
  /** Virtual milliseconds. */
  time = 0;
  /** The frame that the actor is working on; 0 during set-up. */
  frame = 0;
  clock: Clock;

  constructor(readonly id: ActorId) {
    this.clock = ticked([], id);
  }

  /** Undefined when the actor has nothing to do: an ended thread, an idle queue. */
  abstract next(): Step | undefined;

  get epoch(): Epoch {
    return { actor: this.id, tick: this.clock[this.id] };
  }

  /** The sending half of a happens-before edge: all done so far, and nothing done later. */
  publish(): Clock {
    const sent = this.clock;
    this.clock = ticked(sent, this.id);
    return sent;
  }

  /** The receiving half. */
  acquire(sent: Clock): void {
    this.clock = joined(this.clock, sent);
  }
}

/** The actors of one run, in order of creation. An actor's id is its index. */
export class Cast {
  readonly actors: Actor[] = [];
  private objects = 0;

  add<A extends Actor>(create: (id: ActorId) => A): A {
    const actor = create(this.actors.length);
    this.actors.push(actor);
    return actor;
  }

  /** A fresh number for a handle or a `Touch`. Never 0. */
  newObject(): number {
    return ++this.objects;
  }
}
