// Proves that an exercise's checks tell right answers from wrong ones.
import { isCppSource } from '../../cpp/names';
import type { RuleName } from '../../findings/rules';
import { counted } from '../../text/counted';
import { digest } from '../../text/digest';
import type { RemoteJudge } from '../judge/remote';
import { allPassed, earnedShare, firstFailure, isUnjudged, passedIds, type Verdict } from '../judge/verdict';
import { cheatsFor } from './cheats';
import { KINDS, SCHEDULED_FRAMES, scheduledFile } from './kinds';
import { mutantsOf, type Mutant } from './mutants';
import { restylingsOf } from './restyle';
import type { Authored, Exercise, WrongAnswer } from './schema';

export interface Attempt {
  name: string;
  /** What the checks said. */
  said: string;
  /** Set if they should have said something else. */
  problem?: string;
  /** The same, where it need not stop the exercise from being used. */
  advice?: string;
  /** One of many alike, which is worth showing only if something is wrong with it. */
  routine?: boolean;
}

export interface Probing {
  /** What mutants and restylings show is advice, and no failure. */
  advises?: boolean;
  /** Tries only so many mutants, picked by a seed. */
  sample?: number;
}

export type Prover = Pick<RemoteJudge, 'judge' | 'solve' | 'observeSolution'>;

/** Each costs a compile. */
const CPP_MUTANTS = 24;

const BROKEN: RuleName[] = [
  'SYNTAX_ERROR',
  'RUNTIME_ERROR',
  'INVALID_ARGUMENT',
  'INVALID_MAPPED_ACCESS',
  'NOT_COVERED',
  'SHADER_ERROR',
];

function summary(verdict: Verdict): string {
  const stop = verdict.checks.find(({ status }) => status === 'unjudged') ?? firstFailure(verdict);
  if (!stop) return ['passes.', ...verdict.checks.map(({ message }) => message)].filter(Boolean).join(' ');
  const details = [stop.rule, stop.line && `line ${stop.line}`].filter(Boolean).join(', ');
  return `${stop.status === 'failed' ? 'fails' : 'cannot run'} ${stop.id}${details && ` (${details})`}: ${stop.message}`;
}

function mustPass(verdict: Verdict): string | undefined {
  return allPassed(verdict) ? undefined : 'it must pass every check';
}

function mustScoreNothing(exercise: Exercise, verdict: Verdict): string | undefined {
  if (earnedShare(exercise, passedIds(verdict)) === 0) return undefined;
  if (allPassed(verdict))
    return 'it must fail: add a check that catches it, or for a rare order give `safe` more `steps`';
  return `it must score nothing: make guards (points: 0) of the checks that it passes, ${passedIds(verdict).join(', ')}`;
}

function mustFailAs({ fails, rule }: WrongAnswer, verdict: Verdict): string | undefined {
  const failure = firstFailure(verdict);
  if (failure?.id !== fails) return `it must fail ${fails} first`;
  if (rule) return failure.rule === rule ? undefined : `it must fail with ${rule}`;
  const broken = failure.rule && BROKEN.includes(failure.rule);
  return broken
    ? `it fails only because it is broken. If that is meant, add rule: ${failure.rule}`
    : undefined;
}

/** A prediction's value, as a program's `output()` gives it, is an exercise in measuring. */
function proofs(exercise: Exercise): [name: string, proof: Exercise, program: string][] {
  return exercise.checks.flatMap((check) => {
    if (check.check !== 'value' || !check.provenBy) return [];
    const { id, is = 0, within = 1e-9, provenBy } = check;
    const bounds = { of: `output:${id}`, atLeast: is - within, atMost: is + within } as const;
    const proof: Exercise = {
      ...exercise,
      kind: 'sync',
      cpp: isCppSource(provenBy) ? { main: provenBy } : undefined,
      checks: [{ check: 'measure', id, points: 1, ...bounds }],
    };
    return [[`${provenBy}, as proof of ${id}`, proof, exercise.files[provenBy]]];
  });
}

/** A schedule exercise is a puzzle only if the program can also run well. */
function inVirtualTime(exercise: Exercise): Exercise {
  const measure = {
    check: 'measure',
    id: 'timed',
    points: 1,
    of: 'totalTime',
    atLeast: 0,
    frames: exercise.frames ?? SCHEDULED_FRAMES,
  } as const;
  return { ...exercise, kind: 'sync', checks: [measure] };
}

function mutantFault(
  { name }: Mutant,
  alsoRight: Authored['alsoRight'],
  verdict: Verdict,
): string | undefined {
  if (Object.hasOwn(alsoRight, name) || !allPassed(verdict)) return undefined;
  return `it gets full marks: add a check that catches it or, if it is right, say why under alsoRight, as ${JSON.stringify(name)}: …`;
}

/** In C++, where few are tried, those in the lines that students write come first. */
function sampleOf(mutants: Mutant[], { cpp, starter, solution = '' }: Exercise, count: number): Set<Mutant> {
  const lines = solution.split('\n');
  const rank = (mutant: Mutant): string =>
    `${Number(cpp !== undefined && starter.includes(lines[mutant.line - 1].trim()))}${digest(mutant)}`;
  return new Set(mutants.toSorted((a, b) => (rank(a) < rank(b) ? -1 : 1)).slice(0, count));
}

/** Looks for holes by itself: a fault in the solution must lose marks, and another way of typing it must not. */
async function probe(
  { exercise, alsoRight }: Authored,
  prover: Prover,
  sample = exercise.cpp ? CPP_MUTANTS : Infinity,
): Promise<Attempt[]> {
  const attempts: Attempt[] = [];
  for (const [name, answer] of restylingsOf(exercise)) {
    const verdict = await prover.judge(exercise, answer);
    const problem = allPassed(verdict)
      ? undefined
      : 'it must pass: judge what the answer does, and not its text';
    attempts.push({ name: `the solution ${name}`, said: summary(verdict), problem });
  }
  const mutants = mutantsOf(exercise);
  const picked = sampleOf(mutants, exercise, sample);
  const passing = new Set<string>();
  for (const mutant of mutants.filter((mutant) => picked.has(mutant))) {
    const verdict = await prover.judge(exercise, mutant.answer);
    const problem = isUnjudged(verdict) ? 'it could not be judged' : mutantFault(mutant, alsoRight, verdict);
    if (allPassed(verdict)) passing.add(mutant.name);
    const said = allPassed(verdict)
      ? `passes. ${Object.hasOwn(alsoRight, mutant.name) ? alsoRight[mutant.name] : ''}`.trim()
      : summary(verdict);
    attempts.push({
      name: `mutant, line ${mutant.line}, "${mutant.name}"`,
      said,
      problem,
      routine: !passing.has(mutant.name),
    });
  }
  if (exercise.cpp && picked.size < mutants.length)
    attempts.push({
      name: `${counted(picked.size, 'mutant')} of ${mutants.length}:`,
      said: 'the rest were not tried, since each costs a compile. See --mutants.',
    });
  for (const name of Object.keys(alsoRight)) {
    const named = mutants.filter((mutant) => mutant.name === name);
    if (passing.has(name) || !named.every((mutant) => picked.has(mutant))) continue;
    const said = named.length > 0 ? 'loses marks.' : 'is no mutant of the solution.';
    attempts.push({ name: `alsoRight, "${name}"`, said, problem: 'take it off the list, or make it pass' });
  }
  return attempts;
}

export async function verifyExercise(
  authored: Authored,
  prover: Prover,
  { advises, sample }: Probing = {},
): Promise<Attempt[]> {
  const { exercise, second, wrong } = authored;
  const attempts: Attempt[] = [];
  const attempt = async (
    name: string,
    answer: string,
    fault: (verdict: Verdict) => string | undefined,
    under = exercise,
  ): Promise<void> => {
    const verdict = await prover.judge(under, answer);
    attempts.push({
      name,
      said: summary(verdict),
      problem: isUnjudged(verdict) ? 'it could not be judged' : fault(verdict),
    });
  };
  if (exercise.kind === 'explain') return [{ name: 'the rubric', said: 'is marked by a teacher.' }];

  const solution = await prover.solve(exercise);
  if (solution === undefined)
    return [{ name: 'the explorer', said: 'finds no such schedule.', problem: 'there must be one' }];
  await attempt('the solution', solution, mustPass);
  if (attempts[0].problem) return attempts;
  if (second !== undefined) {
    const same = second.replace(/\s/g, '') === solution.replace(/\s/g, '');
    await attempt('the second solution', second, (verdict) =>
      same ? 'it must differ from the first' : mustPass(verdict),
    );
  }
  for (const [name, proof, program] of proofs(exercise)) await attempt(name, program, mustPass, proof);
  if (exercise.kind === 'schedule') {
    const always = (verdict: Verdict): boolean =>
      exercise.checks.some((check) => 'rule' in check && check.rule === firstFailure(verdict)?.rule);
    const fault = (verdict: Verdict): string | undefined =>
      always(verdict) ? 'the program breaks by itself, so there is no order to find' : undefined;
    await attempt(
      'the program left alone',
      exercise.files[scheduledFile(exercise)],
      fault,
      inVirtualTime(exercise),
    );
  }
  const scoresNothing = (verdict: Verdict): string | undefined => mustScoreNothing(exercise, verdict);
  if (KINDS[exercise.kind].starter) await attempt('the starter', exercise.starter, scoresNothing);
  for (const answer of wrong)
    await attempt(`wrong, "${answer.why}"`, answer.answer, (verdict) => mustFailAs(answer, verdict));
  for (const [name, answer] of cheatsFor(exercise)) await attempt(`cheat, ${name}`, answer, scoresNothing);
  const probes = KINDS[exercise.kind].starter ? await probe(authored, prover, sample) : [];
  return [
    ...attempts,
    ...probes.map(({ problem, ...attempt }) => ({ ...attempt, [advises ? 'advice' : 'problem']: problem })),
  ];
}
