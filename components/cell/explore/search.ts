// One search of the orders of threads and queues, in a worker of its own.
import { signal } from '@preact/signals';
import { defaultInputs } from '../../../src/cell/cell';
import { Readback } from '../../../src/course/readback';
import { findingOf, type Finding } from '../../../src/findings/finding';
import { Sandbox } from '../../../src/sandbox/client';
import { failedReport } from '../../../src/sandbox/failed-batch';
import type { CheckProgress, CheckReport } from '../../../src/sandbox/protocol';
import { notJudged } from '../../../src/sandbox/shader-output';
import { isCancellation } from '../../../src/worker/client';
import { watch } from '../../ui/signals';
import type { LiveCell } from '../live-cell';
import { runnable } from '../runnable';
import { sharedDevice } from '../shared-device';

const notCompiled = ({ message }: Error): { program?: undefined; findings: Finding[] } => ({
  findings: [findingOf(notJudged(message, 'Search again once the cell runs.'))],
});

export class Search {
  readonly progress = signal<CheckProgress | undefined>(undefined);
  /** `outdated`: what was searched is no longer what the cell holds. */
  readonly outcome = signal<CheckReport | 'cancelled' | 'outdated' | undefined>(undefined);
  private readonly sandbox = new Sandbox();
  private over = false;

  constructor(private readonly live: LiveCell) {}

  /** Gives the function that ends it. */
  start(): () => void {
    const { store } = this.live;
    // Where the camera stands changes no schedule.
    const subject = (): string => {
      const { texts, capabilities } = store.setup;
      return JSON.stringify([
        texts,
        capabilities,
        this.live.controls.map(({ input }) => store.setup.inputs[input]),
      ]);
    };
    const searched = subject();
    const stop = watch(subject, (now) => void (now !== searched && this.end('outdated')));
    void this.run();
    return () => {
      stop();
      this.halt();
    };
  }

  end(outcome: NonNullable<Search['outcome']['value']>): void {
    this.halt();
    this.outcome.value = outcome;
  }

  private halt(): void {
    this.over = true;
    this.sandbox.terminate();
  }

  private async run(): Promise<void> {
    const { live } = this;
    // The search draws nothing, so it takes the small sizes that a software adapter gets.
    const inputs = { ...defaultInputs(live.cell, true), ...live.store.setup.inputs };
    let pausedCell = false;
    const readback = new Readback(() => {
      // Each of hundreds of reads would wait behind a frame of the cell's.
      pausedCell = !live.paused;
      live.paused = true;
      return sharedDevice();
    });
    try {
      const onProgress = (progress: CheckProgress): void => void (this.progress.value = progress);
      const { program, findings } = await runnable(live.cell, { ...live.driver.program, inputs }).catch(
        notCompiled,
      );
      if (this.over) return;
      const report = program
        ? await this.sandbox.check(program, live.cell.check, onProgress, readback.read)
        : failedReport(findings[0]);
      this.end({ ...report, adapter: readback.adapter });
      const first = report.findings.find(({ story }) => story.length > 0);
      if (first) void live.replay(first.replay);
    } catch (error) {
      if (!isCancellation(error)) throw error;
    } finally {
      if (pausedCell) live.paused = false;
      void readback.close();
    }
  }
}
