// The checks of sync programs. They count steps and virtual time, so they come out the same everywhere.
import { checkProgram, openSession } from '../../sandbox';
import type { Program, Settings } from '../../sandbox/protocol';
import { decodeReplay } from '../../schedule/replay';
import type { CheckOf } from '../exercise/checks';
import { checkedProgram, scheduledProgram } from '../exercise/programs';
import { formatNumber, measureWords } from '../exercise/titles';
import { outputDigests, runTimed, type TimedRun } from './timed-run';
import { Failure, findingOutcome, type Comparison, type Trial } from './trial';
import { failed, passed, type Evidence, type Outcome } from './verdict';

type TimedCheck = CheckOf<'sameWork' | 'sameOutputs' | 'measure'>;

const TIMED_FRAMES = 24;
/** The search that every answer gets, after the earliest-GPU and latest-GPU schedules. */
const SEARCH_STEPS = 4000;

export async function judgeSafe(check: CheckOf<'safe'>, { exercise, answer }: Trial): Promise<Outcome> {
  const options = { frames: check.frames, steps: check.steps ?? SEARCH_STEPS };
  const report = await checkProgram(await checkedProgram(exercise, answer, check), options);
  const finding =
    report.findings.find(({ severity }) => severity === 'error') ??
    report.findings.find(({ rule }) => check.forbid?.includes(rule));
  if (!finding) return passed(report.earned);
  const { replay, story, waits } = finding;
  const settings: Settings = { strategy: { kind: 'replay', replay } };
  const ran = replay && !['SYNTAX_ERROR', 'STEP_LIMIT', 'MEMORY_LIMIT'].includes(finding.rule);
  return findingOutcome(finding, ran ? { kind: 'run', settings, story, waits } : undefined);
}

function timedSettings(check: TimedCheck): Settings & { frames: number } {
  const gpuSpeed = check.check === 'measure' ? check.gpuSpeed : undefined;
  return { strategy: { kind: 'timed' }, frames: check.frames ?? TIMED_FRAMES, gpuSpeed };
}

const runs = new WeakMap<Trial, Map<string, Promise<TimedRun>>>();

/** Checks with the same settings share one run. */
function timedRun(check: TimedCheck, trial: Trial): Promise<TimedRun> {
  const { exercise, answer } = trial;
  const settings = timedSettings(check);
  const anyOrder = exercise.checks.some((other) => other.check === 'sameWork' && other.anyOrder);
  const known = runs.get(trial) ?? new Map<string, Promise<TimedRun>>();
  const key = JSON.stringify([settings, check.inputs, check.capabilities, check.hidden]);
  if (!known.has(key))
    known.set(
      key,
      checkedProgram(exercise, answer, check).then((program) => runTimed(program, settings, anyOrder)),
    );
  runs.set(trial, known);
  return known.get(key)!;
}

function timeline(check: TimedCheck): { evidence: Evidence } {
  return { evidence: { kind: 'run', settings: timedSettings(check) } };
}

const COUNTED = ['presents', 'draws', 'dispatches'] as const;

export const sameWork: Comparison<CheckOf<'sameWork'>> = {
  async observe(check, trial) {
    const { measures, digests } = await timedRun(check, trial);
    return { numbers: [...COUNTED.map((name) => measures[name]), measures.cpuWork], digests };
  },
  compare(check, { numbers: mine = [], digests = [] }, { numbers: wanted = [], digests: expected = [] }) {
    const over = `over ${check.frames ?? TIMED_FRAMES} frames`;
    const miscounted = COUNTED.findIndex((_, index) => mine[index] !== wanted[index]);
    if (miscounted >= 0) {
      return failed(
        `There are ${mine[miscounted]} ${COUNTED[miscounted]} ${over}, and there should be ${wanted[miscounted]}.`,
      );
    }
    const [work, wantedWork] = [mine.at(-1)!, wanted.at(-1)!];
    if (work < 0.99 * wantedWork) {
      return failed(
        `The calls of work() add up to ${formatNumber(work)} ms ${over}, and should to ${formatNumber(wantedWork)} ms.`,
      );
    }
    const differing = expected.findIndex((digest, index) => digest !== digests[index]);
    if (differing < 0) return passed();
    const what =
      differing < expected.length - 1 ? `Picture ${differing + 1} is` : 'Some draws or dispatches are';
    return failed(
      `${what} not as intended: the commands, their order or the data that they read differ.`,
      timeline(check),
    );
  },
};

export const sameOutputs: Comparison<CheckOf<'sameOutputs'>> = {
  observe: async (check, trial) => ({ digests: outputDigests(await timedRun(check, trial)) }),
  compare(check, { digests = [] }, { digests: expected = [] }) {
    if (digests.length !== expected.length) {
      return failed(
        `output() is called ${digests.length} times, and should be called ${expected.length} times.`,
      );
    }
    const wrong = digests.filter((digest, index) => digest !== expected[index]).length;
    return wrong
      ? failed(`${wrong} of the ${digests.length} values given to output() are wrong.`, timeline(check))
      : passed();
  },
};

export const measure: Comparison<CheckOf<'measure'>> = {
  needsSolution: ({ atMost, atLeast }) => typeof atMost === 'string' || typeof atLeast === 'string',
  async observe(check, trial) {
    const { measures, outputs } = await timedRun(check, trial);
    const [name] = measureWords(check);
    const value = check.of.startsWith('output:')
      ? outputs.findLast((output) => output.name === name)?.value
      : measures[check.of as keyof typeof measures];
    if (!Number.isFinite(value))
      throw new Failure(failed(`The program must call output('${name}', …) with a number.`));
    return { numbers: [value as number] };
  },
  compare(check, { numbers: [value] = [] }, { numbers: [reference] = [] }) {
    const [name, unit] = measureWords(check);
    const [atMost = Infinity, atLeast = -Infinity] = [check.atMost, check.atLeast].map((bound) =>
      typeof bound === 'string' ? (parseFloat(bound) / 100) * reference : bound,
    );
    // A share of a count need not be whole, but what a student can reach is.
    const amount = (number: number, round = Math.round): string =>
      formatNumber(unit === ' ms' || check.of.startsWith('output:') ? number : round(number)) + unit;
    const found = `${name}: ${amount(value)}`;
    if (value > atMost)
      return failed(`${found}, and at most ${amount(atMost, Math.floor)} will do.`, timeline(check));
    if (value < atLeast)
      return failed(`${found}, and it must be at least ${amount(atLeast, Math.ceil)}.`, timeline(check));
    return passed(`${found}.`);
  },
};

export async function judgeBreaks(
  { rule }: CheckOf<'breaks'>,
  { exercise, answer }: Trial,
): Promise<Outcome> {
  const replay = answer.trim();
  const { program, frames } = scheduledProgram(exercise);
  if (decodeReplay(replay)?.frames !== frames) return failed('This is no schedule of this program.');
  const settings: Settings = { strategy: { kind: 'hand', replay }, frames };
  const session = await openSession(program, settings);
  try {
    const { findings, status } = session.advance();
    const finding = findings.find((finding) => finding.rule === rule);
    if (finding) return { ...passed(finding.message), evidence: { kind: 'run', settings } };
    const ending = status === 'parked' ? 'has not gone wrong yet' : `ends without ${rule}`;
    return failed(`On this schedule the program ${ending}.`, { evidence: { kind: 'run', settings } });
  } finally {
    session.close();
  }
}

/** The explorer's shortest schedule that breaks a program in the way asked for. */
export async function findSchedule(
  program: Program,
  frames: number,
  rule: string,
): Promise<string | undefined> {
  const { findings } = await checkProgram(program, { frames });
  const first = findings.find((finding) => finding.rule === rule);
  if (first) return first.replay;
  const all = await checkProgram(program, { frames, keepGoing: true });
  return all.findings.find((finding) => finding.rule === rule)?.replay;
}
