// The commands of the latest frame, with the resources as they were when it began.
import type { TraceCommand } from '../d3d12/trace';
import type { Engine } from './engine';
import { resourcesOf } from './footprint';
import { fork } from './fork';
import type { Pipeline } from './pipelines';
import type { Resource } from './resources';

/** A program that does not present is recorded in stretches of this many commands. */
const MOST_COMMANDS = 20_000;

export interface Frame {
  commands: TraceCommand[];
  pipelines: Map<number, Pipeline>;
  /** A copy of each resource that the frame changes; nothing for one that it creates. */
  originals: Map<number, Resource | undefined>;
}

export class Capture {
  private finished?: Frame;
  private open?: Frame;

  constructor(private readonly engine: Engine) {}

  /** The last presented frame or, if there is none, all that has been played. */
  get frame(): Frame | undefined {
    return this.finished ?? this.open;
  }

  /** To be called before `command` runs. */
  record(command: TraceCommand): void {
    const { pipelines, resources } = this.engine;
    const frame: Frame = (this.open ??= {
      commands: [],
      pipelines: new Map(pipelines),
      originals: new Map(),
    });
    for (const id of resourcesOf(command).changes) {
      if (!frame.originals.has(id)) frame.originals.set(id, resources.find(id)?.copy());
    }
    frame.commands.push(command);
    if (command.op !== 'present' && frame.commands.length < MOST_COMMANDS) return;
    this.release(this.finished);
    [this.finished, this.open] = [frame, undefined];
  }

  /** Calls `use` with an engine that stands at the start of the frame, and with the frame's commands. */
  async replay<Result>(use: (engine: Engine, commands: TraceCommand[]) => Promise<Result>): Promise<Result> {
    const { commands = [], pipelines = new Map() } = this.frame ?? {};
    const engine = fork(this.engine.stream, commands, pipelines, (id) => {
      const changer = [this.finished, this.open].find((frame) => frame?.originals.has(id));
      return changer ? changer.originals.get(id) : this.engine.resources.find(id);
    });
    try {
      return await use(engine, [...commands]);
    } finally {
      engine.close();
    }
  }

  destroy(): void {
    this.release(this.finished);
    this.release(this.open);
    this.finished = this.open = undefined;
  }

  private release(frame: Frame | undefined): void {
    for (const copy of frame?.originals.values() ?? []) if (copy) this.engine.stream.retire(copy);
  }
}
