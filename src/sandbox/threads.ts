import { ApiError, type Operation } from '../d3d12/host';
import { covers, type Epoch } from '../schedule/clock';
import { MAX_ACTORS } from '../schedule/replay';
import { Handover, Primitive } from './primitives';
import type { Run } from './run';
import { ProgramThread } from './thread';

const MAX_THREADS = 32;

/** What `new Thread` returns. */
export class ThreadHandle extends Primitive {
  readonly kind = 'Thread';
  /** Its last moment, once it has ended. */
  last?: Epoch;
  joined = false;
  private readonly handover = new Handover();

  constructor(
    handle: number,
    readonly thread: ProgramThread,
    private readonly run: Run,
  ) {
    super(handle);
  }

  describe(caller: ProgramThread, method: string): Operation {
    const { thread, handle: object, handover } = this;
    if (method === 'end') {
      const run = (): void => {
        this.last = thread.epoch;
        handover.release(thread);
        thread.ended = true;
      };
      return { label: 'ends', touches: [{ object, write: true, level: 0 }], run };
    }
    return {
      label: `joins ${thread.name}`,
      joins: true,
      touches: [{ object, write: false, needs: 1 }],
      blocked: this.last ? undefined : { reason: `${thread.name} to end`, on: [thread.id] },
      notBefore: handover.time,
      run: () => {
        handover.acquire(caller);
        this.joined = true;
        this.run.drawHandover({ actor: thread.id, time: handover.time }, caller, 'join');
      },
    };
  }
}

/** The threads of one run. */
export class Threads {
  /** The present occupant of each thread actor. */
  private readonly handles = new Map<ProgramThread, ThreadHandle>();

  constructor(private readonly run: Run) {}

  /** Whether any thread besides the main one has not been joined, so that accesses can race. */
  get concurrent(): boolean {
    for (const { thread, joined } of this.handles.values()) if (thread.id > 0 && !joined) return true;
    return false;
  }

  handleOf(thread: ProgramThread): ThreadHandle {
    return this.handles.get(thread)!;
  }

  spawn(name: string, parent?: ProgramThread): ThreadHandle {
    const thread = (parent && this.vacated(parent)) ?? this.add();
    const handle = new ThreadHandle(this.run.cast.newObject(), thread, this.run);
    this.handles.set(thread, handle);
    thread.restart();
    if (parent) {
      thread.acquire(parent.publish());
      thread.time = parent.time;
      thread.frame = parent.frame;
    }
    thread.name = parent ? `${name || 'thread'} ${[...this.handles.keys()].indexOf(thread)}` : name;
    if (parent) this.run.drawHandover({ actor: parent.id, time: parent.time }, thread, 'start');
    return handle;
  }

  /** Reusing an actor keeps clocks and lanes few in a program that starts threads every frame. */
  private vacated(parent: ProgramThread): ProgramThread | undefined {
    return [...this.handles.values()].find(({ last }) => last && covers(parent.clock, last))?.thread;
  }

  private add(): ProgramThread {
    if (this.handles.size >= MAX_THREADS || this.run.cast.actors.length >= MAX_ACTORS) {
      throw new ApiError(
        `A program may have ${MAX_THREADS} threads at once. Join one before starting another.`,
      );
    }
    return this.run.cast.add((id) => new ProgramThread(id, this.run));
  }
}
