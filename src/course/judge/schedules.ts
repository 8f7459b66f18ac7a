// The checks that search a program's schedules, or follow one. They count steps, so they come out the same everywhere.
import { checkProgram, openSession } from '../../sandbox';
import { isLimit, leavesUnjudged } from '../../sandbox/problems';
import type { CheckFinding, Program, Settings } from '../../sandbox/protocol';
import { decodeReplay } from '../../schedule/replay';
import type { CheckOf, Observation } from '../exercise/checks';
import { scheduledProgram } from '../exercise/programs';
import { withReadback } from '../readback';
import { compiled } from './compiled';
import { Steadiness } from './steadiness';
import { failureAt, type Comparison, type Failure, type Trial } from './trial';
import { trialProgram } from './trial-program';
import { failed, passed, type Outcome } from './verdict';

/** The search that every answer gets, after the earliest-GPU and latest-GPU schedules. */
const SEARCH_STEPS = { alone: 4000, withThreads: 24_000 };
const LONG_STEPS = 14_000;

/** A C++ program that reads shader output counts too, which only gives it a longer search. */
function mayHaveThreads({ source, cpp }: Program): boolean {
  return cpp ? cpp.built!.pausesAtAccesses : /\bThread\b/.test(source);
}

function failureOf(finding: CheckFinding): Failure {
  const { replay, story, waits } = finding;
  const settings: Settings = { strategy: { kind: 'replay', replay } };
  const ran = replay && finding.rule !== 'SYNTAX_ERROR' && !isLimit(finding);
  return failureAt(finding, ran ? { kind: 'run', settings, story, waits } : undefined);
}

export const safe: Comparison<
  CheckOf<'safe'>,
  Observation & { own: { earned: string; steadiness: Steadiness } }
> = {
  needsSolution: ({ steady }) => steady === true,
  async observe(check, trial) {
    const { device, isReference } = trial;
    const program = await trialProgram(trial, check);
    const usual = mayHaveThreads(program) ? SEARCH_STEPS.withThreads : SEARCH_STEPS.alone;
    const { frames, steps = usual, longSteps = LONG_STEPS } = check;
    // The latest and the earliest GPU show how much work is due.
    const options = isReference ? { frames, steps: 1, longSteps: 0 } : { frames, steps, longSteps };
    const steadiness = new Steadiness();
    const { findings, earned } = await withReadback(device, ({ read }) =>
      checkProgram(program, options, { backEnd: read, onEnd: steadiness.note }),
    );
    const finding =
      findings.find(({ severity }) => severity === 'error') ??
      findings.find(({ rule }) => check.forbid === 'all' || check.forbid?.includes(rule)) ??
      findings.find(leavesUnjudged);
    if (finding) throw failureOf(finding);
    return {
      numbers: steadiness.ranges.map(({ least, most }) => Math.min(least, most)),
      own: { earned, steadiness },
    };
  },
  compare: (_, { own }, { numbers: due = [] }) => own.steadiness.failure(due) ?? passed(own.earned),
};

export async function judgeBreaks({ rule }: CheckOf<'breaks'>, trial: Trial): Promise<Outcome> {
  const { exercise, answer } = trial;
  const replay = answer.trim();
  const { program, frames } = scheduledProgram(exercise);
  if (decodeReplay(replay)?.frames !== frames) return failed('This is no schedule of this program.');
  const settings: Settings = { strategy: { kind: 'hand', replay }, frames };
  const session = await openSession(await compiled(program, trial), settings);
  try {
    const { findings, status } = session.advance();
    const finding = findings.find((finding) => finding.rule === rule);
    if (finding) return { ...passed(finding.message), evidence: { kind: 'run', settings } };
    const ending =
      status === 'parked'
        ? 'has not gone wrong yet. Keep stepping, until the cell reports an error or nobody can move'
        : `ends without ${rule}`;
    return failed(`On this schedule the program ${ending}.`, { evidence: { kind: 'run', settings } });
  } finally {
    session.close();
  }
}

/** The explorer's shortest schedule that breaks a program in the way asked for. */
export async function findSchedule({ rule }: CheckOf<'breaks'>, trial: Trial): Promise<string | undefined> {
  const { program: written, frames } = scheduledProgram(trial.exercise);
  const program = await compiled(written, trial);
  const { findings } = await checkProgram(program, { frames, longSteps: 0 });
  const first = findings.find((finding) => finding.rule === rule);
  if (first) return first.replay;
  const all = await checkProgram(program, { frames, longSteps: 0, keepGoing: true });
  return all.findings.find((finding) => finding.rule === rule)?.replay;
}
