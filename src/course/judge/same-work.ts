// Compares the work of an answer's run with that of the solution's.
import type { TraceCommand } from '../../d3d12/trace';
import type { CheckOf, Observation } from '../exercise/checks';
import { formatNumber } from '../exercise/titles';
import { allowsAnyOrder, ownRun, settingsOf, sharedRun, timeline } from './shared-runs';
import { TIMED_FRAMES, type TimedRun } from './timed-run';
import type { Comparison, Trial } from './trial';
import { failed, passed } from './verdict';
import { WorkDigest } from './work/digest';
import { hash } from './work/hash';

type Check = CheckOf<'sameWork'>;

const COUNTED = ['presents', 'draws', 'dispatches'] as const;
/** A frame's work may fall just outside the stretch that is measured. */
const PACED_SHARE = 0.8;

function name(digest: number): string {
  return digest.toString(36).slice(-8);
}

/** Its `digests` are those of the first pictures, of the later ones together, and of all draws and dispatches. */
function observation({ queue }: Check, { work }: TimedRun, digest: WorkDigest): Observation {
  const { pictures, jobs, delivered, results } = digest.finish(queue);
  return {
    numbers: [pictures.length, jobs.draws, jobs.dispatches, ...work],
    digests: [...pictures.slice(0, TIMED_FRAMES), hash(pictures.slice(TIMED_FRAMES)), jobs.digest].map(name),
    copies: results.map((chain) => chain.map(name)),
    own: { delivered: delivered.map(name) },
  };
}

function ofFirstFrame(command: TraceCommand): boolean {
  if (command.op === 'present') return command.frame === 1;
  return (command.op === 'draw' || command.op === 'dispatch') && command.origin?.frame === 1;
}

/** `fromSecondFrame`: runs a frame longer, and leaves out what the first one draws. */
async function observeAlone(check: Check, trial: Trial, fromSecondFrame: boolean): Promise<Observation> {
  const Digest = check.expected?.firstFormat
    ? (await import('./work/first-format')).FirstFormatDigest
    : WorkDigest;
  const digest = new Digest(allowsAnyOrder(trial));
  const add = (command: TraceCommand): void =>
    fromSecondFrame && ofFirstFrame(command) ? undefined : digest.add(command);
  const settings = settingsOf(check);
  const run = await ownRun(
    check,
    trial,
    { add },
    { ...settings, frames: settings.frames + Number(fromSecondFrame) },
  );
  if (digest instanceof WorkDigest) return observation(check, run, digest);
  return {
    numbers: [...COUNTED.map((name) => run.measures[name]), run.work[0]],
    digests: [...digest.pictures, digest.allWork],
  };
}

function shortfall(check: Check, trial: Trial, mine: number[], wanted: number[]): string | undefined {
  const { frames, sketch } = settingsOf(check);
  const over = `over ${frames} frames`;
  const miscounted = COUNTED.findIndex((_, index) => mine[index] !== wanted[index]);
  if (miscounted >= 0) {
    const what = COUNTED[miscounted];
    const where = check.queue && what !== 'presents' ? ` on a ${check.queue.toLowerCase()} queue` : '';
    const small = sketch && what === 'draws' && trial.exercise.starter.includes('drawScene');
    return `There are ${mine[miscounted]} ${what}${where} ${over}, and there should be ${wanted[miscounted]}.${small ? ' For this check the scene has 7 pillars.' : ''}`;
  }
  const [[work, ...paced], [wantedWork, ...wantedPaced]] = [mine, wanted].map((numbers) =>
    numbers.slice(COUNTED.length),
  );
  if (work < 0.99 * wantedWork)
    return `The calls of work() add up to ${formatNumber(work)} ms ${over}, and should to ${formatNumber(wantedWork)} ms.`;
  if (wantedPaced.some((wanted, index) => paced[index] < PACED_SHARE * wanted))
    return 'Some frames do less than their share of the work().';
}

function hasInOrder(delivered: string[], chain: string[]): boolean {
  return delivered.reduce((count, digest) => count + Number(digest === chain[count]), 0) === chain.length;
}

function difference(
  { queue }: Check,
  { digests = [], own: { delivered = [] } = {} }: Observation,
  { digests: expected = [], copies = [] }: Observation,
): string | undefined {
  const differing = expected.findIndex((digest, index) => digest !== digests[index]);
  if (differing >= 0) {
    const picture = `Picture ${differing + 1}${differing < TIMED_FRAMES ? '' : ', or a later one,'} is`;
    const what = differing < expected.length - 1 ? picture : 'Some draws or dispatches are';
    return `${what} not as intended: the commands, their order or the data that they read differ.`;
  }
  if (copies.every((chain) => hasInOrder(delivered, chain))) return undefined;
  return `The copies${queue ? ` on the ${queue.toLowerCase()} queue` : ''} are not as intended: one is missing, brings other bytes, or puts them elsewhere.`;
}

/** Such a program shows, from its second frame on, what one that counts from 1 does. So does one that is a frame late. */
async function countsFromZero(check: Check, trial: Trial, expected: Observation): Promise<boolean> {
  if (expected.numbers![0] < 2 || difference(check, await observeAlone(check, trial, true), expected))
    return false;
  const start = new WorkDigest(false);
  await ownRun(check, trial, start, { ...settingsOf(check), frames: 2 });
  // The late one has nothing to show at first.
  return (start.blankReads[1] ?? 0) <= (start.blankReads[2] ?? 0);
}

export const sameWork: Comparison<Check> = {
  async observe(check, trial) {
    if (check.expected?.firstFormat) return observeAlone(check, trial, false);
    const run = await sharedRun(check, trial);
    return observation(check, run, run.digest!);
  },
  async compare(check, actual, expected, trial) {
    const short = shortfall(check, trial, actual.numbers ?? [], expected.numbers ?? []);
    if (short) return failed(short);
    const differs = difference(check, actual, expected);
    if (!differs) return passed();
    return (await countsFromZero(check, trial, expected)) ? passed() : failed(differs, timeline(check));
  },
};
