import { loadCell } from '../../../../src/cell/load';
import { runCell } from '../../../../src/site/cell-run';
import type { Job } from './parts/jobs';

export type Measured = { steps: Job[]; frames: Job[]; frameTime: number }[];

const FRAMES = 4;
/** Barriers and clears are shorter than this. */
const LEAST_MS = 1;

export default async function measure(): Promise<Measured> {
  const runs = [1, 2].map(async (queues) => {
    const { history } = await runCell(loadCell('one-queue-or-two'), 2 * FRAMES, {
      inputs: { queues },
    });
    const jobs = history.events.flatMap((event): Job[] =>
      event.kind === 'span' &&
      event.activity === 'execute' &&
      event.end - event.start > LEAST_MS &&
      event.frame <= FRAMES
        ? [{ n: event.frame, start: event.start, end: event.end }]
        : [],
    );
    // Of the two jobs with one number, the step comes first.
    const isStep = (job: Job): boolean => jobs.find(({ n }) => n === job.n) === job;
    return {
      steps: jobs.filter(isStep),
      frames: jobs.filter((job) => !isStep(job)),
      frameTime: history.frameTime!,
    };
  });
  return Promise.all(runs);
}
