import type { Problem } from '../../gpu/problems';
import type { Diagnostic } from '../../hlsl/reflection';
import { ANSWER_SHADER } from '../exercise/programs';
import { Failure } from './trial';
import { failed, type Outcome } from './verdict';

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
