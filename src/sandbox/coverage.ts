// What a check has earned, in words.
import { counted } from '../text/counted';
import type { Exploration } from '../schedule/explore';
import { STALE_POLLS } from '../schedule/spins';
import type { CheckReport } from './protocol';

/** `skipped`: some calls were made where they could not be choice points. */
export function coverageOf(
  { complete, restricted, bound }: Exploration,
  skipped: boolean,
): CheckReport['coverage'] {
  return complete && !restricted && !skipped ? 'exhaustive' : complete || bound >= 0 ? 'bounded' : 'sampled';
}

function searchEarned(
  { complete, bound, searched, loops }: Exploration,
  coverage: string,
  frames: number,
): string {
  const [tried, length] = [counted(searched, 'schedule'), loops ? ` of ${counted(frames, 'frame')}` : ''];
  if (coverage === 'exhaustive')
    return `Passes every schedule${length} (${searched === 1 ? 'one covers' : `${tried} cover`} them all).`;
  if (complete)
    return `Passes every schedule${length} in which no thread spins or starves for long (${tried}).`;
  if (coverage === 'sampled')
    return `Nothing found in ${tried}${length}. There are too many to try them all.`;
  const interruptions =
    ['no interruption', 'one interruption at most'][bound] ?? `up to ${bound} interruptions`;
  return `Passes every schedule${length} with ${interruptions}, and others besides (${tried}).`;
}

function pollsEarned({ patientRuns }: Exploration): string {
  const most = STALE_POLLS.toLocaleString('en');
  return patientRuns > 0
    ? `Passes ${patientRuns} more in which polls see an old value up to ${most} times.`
    : '';
}

function longRunsEarned({ longRuns }: Exploration): string {
  if (longRuns.length === 0) return '';
  const [least, most] = [Math.min(...longRuns), Math.max(...longRuns)];
  const length = `${least < most ? `${least} to ` : ''}${counted(most, 'frame')}`;
  return `Nothing found in ${counted(longRuns.length, 'long run')}, of ${length}.`;
}

export function earnedBy(exploration: Exploration, coverage: string, frames: number): string {
  const [failure] = exploration.failures.values();
  if (failure && failure.frames > frames) return `Found in frame ${failure.frames} of a long run.`;
  if (failure) return `Found within ${counted(exploration.schedules, 'schedule')}.`;
  return [searchEarned(exploration, coverage, frames), pollsEarned(exploration), longRunsEarned(exploration)]
    .filter(Boolean)
    .join(' ');
}
