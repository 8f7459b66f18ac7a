import { DATA_START } from '../../cpp/flags';
import type { Answer } from '../../d3d12/calls';
import { RARE_CONSTANTS } from '../../d3d12/generated/rare-names';
import type { Finding } from '../../findings/finding';
import { Command } from '../mailbox';
import type { Delivery, OnFlush, Realm } from '../realm';
import type { Site } from '../transform/rewriter';
import type { EncodedReply } from '../wire';
import { NUMBERS, TYPES } from './calls';
import type { Image } from './memory';
import { KEYS } from './outbox';
import type { Process } from './process';
import { copyOf, type State } from './state';
import { variablesOf } from './variables';

/** Between two synchronising calls. A step is about a load, a store or a turn of a loop. */
const STRETCH = 400_000_000;
const STRETCHES_PER_FRAME = 4;
/** What a step of a search's budget is worth. */
const STEPS_PER_CHOICE = 4000;

interface Snapshot {
  image: Image;
  state: State;
}

/** A C++ program, as WebAssembly. */
export class CppRealm implements Realm<Snapshot> {
  readonly types = TYPES;
  readonly keys = KEYS;
  readonly constants = RARE_CONSTANTS;
  readonly snapshotRoom = 96 * 2 ** 20;
  /** Its memory can always be put back. */
  readonly spent = false;
  readonly allowance = {
    steps: 0,
    beginFrame: (): void => void (this.leftInFrame = STRETCHES_PER_FRAME * STRETCH),
  };

  private leftInFrame = 0;
  private readonly loaded: Snapshot;
  /** Between turns the runtime has a small stack of its own. */
  private readonly idleStack: number;

  constructor(
    private readonly process: Process,
    readonly answers: (Answer | undefined)[],
  ) {
    this.idleStack = process.exports.__stack_pointer.value;
    this.loaded = this.snapshot();
  }

  get realm(): this {
    return this;
  }

  get line(): number {
    return this.site(this.process.site).line;
  }

  get snapshotBytes(): number {
    return this.top - DATA_START;
  }

  site(number: number): Site {
    return this.process.source.site(number);
  }

  locate<F extends Finding>(finding: F): F {
    return this.process.source.locate(finding);
  }

  enter(thread: number, reply: EncodedReply, onFlush: OnFlush): Delivery {
    const { process } = this;
    if (thread === Command.begin) this.restore(this.loaded);
    if (thread === Command.showVariables)
      process.outbox.call(NUMBERS.internal.output, 0, 0, [
        '',
        JSON.stringify(variablesOf(process, reply.value)),
      ]);
    if (thread < 0) return { outbox: process.outbox.take(), accesses: new Float64Array() };
    const steps = process.exports.__steps;
    const granted = (steps.value = Math.min(STRETCH, this.leftInFrame));
    const delivery = process.turn(thread, reply, onFlush);
    process.exports.__stack_pointer.value = this.idleStack;
    this.leftInFrame -= granted - steps.value;
    this.allowance.steps += (granted - steps.value) / STEPS_PER_CHOICE;
    return delivery;
  }

  snapshot(spare?: Snapshot): Snapshot {
    const { memory, state } = this.process;
    return { image: memory.image(this.top, spare?.image), state: copyOf(state) };
  }

  restore({ image, state }: Snapshot): void {
    this.process.memory.restore(image, this.top);
    this.process.state = copyOf(state);
  }

  dispose(): void {}

  private get top(): number {
    return this.process.exports.top();
  }
}
