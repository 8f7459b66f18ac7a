// One ExecuteCommandLists call, from the moment it is made until its queue has finished it.
import { code } from '../../findings/finding';
import type { RuleName } from '../../findings/rules';
import type { Touch } from '../../schedule/actor';
import { covers, type Epoch } from '../../schedule/clock';
import { GPU_COST } from '../costs';
import type { Moment } from '../runtime';
import type { Recording } from './list';
import { GpuFault, Pass } from './pass';
import type { Queue, Work } from './queue';

export class Submission {
  readonly submitted: Moment;
  private readonly names: string;
  private readonly touches: Touch[];
  private readonly records: number;
  private pass?: Pass;
  private end?: Epoch;

  constructor(
    readonly queue: Queue,
    /** Emptied at the end, so that objects which remember their last use do not hold on to history. */
    private recordings: Recording[],
  ) {
    this.submitted = queue.runtime.now();
    this.names = recordings.map(({ list }) => list.name).join(', ') || 'nothing';
    this.records = recordings.reduce((sum, { methods }) => sum + methods.length, 0);
    this.touches = recordings
      .flatMap((recording) => [recording, ...recording.bundles])
      .map(({ allocator }) => ({ object: allocator.handle, write: false }));
  }

  /** True unless a chain of signals and waits tells the acting thread that it has finished. */
  inFlight(): boolean {
    const { device, runtime } = this.queue;
    return !device.removal && !(this.end && covers(runtime.actor.clock, this.end));
  }

  /** `action` is what the acting thread does that needs this submission to have finished. */
  reportTooEarly(rule: RuleName, action: string): void {
    const { queue, submitted, names } = this;
    const work = `${code(names)}${submitted.frame ? ` of frame ${submitted.frame}` : ''}, submitted at line ${submitted.line}`;
    const message = this.end
      ? `${action} with nothing to prove that ${code(queue.name)} has finished ${work}. This time it had, by luck.`
      : `${action} before ${code(queue.name)} has finished ${work}.`;
    queue.runtime.reportPair(
      rule,
      message,
      queue.runtime.now(),
      submitted,
      `${code(names)} is submitted here`,
    );
  }

  readonly work: Work = () => {
    const { names, touches, pass } = this;
    if (!pass) return { label: `starts ${names}`, touches, run: this.start };
    if (this.queue.runtime.host.timed && pass.fetched < this.records)
      return { label: 'runs a command', touches, local: true, run: this.advance };
    return { label: `finishes ${names}`, touches, run: this.finish };
  };

  private readonly start = (): boolean => {
    const { queue, submitted } = this;
    const { host } = queue.runtime;
    const { id: actor, time, frame } = queue.actor;
    const from = { actor: submitted.actor, time: submitted.time };
    if (!this.recordings[0]?.list.backstage)
      host.timeline?.({
        kind: 'arrow',
        cause: 'submit',
        from,
        to: { actor, time },
        frame,
        label: this.names,
      });
    this.pass = new Pass(this, this.recordings);
    this.pass.owed = GPU_COST.submission;
    return this.runUntil(host.timed ? 0 : Math.ceil(this.records / 2));
  };

  private readonly advance = (): boolean => this.runUntil(this.pass!.fetched + 1);

  private readonly finish = (): void => {
    this.runUntil(this.records);
    this.pass!.finish();
    this.end = this.queue.actor.epoch;
    this.pass = undefined;
    this.recordings = [];
  };

  private runUntil(records: number): true {
    const pass = this.pass!;
    try {
      while (pass.fetched < records) pass.runNextRecord();
    } catch (error) {
      if (!(error instanceof GpuFault)) throw error;
      this.queue.device.remove('DXGI_ERROR_DEVICE_HUNG', error.explanation, error.cause);
    }
    return true;
  }
}
