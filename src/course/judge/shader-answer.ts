// Compiles an answer in HLSL, and turns what goes wrong with it into outcomes.
import type { Problem } from '../../gpu/problems';
import { reflect } from '../../hlsl/reflect';
import type { Diagnostic, Reflection, ShaderSource } from '../../hlsl/reflection';
import { ANSWER_SHADER, shaderFiles } from '../exercise/programs';
import { isAdaptersFault } from '../readback';
import { Failure, type Trial } from './trial';
import { failed, Unjudged, type Outcome } from './verdict';

/** The name of the shader that includes an answer and calls it. */
export const HARNESS = 'the check';

export function problemOutcome(
  { rule, message, file, line }: Pick<Problem, 'rule' | 'message' | 'file' | 'line'>,
  answerFile: string,
): Outcome {
  if (file === answerFile) return failed(message, { rule, line });
  const place =
    file === HARNESS ? 'The check cannot call your code: ' : file ? `${file}, line ${line}: ` : '';
  return failed(place + message, { rule });
}

export function refuseErrors(diagnostics: Diagnostic[]): void {
  const error = diagnostics.find(({ severity }) => severity === 'error');
  if (error) throw new Failure(problemOutcome({ ...error, rule: 'SHADER_ERROR' }, ANSWER_SHADER));
}

export function filesOf({ exercise, answer }: Trial): Record<string, string> {
  return { ...shaderFiles(exercise), [ANSWER_SHADER]: answer };
}

export function refuseProblems(problems: Problem[], answerFile = ANSWER_SHADER): void {
  const adapters = problems.find((problem) => problem.severity === 'error' && isAdaptersFault(problem));
  if (adapters) throw new Unjudged(adapters.message);
  const error = problems.find(({ severity }) => severity === 'error');
  if (error) throw new Failure(problemOutcome(error, answerFile));
}

/** Compiles before any adapter is asked for, so that errors show without WebGPU as well. */
export function compiled(shader: Omit<ShaderSource, 'stage'>): Reflection {
  const { reflection, diagnostics } = reflect({ ...shader, stage: 'cs' });
  refuseErrors(diagnostics);
  return reflection!;
}
