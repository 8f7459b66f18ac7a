// The checks of shaders. The answer runs on the adapter, and the comparison happens here, out of its reach.
import { runCompute } from '../../gpu/compute';
import { analyze } from '../../hlsl/services';
import type { CheckOf } from '../exercise/checks';
import { ANSWER_SHADER } from '../exercise/programs';
import { LOOP_LIMIT } from '../readback';
import { printed, wrongVectors } from './numbers';
import { comparePictures } from './pictures';
import { compiled, filesOf, HARNESS, problemOutcome, refuseProblems } from './shader-answer';
import { componentsOf, functionCases, typeOf } from './shader-inputs';
import { Failure, findingOutcome, type Comparison, type Trial } from './trial';
import { trialProgram } from './trial-program';
import { failed, passed } from './verdict';

const PICTURE_SIDE = 64;
const FRAME_SIZE = [96, 64];

/** Evaluates `body` once for each of `count` threads, where it sets `fl_result` from `fl_index` and `fl_inputs`. */
async function evaluate(trial: Trial, body: string, count: number, inputs: Float32Array): Promise<number[]> {
  const harness = `#include "${ANSWER_SHADER}"
StructuredBuffer<float4> fl_inputs : register(t0, space9);
RWStructuredBuffer<float4> fl_results : register(u0, space9);
[numthreads(64, 1, 1)]
void fl_main(uint3 fl_thread : SV_DispatchThreadID) {
  uint fl_index = min(fl_thread.x, ${count - 1}u);
  float4 fl_result = 0 * fl_inputs[0];
  ${body}
  fl_results[fl_index] = fl_result;
}`;
  const shader = { file: HARNESS, files: { ...filesOf(trial), [HARNESS]: harness }, entry: 'fl_main' };
  compiled(shader);
  const job = {
    shader,
    loopLimit: LOOP_LIMIT,
    threads: count,
    buffers: { fl_inputs: inputs, fl_results: count },
  };
  const { buffers, problems } = await runCompute(await trial.device(), job);
  refuseProblems(problems);
  return [...new Float32Array(buffers.fl_results)];
}

export const shaderFunction: Comparison<CheckOf<'function'>> = {
  async observe(check, trial) {
    const cases = functionCases(check);
    const inputs = Object.entries(check.inputs);
    const swizzle = (type: string): string => 'xyzw'.slice(0, componentsOf(type));
    const declarations = inputs.map(([name, input], slot) => {
      const type = typeOf(input);
      return `${type} ${name} = (${type})fl_inputs[fl_index * ${inputs.length} + ${slot}].${swizzle(type)};`;
    });
    const body = `${declarations.join(' ')} fl_result.${swizzle(check.returns)} = ${check.call};`;
    const padded = cases.flat().flatMap(([, value]) => [0, 1, 2, 3].map((index) => value[index] ?? 0));
    const results = await evaluate(trial, body, cases.length, Float32Array.from([...padded, 0, 0, 0, 0]));
    return { numbers: results.filter((_, index) => index % 4 < componentsOf(check.returns)) };
  },
  compare(check, { numbers: actual = [] }, { numbers: expected = [] }) {
    const size = componentsOf(check.returns);
    const cases = functionCases(check);
    const wrong = wrongVectors(actual, expected, size, check);
    if (wrong.length === 0) return passed(`All ${cases.length} inputs give the right result.`);
    const [first] = wrong;
    return failed(`${wrong.length} of ${cases.length} inputs give a wrong result.`, {
      evidence: {
        kind: 'numbers',
        inputs: cases[first / size],
        expected: printed(expected, first, size),
        actual: printed(actual, first, size),
      },
    });
  },
};

export const picture: Comparison<CheckOf<'picture'>> = {
  async observe({ color }, trial) {
    const uv = `(float2(fl_index % ${PICTURE_SIDE}, fl_index / ${PICTURE_SIDE}) + 0.5) / ${PICTURE_SIDE}`;
    const results = await evaluate(
      trial,
      `float2 uv = ${uv}; fl_result.rgb = ${color};`,
      PICTURE_SIDE ** 2,
      new Float32Array(4),
    );
    const levels = Uint8ClampedArray.from(results, (value) => value * 255).filter(
      (_, index) => index % 4 < 3,
    );
    return { numbers: [PICTURE_SIDE, ...levels] };
  },
  compare: (_, actual, expected) => comparePictures(actual, expected),
};

export const frame: Comparison<CheckOf<'frame'>> = {
  async observe(check, trial) {
    const program = await trialProgram(trial, check);
    const error = analyze({ file: check.file, files: program.files! }).diagnostics.find(
      ({ severity }) => severity === 'error',
    );
    if (error) throw new Failure(problemOutcome({ ...error, rule: 'SHADER_ERROR' }, check.file));
    const sized = { ...program, inputs: { size: FRAME_SIZE, ...program.inputs } };
    const { render } = await import('../render');
    const options = { presents: check.frames ?? 1, every: false, loopLimit: LOOP_LIMIT };
    const { pictures, findings, problems } = await render(await trial.device(), sized, options);
    const finding = findings.find(({ severity, rule }) => severity === 'error' || rule === 'NOT_COVERED');
    if (finding) throw new Failure(findingOutcome(finding, undefined, check.file));
    refuseProblems(problems, check.file);
    const last = pictures.at(-1);
    if (!last) throw new Failure(failed('No picture is presented.'));
    return { numbers: [last.width, ...last.pixels.filter((_, index) => index % 4 < 3)] };
  },
  compare: (_, actual, expected) => comparePictures(actual, expected),
};
