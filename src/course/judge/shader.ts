// The checks of shaders. The answer runs on the adapter, and the comparison happens here, out of its reach.
import { runCompute } from '../../gpu/compute';
import type { Problem } from '../../gpu/problems';
import { reflect } from '../../hlsl/reflect';
import type { Reflection, ShaderSource } from '../../hlsl/reflection';
import { analyze } from '../../hlsl/services';
import type { CheckOf } from '../exercise/checks';
import { ANSWER_SHADER, checkedProgram, shaderFiles } from '../exercise/programs';
import { formatNumber } from '../exercise/titles';
import { comparePictures } from './pictures';
import { HARNESS, problemOutcome, refuseErrors } from './shader-errors';
import { componentsOf, functionCases, kernelBuffer, typeOf } from './shader-inputs';
import { Failure, findingOutcome, type Comparison, type Trial } from './trial';
import { failed, passed, Unjudged } from './verdict';

/** Iterations for each thread. Every adapter allows as many, so all give the same verdict. */
const LOOP_LIMIT = 65_536;
const PICTURE_SIDE = 64;
const FRAME_SIZE = [96, 64];

function filesOf({ exercise, answer }: Trial): Record<string, string> {
  return { ...shaderFiles(exercise), [ANSWER_SHADER]: answer };
}

function refuseProblems(problems: Problem[], answerFile = ANSWER_SHADER): void {
  const adapters = problems.find(
    ({ rule, severity }) => severity === 'error' && ['GPU_FAILURE', 'ADAPTER_LIMIT'].includes(rule),
  );
  if (adapters) throw new Unjudged(adapters.message);
  const error = problems.find(({ severity }) => severity === 'error');
  if (error) throw new Failure(problemOutcome(error, answerFile));
}

/** Compiles before any adapter is asked for, so that errors show without WebGPU as well. */
function compiled(shader: Omit<ShaderSource, 'stage'>): Reflection {
  const { reflection, diagnostics } = reflect({ ...shader, stage: 'cs' });
  refuseErrors(diagnostics);
  return reflection!;
}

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

interface Tolerances {
  tolerance: number;
  floor: number;
}

/** The first index of each vector of `size` in which a component is off. A vector's largest component sets its scale. */
function wrongVectors(
  actual: number[],
  expected: number[],
  size: number,
  { tolerance, floor }: Tolerances,
): number[] {
  const wrong: number[] = [];
  for (let start = 0; start < expected.length; start += size) {
    const wanted = expected.slice(start, start + size);
    const allowed = tolerance * Math.max(floor, ...wanted.map(Math.abs));
    if (!wanted.every((value, index) => Math.abs(actual[start + index] - value) <= allowed))
      wrong.push(start);
  }
  return wrong;
}

function printed(values: number[], start: number, size: number): string[] {
  return values.slice(start, start + size).map(formatNumber);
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
    const program = await checkedProgram(trial.exercise, trial.answer, check);
    const error = analyze({ file: check.file, files: program.files! }).diagnostics.find(
      ({ severity }) => severity === 'error',
    );
    if (error) throw new Failure(problemOutcome({ ...error, rule: 'SHADER_ERROR' }, check.file));
    const sized = { ...program, inputs: { size: FRAME_SIZE, ...program.inputs } };
    const { render } = await import('../render');
    const options = { presents: check.frames ?? 1, every: false, loopLimit: LOOP_LIMIT };
    const { pictures, findings, problems } = await render(await trial.device(), sized, options);
    const finding = findings.find(({ severity }) => severity === 'error');
    if (finding) throw new Failure(findingOutcome(finding, undefined, check.file));
    refuseProblems(problems, check.file);
    const last = pictures.at(-1);
    if (!last) throw new Failure(failed('No picture is presented.'));
    return { numbers: [last.width, ...last.pixels.filter((_, index) => index % 4 < 3)] };
  },
  compare: (_, actual, expected) => comparePictures(actual, expected),
};

/** A kernel's observation lists its writable buffers in `digests`, as "name words", and their contents in `numbers`. */
export const kernel: Comparison<CheckOf<'kernel'>> = {
  async observe(check, trial) {
    const shader = { file: ANSWER_SHADER, files: filesOf(trial), entry: check.entry };
    const used = compiled(shader).bindings.filter(({ kind }) => kind !== 'cbuffer');
    const stranger = used.find(({ name }) => !Object.hasOwn(check.buffers, name));
    if (stranger)
      throw new Failure(
        failed(`Nothing is bound to ${stranger.name}. Keep the buffers as they are declared.`, {
          line: stranger.line,
        }),
      );
    const words = (size: number): number => Math.max(1, size / 4);
    const inputs = Object.fromEntries(
      used.map(({ name, size }) => [name, kernelBuffer(check, name, words(size))]),
    );
    const job = {
      shader,
      loopLimit: LOOP_LIMIT,
      threads: check.threads,
      constants: check.constants,
      buffers: inputs,
    };
    const { buffers, problems } = await runCompute(await trial.device(), job);
    refuseProblems(problems);
    const written = used
      .filter(({ name }) => Object.hasOwn(buffers, name))
      .sort((a, b) => (a.name < b.name ? -1 : 1));
    return {
      digests: written.map(({ name, size }) => `${name} ${words(size)}`),
      numbers: written.flatMap(({ name }) =>
        [...new (check.buffers[name].integers ? Int32Array : Float32Array)(buffers[name])].slice(
          0,
          inputs[name].length,
        ),
      ),
    };
  },
  compare(check, { numbers: actual = [], digests = [] }, { numbers: expected = [], digests: layout = [] }) {
    let offset = 0;
    for (const [index, entry] of layout.entries()) {
      const [name, size] = [entry.split(' ')[0], Number(entry.split(' ')[1])];
      if (digests[index] !== entry)
        return failed(`The kernel must write ${name}, with its elements as they are declared.`);
      const { count, integers } = check.buffers[name];
      const [mine, wanted] = [actual, expected].map((values) => values.slice(offset, offset + count * size));
      const wrong = wrongVectors(mine, wanted, size, integers ? { tolerance: 0, floor: 0 } : check);
      offset += count * size;
      if (wrong.length === 0) continue;
      const [first] = wrong;
      return failed(
        `${wrong.length} of the ${count} elements of ${name} are wrong. The first is ${name}[${first / size}].`,
        {
          evidence: {
            kind: 'numbers',
            inputs: [],
            expected: printed(wanted, first, size),
            actual: printed(mine, first, size),
          },
        },
      );
    }
    return passed();
  },
};
