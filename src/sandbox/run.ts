import sceneShader from '../../shaders/scene.hlsl?raw';
import type { Finding } from '../d3d12/findings';
import {
  ApiError,
  type ApiObject,
  type Capabilities,
  type Host,
  type Model,
  type Operation,
} from '../d3d12/host';
import { createModel } from '../d3d12/model';
import type { BufferRange } from '../d3d12/trace';
import { Cast, type Actor, type Blocked } from '../schedule/actor';
import type { Pending, Standstill, World } from '../schedule/world';
import { FindingsLog } from './findings-log';
import { beginOwn, callOwn } from './own-calls';
import { Atomic, type Primitive } from './primitives';
import { crash, findingOf, isLimit, standstill, type Problem } from './problems';
import type { Asset, InputValue, Program } from './protocol';
import { GuestFailure, type Realm } from './realm';
import type { Recorder } from './recorder';
import type { ProgramThread } from './thread';
import { Threads } from './threads';
import { encodeReply, OutboxReader, type GuestCall, type Reply } from './wire';

const DEFAULT_SIZE = [640, 360];
const FRAMES_REMEMBERED = 64;
/** What a call, an interrupt poll and a kilobyte sent cost, in steps of a search's budget. */
const EFFORT = { call: 0.2, poll: 40, kilobyte: 0.1, limit: 1e9 };

export interface RunOptions {
  timed?: boolean;
  frames: number;
  still?: boolean;
  gpuSpeed?: number;
  draws?: boolean;
  /** Absent in a search, which shows nothing. */
  recorder?: Recorder;
}

/** One run of a program: its threads, joined to a fresh model. */
export class Run implements World, Host {
  readonly cast = new Cast();
  readonly log = new FindingsLog();
  readonly threads = new Threads(this);
  readonly model: Model;
  readonly files: Record<string, string>;
  readonly capabilities: Capabilities;
  readonly assets: Record<string, Asset>;
  readonly timed: boolean;
  readonly frames: number;
  readonly still: boolean;
  readonly recorder?: Recorder;
  readonly timeline: Host['timeline'];
  readonly trace: Host['trace'];
  /** Stands for all plain variables in a search. */
  readonly sharedMemory = this.cast.newObject();
  readonly parking: Blocked = { reason: 'an input to change', on: [] };
  readonly notes = new Set<'skipped choices' | 'zeros read back'>();
  inputs: Record<string, InputValue>;
  inputVersion = 0;
  gpuSpeed: number;
  /** Shader output that a thread is waiting for. */
  reading?: { range: BufferRange; deliver: (bytes: Uint8Array) => void };
  /** Set by a driver that runs in virtual time. */
  catchUpQueues?: (time: number) => void;

  private readonly primitives = new Map<number, Primitive>();
  private readonly reader: OutboxReader;
  private readonly frameStarts = new Map<number, number>();
  private readonly nameCounts = new Map<string, number>();
  private readonly pollsAtStart: number;
  private spent = 0;
  private inGuest = false;

  constructor(
    readonly realm: Realm,
    program: Program,
    options: RunOptions,
  ) {
    this.reader = new OutboxReader(realm.keys, (handle) => this.object(handle));
    this.files = { 'scene.hlsl': sceneShader, ...program.files };
    this.capabilities = {
      rootSignature11: true,
      enhancedBarriers: true,
      waveOps: true,
      ...program.capabilities,
    };
    this.inputs = { size: DEFAULT_SIZE, ...program.inputs };
    this.assets = program.assets ?? {};
    this.timed = options.timed ?? false;
    this.frames = options.frames;
    this.still = options.still ?? false;
    this.gpuSpeed = options.gpuSpeed ?? 1;
    this.recorder = options.recorder;
    this.timeline = options.recorder?.event;
    this.trace = options.draws ? options.recorder?.command : undefined;
    const { thread } = this.threads.spawn('main');
    this.model = createModel(this);
    this.guarded(thread, () => realm.begin(encodeReply({ value: this.model.device })));
    this.pollsAtStart = realm.polls;
  }

  get halted(): boolean {
    return this.log.fatal || this.reading !== undefined;
  }

  get failures(): readonly string[] {
    return this.log.failures;
  }

  get effort(): number {
    return this.spent + Math.floor(this.realm.polls - this.pollsAtStart) * EFFORT.poll;
  }

  report(finding: Finding): void {
    if (this.log.fatal) return;
    this.log.add(finding);
    if (isLimit(finding)) this.spent += EFFORT.limit;
  }

  raise(problem: Problem, line: number, actor: Actor): void {
    this.report(findingOf(problem, line, actor));
  }

  crash(
    thread: Actor,
    line: number,
    error: { name: string; message: string; reported?: boolean },
    stack = '',
  ): void {
    const problem = crash(error.name, error.message);
    const cause = error.reported ? this.log.lastFailure : undefined;
    if (cause) problem.causedBy = { rule: cause.rule, line: cause.line };
    if (isLimit(problem)) this.realm.markDamaged();
    const [, thrownAt] = /\bprogram:(\d+)/.exec(stack) ?? [];
    // The runtime knows the line of a failed call better than a stack trace does.
    this.raise(
      problem,
      thrownAt && error.name !== 'Error' ? Number(thrownAt) : line || Number(thrownAt ?? 1),
      thread,
    );
  }

  standstill(kind: Standstill, waiting: Pending[]): void {
    if (waiting.some(({ step }) => step.blocked === this.parking)) return;
    // A queue stuck on a fence is usually the cause, and a thread that waits for that queue the symptom.
    const rank = ({ actor, step }: Pending): number =>
      step.poll ? 0 : actor.kind === 'queue' ? 1 : step.label.startsWith('joins') ? 3 : 2;
    const [{ actor, step }] = waiting.toSorted((a, b) => rank(a) - rank(b));
    this.raise(standstill(kind, waiting), step.line, actor);
  }

  waiting(pending: Pending): void {
    this.recorder?.waiting(pending);
  }

  starting(pending: Pending, start: number): void {
    this.recorder?.starting(pending, start);
  }

  resume(thread: ProgramThread, reply: Reply): GuestCall[] {
    const read = (outbox: Float64Array): GuestCall[] => {
      this.spent += (outbox.byteLength / 1024) * EFFORT.kilobyte;
      return this.reader.read(outbox, thread);
    };
    this.realm.onFlush = (outbox) => thread.flush(read(outbox));
    this.inGuest = true;
    const outbox = this.guarded(thread, () => this.realm.resume(thread.id, reply));
    this.inGuest = false;
    return outbox ? read(outbox) : [];
  }

  catchUp(time: number): void {
    if (this.inGuest) this.catchUpQueues?.(time);
  }

  call(call: GuestCall): unknown {
    this.admit(call);
    return call.type.own ? callOwn(this, call) : this.model.call(call);
  }

  begin(call: GuestCall): () => Operation {
    this.admit(call);
    return call.type.own ? beginOwn(this, call) : this.model.begin(call);
  }

  fetch(range: BufferRange, deliver: (bytes: Uint8Array) => void): void {
    if (this.trace) {
      this.reading = { range, deliver };
      return;
    }
    this.notes.add('zeros read back');
    deliver(new Uint8Array(range.size));
  }

  beginFrame(thread: ProgramThread): void {
    thread.frame = ++thread.turns;
    thread.inputVersion = this.inputVersion;
    if (!this.frameStarts.has(thread.frame)) this.frameStarts.set(thread.frame, thread.time);
    this.frameStarts.delete(thread.frame - FRAMES_REMEMBERED);
  }

  frameBegan(frame: number): number {
    return this.frameStarts.get(frame) ?? 0;
  }

  drawHandover(
    from: { actor: number; time: number },
    { id: actor, time, frame }: Actor,
    label: string,
  ): void {
    this.timeline?.({ kind: 'arrow', cause: 'thread', from, to: { actor, time }, frame, label });
  }

  keep<P extends Primitive>(primitive: P): P {
    this.primitives.set(primitive.handle, primitive);
    return primitive;
  }

  /** A line that runs twice names two objects: the second is "allocator #2". */
  distinctName(name: string): string {
    const count = (this.nameCounts.get(name) ?? 0) + 1;
    this.nameCounts.set(name, count);
    return count === 1 ? name : `${name} #${count}`;
  }

  /** Fills in the objects that guest/printing.ts left marks for. */
  withNames(text: string): string {
    const describe = (part: string): string => {
      const object: (ApiObject & { name?: string }) | undefined = this.object(Number(part));
      return object instanceof Atomic
        ? `Atomic(${object.value})`
        : (object?.name ?? object?.kind ?? 'released');
    };
    return text
      .split('\u0001')
      .map((part, index) => (index % 2 ? describe(part) : part))
      .join('');
  }

  private object(handle: number): ApiObject | undefined {
    return this.primitives.get(handle) ?? this.model.object(handle);
  }

  private admit({ type: { kind, method }, target }: GuestCall): void {
    this.spent += EFFORT.call;
    if (kind === 'globals' || kind === 'internal' || target?.kind === kind) return;
    throw new ApiError(`${method} needs a live ${kind}: call it on an object that has not been released.`);
  }

  private guarded<T>(thread: ProgramThread, action: () => T): T | undefined {
    try {
      return action();
    } catch (error) {
      if (!(error instanceof GuestFailure)) throw error;
      this.crash(thread, 0, error, error.guestStack);
      return undefined;
    }
  }
}
