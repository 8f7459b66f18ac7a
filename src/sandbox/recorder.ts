import type { TimelineEvent } from '../d3d12/timeline';
import type { TraceCommand } from '../d3d12/trace';
import type { Actor } from '../schedule/actor';
import type { Pending } from '../schedule/world';
import type { Batch } from './protocol';

const MAX_LINES_PER_BATCH = 500;
const MAX_LINE_LENGTH = 2000;

interface Wait {
  label: string;
  brief?: string;
  line: number;
  /** Its span has been sent up to here. */
  since: number;
}

/** Collects what a watched run shows, until the next batch is taken. */
export class Recorder {
  private events: TimelineEvent[] = [];
  private trace: TraceCommand[] = [];
  private lines: Batch['log'] = [];
  private outputs: Batch['outputs'] = [];
  private calls: Batch['calls'] = {};
  private readonly waits = new Map<Actor, Wait>();
  private now = 0;
  private dropped = 0;

  readonly event = (event: TimelineEvent): void => void this.events.push(event);
  readonly command = (command: TraceCommand): void => void this.trace.push(command);

  log(line: number, text: string): void {
    const { lines } = this;
    if (lines.push({ line, text: text.slice(0, MAX_LINE_LENGTH) }) <= MAX_LINES_PER_BATCH) return;
    // The last lines are the ones that a reader looks for.
    this.dropped += this.dropped ? 1 : 2;
    lines.splice(0, 2, { line, text: `(${this.dropped} earlier lines are left out.)` });
  }

  output(name: string, value: unknown, frame: number): void {
    this.outputs.push({ name, value, frame });
  }

  called(method: string): void {
    this.calls[method] = (this.calls[method] ?? 0) + 1;
  }

  waiting({ actor, step }: Pending): void {
    if (this.waits.has(actor) || !step.blocked) return;
    const since = Math.max(actor.time, this.now);
    const { reason, brief } = step.blocked;
    this.waits.set(actor, {
      label: `waits for ${reason}`,
      brief: brief && `waits for ${brief}`,
      line: step.line,
      since,
    });
  }

  starting({ actor, step }: Pending, start: number): void {
    this.now = start;
    if (actor.kind === 'thread' && (step.notBefore ?? 0) > actor.time && !this.waits.has(actor)) {
      this.waits.set(actor, { label: step.label, line: step.line, since: actor.time });
    }
    this.drawWait(actor, start);
    this.waits.delete(actor);
  }

  take(time: number): Pick<Batch, 'events' | 'trace' | 'log' | 'outputs' | 'calls'> {
    for (const actor of this.waits.keys()) this.drawWait(actor, time);
    const taken = {
      events: this.events,
      trace: this.trace,
      log: this.lines,
      outputs: this.outputs,
      calls: this.calls,
    };
    this.events = [];
    this.trace = [];
    this.lines = [];
    this.dropped = 0;
    this.outputs = [];
    this.calls = {};
    return taken;
  }

  private drawWait(actor: Actor, end: number): void {
    const wait = this.waits.get(actor);
    if (!wait || end <= wait.since) return;
    const { label, brief, line, since: start } = wait;
    this.event({
      kind: 'span',
      activity: 'wait',
      actor: actor.id,
      frame: actor.frame,
      start,
      end,
      line,
      label,
      brief,
    });
    wait.since = end;
  }
}
