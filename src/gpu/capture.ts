// The commands of the latest frame, with the resources as they were when it began.
import type { TraceCommand } from '../d3d12/trace';
import { earlierPasses } from './earlier';
import type { Engine } from './engine';
import { resourcesOf } from './footprint';
import { fork } from './fork';
import { MOST_COMMANDS } from './journal';
import type { Pipeline } from './pipelines';
import type { Player } from './player';
import type { Problem } from './problems';
import type { Resource } from './resources';

export interface Frame {
  /** The passes of earlier frames whose results it uses, and then its own commands. */
  commands: TraceCommand[];
  /** The index of the first that is its own. */
  start: number;
  pipelines: Map<number, Pipeline>;
}

interface Recording extends Frame {
  /** The journal's number for its first own command. */
  serial: number;
  /** A copy of each resource that the frame changes; nothing for one that it creates. */
  originals: Map<number, Resource | undefined>;
}

/** Whether a replay of the whole frame runs this command. An earlier frame's dispatch would change nothing. */
export function isReplayed({ commands, start }: Frame, index: number): boolean {
  return index >= start || commands[index].op !== 'dispatch';
}

export class Capture {
  private readonly engine: Engine;
  private finished?: Recording;
  private open?: Recording;

  constructor(private readonly player: Player) {
    this.engine = player.engine;
  }

  /** The last presented frame or, if there is none, all that has been played. */
  get frame(): Frame {
    return this.finished ?? this.open ?? { commands: [], start: 0, pipelines: new Map() };
  }

  /** To be called before `command` runs, and before the journal has it. */
  record(command: TraceCommand): void {
    const { pipelines, resources } = this.engine;
    const frame: Recording = (this.open ??= {
      commands: [],
      start: 0,
      serial: this.player.journal?.serial ?? 0,
      pipelines: new Map(pipelines),
      originals: new Map(),
    });
    for (const id of resourcesOf(command).changes) {
      if (!frame.originals.has(id)) frame.originals.set(id, resources.find(id)?.copy());
    }
    frame.commands.push(command);
    if (command.op !== 'present' && frame.commands.length < MOST_COMMANDS) return;
    this.release(this.finished);
    [this.finished, this.open] = [this.withEarlierPasses(frame), undefined];
  }

  /**
   * Calls `use` with an engine that stands at the start of the frame. It rejects if the replay meets a problem that
   * the program's own run did not.
   */
  async replay<Result>(use: (engine: Engine, frame: Frame) => Promise<Result>): Promise<Result> {
    const { start, pipelines } = this.frame;
    const commands = [...this.frame.commands];
    const find = (id: number): Resource | undefined => {
      const changer = [this.finished, this.open].find((frame) => frame?.originals.has(id));
      return changer ? changer.originals.get(id) : this.engine.resources.find(id);
    };
    let failure: Problem | undefined;
    const engine = fork(this.engine, commands, pipelines, find, (problem) => {
      if (this.player.isNews(problem)) failure ??= problem;
    });
    try {
      const result = await use(engine, { commands, start, pipelines });
      if (failure) throw new Error(failure.message);
      return result;
    } finally {
      engine.close();
    }
  }

  destroy(): void {
    this.release(this.finished);
    this.release(this.open);
    this.finished = this.open = undefined;
  }

  private withEarlierPasses(frame: Recording): Recording {
    const { journal } = this.player;
    const { pipelines } = this.engine;
    const earlier = journal ? earlierPasses(journal, frame.serial, frame.commands, pipelines) : [];
    // Their values must fit the lines of the shader as it is now.
    for (const command of earlier) {
      if (command.op === 'draw' || command.op === 'dispatch')
        frame.pipelines.set(command.pipeline, pipelines.get(command.pipeline)!);
    }
    return { ...frame, commands: [...earlier, ...frame.commands], start: earlier.length };
  }

  private release(frame: Recording | undefined): void {
    for (const copy of frame?.originals.values() ?? []) if (copy) this.engine.stream.retire(copy);
  }
}
