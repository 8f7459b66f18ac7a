// Runs an exercise's checks on an answer, in this thread. Pages and commands call it in a worker or a child process.
import { buildCpp } from '../../cpp/client';
import type { RuleName } from '../../findings/rules';
import { GpuFailure } from '../../gpu/problems';
import { programIn } from '../../project/files';
import { digest } from '../../text/digest';
import { attachedTo, type Attached } from '../attached';
import { observationSchema, type Check, type Observation } from '../exercise/checks';
import { answerFile, maxAnswerLength } from '../exercise/kinds';
import { projectIn } from '../exercise/project-text';
import type { Exercise } from '../exercise/schema';
import { adapterName } from '../readback';
import { judgeQuestion } from './questions';
import { Failure, findingOutcome, type Comparison, type Compile, type OpenDevice, type Trial } from './trial';
import { failed, Unjudged, type CheckResult, type Outcome, type Verdict } from './verdict';

type Rule = (check: never, trial: Trial) => Outcome | Promise<Outcome>;

// Each kind loads only what it needs: a prediction is judged without the sandbox or the compiler.
async function judgeFor({ check }: Check): Promise<Rule | Comparison<Check>> {
  switch (check) {
    case 'safe':
      return (await import('./schedules')).safe;
    case 'breaks':
      return (await import('./schedules')).judgeBreaks;
    case 'sameWork':
      return (await import('./same-work')).sameWork;
    case 'samePicture':
      return (await import('./same-picture')).samePicture;
    case 'sameOutputs':
    case 'measure':
      return (await import('./measures'))[check];
    case 'keeps':
      return (await import('./keeps')).judgeKeeps;
    case 'function':
      return (await import('./shader')).shaderFunction;
    case 'picture':
    case 'frame':
      return (await import('./shader'))[check];
    case 'kernel':
      return (await import('./kernel')).kernel;
    case 'covers':
    case 'dwords':
    case 'binds':
      return (await import('./root-signature')).judgeRootSignature;
    case 'members':
    case 'size':
    case 'offsets':
      return (await import('./layout')).judgeLayout;
    case 'value':
    case 'choice':
      return judgeQuestion;
    case 'rubric':
    case 'withheld':
      return () => ({ status: 'teacher', message: '' });
  }
}

/** Every later check would only say the same. */
const UNRUNNABLE: RuleName[] = ['SYNTAX_ERROR', 'SHADER_ERROR', 'SHADER_LOOP_LIMIT'];

/** A place in the answer is given apart from the message. Any of a project's files is the answer's own. */
function placed({ outcome, finding }: Failure, { exercise, answer }: Trial): Outcome {
  if (!finding?.line) return outcome;
  const { kind, cpp } = exercise;
  if (kind === 'sync' && cpp)
    return findingOutcome(
      { ...finding, file: finding.file ?? cpp.main },
      outcome.evidence,
      answerFile(exercise),
    );
  if (kind !== 'project') return outcome;
  const { message, line, file = programIn(projectIn(answer).files, '') } = finding;
  return { ...outcome, message, file, line };
}

/** A program that races has no frame time worth measuring. Guards still decide whether other points count. */
function isMoot(check: Check, { kind, checks }: Exercise, earlier: CheckResult[]): boolean {
  const having = (wanted: Outcome['status']): Check[] =>
    checks.filter((_, index) => earlier[index]?.status === wanted);
  // What a student has seen pass must not be lost to a hidden check before it.
  if (kind === 'project')
    return check.points > 0 && having('failed').some(({ hidden }) => !hidden || check.hidden);
  const pointsAtStake = having('passed').some(({ points }) => points > 0);
  return kind === 'sync' && having('failed').length > 0 && !(check.points === 0 && pointsAtStake);
}

export class LocalJudge {
  /** What each exercise's solution gives, by the exercise's digest and the check's id. */
  private readonly references = new Map<string, { trial: Trial; observed: Map<string, Observation> }>();
  private device?: Promise<GPUDevice>;

  constructor(private readonly openDevice: OpenDevice) {}

  /** With `compile`, in this and the other calls, C++ is compiled by the caller. */
  async judge(
    exercise: Exercise,
    answer: string,
    attached?: Attached,
    compile: Compile = buildCpp,
  ): Promise<Verdict> {
    const verdict: Verdict = { checks: [] };
    const device = async (): Promise<GPUDevice> => {
      const opened = await this.open();
      verdict.adapter = adapterName(opened);
      return opened;
    };
    const trial = { exercise, answer, attached, device, compile };
    for (const check of exercise.checks) {
      const outcome = this.reasonToSkip(check, trial, verdict.checks) ?? (await this.attempt(check, trial));
      verdict.checks.push({ id: check.id, ...outcome });
    }
    return verdict;
  }

  async observeSolution(
    exercise: Exercise,
    attached?: Attached,
    compile: Compile = buildCpp,
  ): Promise<Record<string, Observation>> {
    const observed: Record<string, Observation> = {};
    for (const check of exercise.checks) {
      const comparison = await judgeFor(check);
      if (typeof comparison !== 'function' && comparison.needsSolution?.(check) !== false)
        observed[check.id] = observationSchema.parse(
          await this.expected(comparison, check, { exercise, attached, compile }),
        );
    }
    return observed;
  }

  /** A right answer. For a schedule, the explorer finds one. */
  async solve(exercise: Exercise, compile: Compile = buildCpp): Promise<string | undefined> {
    const [check] = exercise.checks;
    if (check.check !== 'breaks') return exercise.solution;
    const trial = { exercise, answer: '', device: () => this.open(), compile };
    return (await import('./schedules')).findSchedule(check, trial);
  }

  private async open(): Promise<GPUDevice> {
    this.device ??= this.openDevice().then((device) => {
      void device.lost.then(() => (this.device = undefined));
      return device;
    });
    return this.device;
  }

  private reasonToSkip(
    check: Check,
    { exercise, answer }: Trial,
    earlier: CheckResult[],
  ): Outcome | undefined {
    if (exercise.kind === 'project' && (check.check === 'rubric' || check.check === 'withheld'))
      return undefined;
    if (answer.length > maxAnswerLength(exercise))
      return failed(`The answer is over the limit of ${maxAnswerLength(exercise)} characters.`);
    const cannotRun = earlier.some(
      ({ status, rule, line }) => status === 'failed' && rule && line && UNRUNNABLE.includes(rule),
    );
    return cannotRun || isMoot(check, exercise, earlier) ? { status: 'skipped', message: '' } : undefined;
  }

  private async attempt(check: Check, trial: Trial): Promise<Outcome> {
    // This fails the whole call, so that the next one is made in a new worker, which fetches the module again.
    const comparison = await judgeFor(check).catch(() => {
      throw new Unjudged('Part of the checker could not be loaded. Check your connection, and try again.');
    });
    try {
      return await this.run(comparison, check, trial);
    } catch (error) {
      if (error instanceof Failure) return placed(error, trial);
      const known = error instanceof Unjudged || error instanceof GpuFailure;
      return { status: 'unjudged', message: known ? error.message : `The checker failed: ${String(error)}` };
    }
  }

  private async run(comparison: Rule | Comparison<Check>, check: Check, trial: Trial): Promise<Outcome> {
    if (typeof comparison === 'function') return comparison(check as never, trial);
    const actual = await comparison.observe(check, trial);
    const expected =
      comparison.needsSolution?.(check) === false ? {} : await this.expected(comparison, check, trial);
    return comparison.compare(check, actual, expected, trial);
  }

  private async expected(
    comparison: Comparison<Check>,
    check: Check,
    { exercise, attached, compile }: Pick<Trial, 'exercise' | 'attached' | 'compile'>,
  ): Promise<Observation> {
    if (check.expected) return check.expected;
    // What was missing at one call may have been added by the next.
    const own = attachedTo(exercise, attached);
    const key = digest([exercise, Object.keys(own)]);
    const trial = {
      exercise,
      answer: exercise.solution ?? '',
      attached: own,
      device: () => this.open(),
      compile,
      isReference: true,
    };
    if (!this.references.has(key)) this.references.set(key, { trial, observed: new Map() });
    const reference = this.references.get(key)!;
    // A compiler is lent for one call.
    reference.trial.compile = compile;
    if (reference.observed.has(check.id)) return reference.observed.get(check.id)!;
    try {
      const observation = await comparison.observe(check, reference.trial);
      if (observation.numbers?.some((value) => !Number.isFinite(value)))
        throw new Failure(failed('It gives NaN or infinity.'));
      reference.observed.set(check.id, observation);
      return observation;
    } catch (error) {
      // Its runs are remembered, and the compiler may be there next time.
      this.references.delete(key);
      throw error instanceof Failure
        ? new Unjudged(`The exercise's own solution fails: ${error.message}`)
        : error;
    }
  }
}
