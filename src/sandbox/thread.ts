import { ApiError, type Operation } from '../d3d12/host';
import { Actor, type Step } from '../schedule/actor';
import type { Run } from './run';
import type { GuestCall, Outcome } from './wire';

function attempt(action: () => unknown): Outcome {
  try {
    return { value: action() };
  } catch (error) {
    if (error instanceof ApiError) return { error };
    throw error;
  }
}

/** A thread of the reader's program. Once it has ended and been joined, the next new thread takes its place. */
export class ProgramThread extends Actor {
  readonly kind = 'thread';
  ended = false;
  /** How often it has called `running()`. */
  turns = 0;
  /** The inputs' version that its present frame began with. */
  inputVersion = -1;

  /** What the program has asked for and the model has not yet done. */
  private calls: GuestCall[] = [];
  private done = 0;
  /** The step that follows those calls. */
  private upcoming: () => Step = () => this.firstStep();

  constructor(
    id: number,
    private readonly run: Run,
  ) {
    super(id);
  }

  restart(): void {
    this.ended = false;
    this.turns = 0;
    this.upcoming = () => this.firstStep();
  }

  next(): Step | undefined {
    if (this.ended) return undefined;
    const call = this.calls[this.done];
    return call
      ? { label: 'records', line: call.line, touches: [], local: true, run: this.makeNextCall }
      : this.upcoming();
  }

  /** Makes calls for which the program is not suspended, and answers the last. */
  flush(calls: GuestCall[]): Outcome {
    const last = calls.pop();
    if (!last) return { value: undefined };
    for (const call of calls) this.make(call);
    this.run.catchUp(this.time);
    return attempt(() => (last.type.mode === 'scheduled' ? this.runAtOnce(last) : this.run.call(last)));
  }

  /** Goes on as if its wait had ended. Gives a way to see how that wait stands later. */
  skipWait(): () => Step {
    const wait = this.upcoming;
    this.resume({ value: 0 });
    return wait;
  }

  private firstStep(): Step {
    const local = !this.run.timed;
    return { label: 'starts', line: 1, touches: [], local, run: () => this.resume({ value: undefined }) };
  }

  private resume(outcome: Outcome): void {
    if (this.ended || this.run.halted) return;
    this.calls = this.run.resume(this, outcome);
    this.done = 0;
    // In virtual time each call is a step, so that queues run between one record and the next.
    if (!this.run.timed) while (this.done < this.calls.length) this.makeNextCall();
  }

  private readonly makeNextCall = (): void => {
    const call = this.calls[this.done++];
    if (call.type.mode === 'scheduled') this.begin(call);
    else this.make(call);
  };

  private make(call: GuestCall): void {
    if (this.run.halted) return;
    this.run.catchUp(this.time);
    const outcome = attempt(() => this.run.call(call));
    if ('error' in outcome) this.run.crash(this, call.line, outcome.error);
  }

  private begin(call: GuestCall): void {
    const { line } = call;
    const begun = attempt(() => this.run.begin(call));
    if ('error' in begun) {
      const label = `calls ${call.method}, which fails`;
      this.upcoming = () => ({
        label,
        line,
        touches: [],
        local: !this.run.timed,
        run: () => this.resume(begun),
      });
      return;
    }
    const describe = begun.value as () => Operation;
    this.upcoming = () => {
      const operation = describe();
      const { label, touches, blocked, notBefore, poll, joins } = operation;
      // The program goes on within this step and may start threads, which virtual time must notice.
      const local = operation.local && !this.run.timed;
      return {
        label,
        line,
        touches,
        blocked,
        notBefore,
        poll,
        joins,
        local,
        run: () => this.perform(operation, line),
      };
    };
  }

  private perform(operation: Operation, line: number): void {
    const { readback, label } = operation;
    if (!readback) return this.resume(attempt(operation.run));
    this.run.fetch(readback, (output) => {
      const run = (): void => {
        const hasBytes = output instanceof Uint8Array;
        // Without the bytes, the read is still judged for its order.
        const outcome = attempt(() => operation.run(hasBytes ? output : new Uint8Array()));
        if (hasBytes) this.resume(outcome);
        else this.run.raise({ ...output, fatal: true }, line, this);
      };
      this.upcoming = () => ({ label, line, touches: [], local: true, run });
    });
  }

  private runAtOnce(call: GuestCall): unknown {
    const operation = this.run.begin(call)();
    if (operation.blocked || operation.readback) {
      throw new ApiError(
        `${call.method} has to wait here, which it cannot do in a parameter's default, a static initialiser or a` +
          " callback such as sort's. Move the call to an ordinary function or method.",
      );
    }
    if (!operation.local && this.run.threads.concurrent) this.run.skippedChoices = true;
    this.time = Math.max(this.time, operation.notBefore ?? 0);
    return operation.run();
  }
}
