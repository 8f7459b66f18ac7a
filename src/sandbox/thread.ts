import { ApiError, type Operation } from '../d3d12/host';
import { Actor, type Step } from '../schedule/actor';
import type { Run } from './run';
import { encodeReply, type GuestCall, type Outcome, type Reply } from './wire';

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
  flush(calls: GuestCall[]): Reply {
    const last = calls.pop()!;
    for (const call of calls) this.make(call);
    this.run.catchUp(this.time);
    return this.reply(
      attempt(() => (last.type.mode === 'scheduled' ? this.runAtOnce(last) : this.run.call(last))),
    );
  }

  private firstStep(): Step {
    const local = !this.run.timed;
    return { label: 'starts', line: 1, touches: [], local, run: () => this.resume({ value: undefined }) };
  }

  private reply(outcome: Outcome): Reply {
    return encodeReply(outcome, this.run.threads.concurrent ? this.clock : undefined);
  }

  private resume(outcome: Outcome): void {
    if (this.ended || this.run.halted) return;
    this.calls = this.run.resume(this, this.reply(outcome));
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
      const { label, touches, blocked, notBefore, poll } = operation;
      // The program goes on within this step and may start threads, which virtual time must notice.
      const local = operation.local && !this.run.timed;
      return {
        label,
        line,
        touches,
        blocked,
        notBefore,
        poll,
        local,
        run: () => this.perform(operation, line),
      };
    };
  }

  private perform(operation: Operation, line: number): void {
    const finish = (bytes?: Uint8Array): void => this.resume(attempt(() => operation.run(bytes)));
    if (!operation.readback) return finish();
    this.run.fetch(operation.readback, (bytes) => {
      this.upcoming = () => ({
        label: operation.label,
        line,
        touches: [],
        local: true,
        run: () => finish(bytes),
      });
    });
  }

  private runAtOnce(call: GuestCall): unknown {
    const operation = this.run.begin(call)();
    if (operation.blocked || operation.readback) {
      throw new ApiError(
        `${call.method} has to wait here, which it cannot do in a constructor, an accessor or a callback such as sort's.` +
          ' Move the call to an ordinary function or method.',
      );
    }
    if (!operation.local && this.run.threads.concurrent) this.run.notes.add('skipped choices');
    this.time = Math.max(this.time, operation.notBefore ?? 0);
    return operation.run();
  }
}
