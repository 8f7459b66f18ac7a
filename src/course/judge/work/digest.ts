// Names the work in a trace by what flows into it, so that two programs match if they make the same things
// from the same bytes, however they name, stage, pool or time their resources. A command is hashed whole:
// a field counts unless it is listed here as not counting.
import type {
  Bound,
  Dispatch,
  Draw,
  InputElement,
  Origin,
  TextureView,
  TraceCommand,
} from '../../../d3d12/trace';
import { add, hash, hashExcept, mix } from './hash';
import { known, outputOf } from './memory';
import { Resources } from './resources';
import { VertexReader } from './vertices';

/** Where things lie, what they are called, and when they happen. What lies there is hashed in their place. */
const INCIDENTAL = new Set([
  ...['line', 'origin', 'part', 'checked', 'source'],
  ...['offset', 'size', 'firstMip', 'firstSlice'],
  ...['indexBuffer', 'first', 'baseVertex', 'firstInstance'],
]);

/** A program can compile only the files that it is given, so their names tell them apart. */
const SHADER_TEXTS = new Set(['files']);
/** Those whose effect `Resources` follows. */
const COPY_FIELDS = new Set(['op', 'origin', 'from', 'to', 'width', 'height']);
const PRESENT_FIELDS = new Set(['op', 'texture', 'frame', 'time']);

/** A run's draws and dispatches on one kind of queue. */
export interface Jobs {
  draws: number;
  dispatches: number;
  /** Of them all, in no order. */
  digest: number;
}

export interface Work {
  pictures: number[];
  jobs: Jobs;
  /** What each copy brought, in order. */
  delivered: number[];
  /** For each destination, those of `delivered` that are results in themselves. */
  results: number[][];
}

export class WorkDigest {
  /** By frame: how many of the things that were drawn from, or presented, held only zeros. */
  readonly blankReads: number[] = [];
  private readonly pictures: number[] = [];
  private readonly jobs = new Map<Origin['queue'] | undefined, Jobs>();
  private readonly resources = new Resources();
  private readonly vertices = new VertexReader(this.resources);
  private readonly pipelines = new Map<number, { digest: number; layout: InputElement[] }>();

  constructor(private readonly anyOrder: boolean) {}

  add(command: TraceCommand): void {
    const { resources } = this;
    switch (command.op) {
      case 'createBuffer':
        return resources.createBuffer(command.id, command.size, command.readback);
      case 'createTexture':
        return resources.createTexture(command);
      case 'createPipeline': {
        const { pipeline } = command;
        const digest = hashExcept(pipeline, SHADER_TEXTS);
        return void this.pipelines.set(command.id, {
          digest,
          layout: 'vs' in pipeline ? pipeline.inputLayout : [],
        });
      }
      case 'clone':
        return resources.clone(command.id, command.from);
      case 'destroy':
        return resources.destroy(command.id);
      case 'write': {
        const { buffer, offset, bytes } = command;
        return resources.write(resources.bufferOf(buffer), offset, bytes.length, known(bytes));
      }
      case 'copyBuffer':
      case 'copyTexture':
      case 'copyResource':
      case 'resolve':
        this.jobsOn(command.origin).digest = add(
          this.jobsOn(command.origin).digest,
          hashExcept(command, COPY_FIELDS),
        );
        return resources.copy(command);
      case 'clear':
      case 'clearDepth':
        return this.clear(command);
      case 'draw':
        return this.draw(command);
      case 'dispatch':
        if (!command.part?.from) this.run(command, 'dispatches');
        return;
      case 'present':
        this.pictures.push(mix(resources.readPicture(command.texture), hashExcept(command, PRESENT_FIELDS)));
        this.countBlanks(command.frame);
    }
  }

  /** With `queue`, only that kind of queue's work counts. Every copy of a copy queue is then a result. */
  finish(queue?: Origin['queue']): Work {
    const jobs = { draws: 0, dispatches: 0, digest: 0 };
    for (const [kind, { draws, dispatches, digest }] of this.jobs) {
      if (queue && kind !== queue) continue;
      jobs.draws += draws;
      jobs.dispatches += dispatches;
      jobs.digest = add(jobs.digest, digest);
    }
    const deliveries = this.resources.deliveries
      .finish()
      .filter(({ origin }) => !queue || origin?.queue === queue);
    const results = new Map<object, number[]>();
    for (const { destination, digest, read } of deliveries) {
      if (read && queue !== 'COPY') continue;
      if (!results.get(destination)?.push(digest)) results.set(destination, [digest]);
    }
    const delivered = deliveries.map(({ digest }) => digest);
    return { pictures: this.pictures, jobs, delivered, results: [...results.values()] };
  }

  private countBlanks(frame = 0): void {
    this.blankReads[frame] = (this.blankReads[frame] ?? 0) + this.resources.blankReads;
    this.resources.blankReads = 0;
  }

  private jobsOn(origin?: Origin): Jobs {
    if (!this.jobs.has(origin?.queue)) this.jobs.set(origin?.queue, { draws: 0, dispatches: 0, digest: 0 });
    return this.jobs.get(origin?.queue)!;
  }

  private clear(command: Extract<TraceCommand, { op: 'clear' | 'clearDepth' }>): void {
    const { target } = command;
    const planes =
      command.op === 'clearDepth' && target.format.includes('_S8') ? [command.depth, command.stencil] : [];
    const kept = planes.includes(undefined) ? this.resources.readView(target) : 0;
    this.resources.replace(target, mix(kept, hash({ ...command, target: target.format })));
  }

  private draw(draw: Draw): void {
    const { resources, anyOrder } = this;
    const { targets, depthTarget } = draw;
    let stroke = this.run(draw, 'draws');
    for (const memory of depthTarget ? resources.subresourcesOf(depthTarget) : [])
      stroke = mix(stroke, anyOrder ? memory.ground : memory.digest());
    [...targets, depthTarget].forEach((target, slot) => {
      for (const memory of target ? resources.subresourcesOf(target) : []) {
        resources.deliveries.touch(memory, 0, Infinity, true);
        memory.paint(mix(stroke, slot), anyOrder);
      }
    });
  }

  private run(command: Draw | Dispatch, kind: 'draws' | 'dispatches'): number {
    const { resources } = this;
    const job = hash(command, this.replace);
    this.countBlanks(command.origin?.frame);
    const jobs = this.jobsOn(command.origin);
    jobs[kind]++;
    jobs.digest = add(jobs.digest, job);
    command.bindings.forEach(({ registerClass, bound }, index) => {
      if (registerClass !== 'u') return;
      const output = mix(job, index);
      if (bound.kind === 'texture') resources.replace(bound, output);
      if (bound.kind === 'buffer')
        resources.write(
          resources.bufferOf(bound.buffer),
          bound.offset,
          bound.size,
          outputOf(output, bound.size),
        );
    });
    return job;
  }

  /** Puts what a command refers to in the place of the reference. */
  private readonly replace = (owner: Draw & Bound & TextureView, key: string, value: unknown): unknown => {
    const { resources } = this;
    switch (key) {
      case 'pipeline':
        return this.pipelines.get(value as number)!.digest;
      case 'vertexBuffers':
        return this.vertices.read(owner, this.pipelines.get(owner.pipeline)!.layout);
      case 'buffer':
        return resources.readRange(owner as Bound & { kind: 'buffer' });
      case 'texture':
        return 'kind' in owner ? resources.readView(owner) : resources.shapeOf(owner);
      case 'bytes':
        return resources.readConstants(owner as Bound & { kind: 'constants' });
      default:
        return INCIDENTAL.has(key) ? undefined : value;
    }
  };
}
