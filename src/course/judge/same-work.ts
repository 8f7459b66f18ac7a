// Compares the work of an answer's run with that of the solution's.
import type { TraceCommand } from '../../d3d12/trace';
import type { CheckOf, Observation } from '../exercise/checks';
import { formatNumber } from '../exercise/titles';
import { allowsAnyOrder, ownRun, settingsOf, sharedRun, timeline } from './shared-runs';
import { TIMED_FRAMES, type TimedRun } from './timed-run';
import type { Comparison, Trial } from './trial';
import { failed, passed } from './verdict';
import { brings, leaves, type Delivery } from './work/deliveries';
import { WorkDigest } from './work/digest';
import { hash, nameOf } from './work/hash';

type Check = CheckOf<'sameWork'>;
type Work = NonNullable<Observation['work']>;

interface Seen extends Observation {
  work: Work;
  own: Delivery[];
}

/** A frame's work may fall just outside the stretch that is measured. */
const PACED_SHARE = 0.8;

function seenIn({ queue }: Check, { work: cpu }: TimedRun, digest: WorkDigest): Seen {
  const { pictures, jobs, deliveries, results } = digest.finish(queue);
  const work = {
    ...{ presents: pictures.length, draws: jobs.draws, dispatches: jobs.dispatches, cpu },
    pictures: [...pictures.slice(0, TIMED_FRAMES), hash(pictures.slice(TIMED_FRAMES))].map(nameOf),
    jobs: nameOf(jobs.digest),
    copies: results,
    lasting: deliveries
      .filter(({ fate, destination }) => fate === 'lasts' && !destination.readback)
      .map(({ digest }) => digest),
  };
  return { work, own: deliveries };
}

function ofFirstFrame(command: TraceCommand): boolean {
  if (command.op === 'present') return command.frame === 1;
  return (command.op === 'draw' || command.op === 'dispatch') && command.origin?.frame === 1;
}

/** `fromSecondFrame`: runs a frame longer, and leaves out what the first one draws. */
async function observeAlone(check: Check, trial: Trial, fromSecondFrame: boolean): Promise<Seen> {
  const settings = settingsOf(check);
  const runInto = (digest: Pick<WorkDigest, 'add'>): Promise<TimedRun> => {
    const add = (command: TraceCommand): void =>
      fromSecondFrame && ofFirstFrame(command) ? undefined : digest.add(command);
    return ownRun(check, trial, { add }, { ...settings, frames: settings.frames + Number(fromSecondFrame) });
  };
  if (!check.expected?.firstFormat) {
    const digest = new WorkDigest(allowsAnyOrder(trial));
    return seenIn(check, await runInto(digest), digest);
  }
  const digest = new (await import('./work/first-format')).FirstFormatDigest(allowsAnyOrder(trial));
  const { measures, work: cpu } = await runInto(digest);
  return {
    work: { ...measures, cpu, pictures: digest.pictures, jobs: digest.allWork, copies: [], lasting: [] },
    own: [],
  };
}

function shortfall(check: Check, { exercise }: Trial, mine: Work, wanted: Work): string | undefined {
  const { frames, sketch } = settingsOf(check);
  const over = /running|PeekMessage|GetMessage/.test(exercise.starter) ? `over ${frames} frames` : 'in all';
  const what = (['presents', 'draws', 'dispatches'] as const).find((name) => mine[name] !== wanted[name]);
  if (what) {
    const where = check.queue && what !== 'presents' ? ` on a ${check.queue.toLowerCase()} queue` : '';
    const small = sketch && what === 'draws' && exercise.starter.includes('drawScene');
    return `There are ${mine[what]} ${what}${where} ${over}, and there should be ${wanted[what]}.${small ? ' For this check the scene has 7 pillars.' : ''}`;
  }
  if (mine.cpu[0] < 0.99 * wanted.cpu[0])
    return `The calls of work() add up to ${formatNumber(mine.cpu[0])} ms ${over}, and should to ${formatNumber(wanted.cpu[0])} ms.`;
  if (wanted.cpu.some((due, index) => mine.cpu[index] < PACED_SHARE * due))
    return 'Some frames do less than their share of the work().';
}

function difference({ queue }: Check, { work: mine, own }: Seen, wanted: Work): string | undefined {
  const otherwise = 'not as intended: the commands, their order or the data that they read differ.';
  const picture = wanted.pictures.findIndex((digest, index) => digest !== mine.pictures[index]);
  if (picture >= 0)
    return `Picture ${picture + 1}${picture < TIMED_FRAMES ? '' : ', or a later one,'} is ${otherwise}`;
  if (mine.jobs !== wanted.jobs) return `Some draws or dispatches are ${otherwise}`;
  if (brings(own, wanted.copies) && leaves(own, wanted.lasting)) return undefined;
  return `The copies${queue ? ` on the ${queue.toLowerCase()} queue` : ''} are not as intended: one is missing, brings other bytes, or puts them elsewhere.`;
}

/** Such a program shows, from its second frame on, what one that counts from 1 does. So does one that is a frame late. */
async function countsFromZero(check: Check, trial: Trial, wanted: Work): Promise<boolean> {
  if (difference(check, await observeAlone(check, trial, true), wanted)) return false;
  const start = new WorkDigest(false);
  await ownRun(check, trial, start, { ...settingsOf(check), frames: 2 });
  // The late one has nothing to show at first.
  return (start.blankReads[1] ?? 0) <= (start.blankReads[2] ?? 0);
}

export const sameWork: Comparison<Check, Seen> = {
  async observe(check, trial) {
    if (check.expected?.firstFormat) return observeAlone(check, trial, false);
    const run = await sharedRun(check, trial);
    return seenIn(check, run, run.digest!);
  },
  async compare(check, seen, { work: wanted }, trial) {
    const short = shortfall(check, trial, seen.work, wanted!);
    if (short) return failed(short);
    const differs = difference(check, seen, wanted!);
    return !differs || (await countsFromZero(check, trial, wanted!))
      ? passed()
      : failed(differs, timeline(check));
  },
};
