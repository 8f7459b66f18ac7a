// The check of a compute shader: its results on seeded buffers, its races, and how much memory it moves.
import { runCompute, runAudited } from '../../gpu/compute';
import { TRAFFIC, type Traffic } from '../../hlsl/report';
import type { CheckOf, Observation } from '../exercise/checks';
import { ANSWER_SHADER } from '../exercise/programs';
import { LOOP_LIMIT } from '../readback';
import { printed, wrongVectors } from './numbers';
import { compiled, filesOf, refuseProblems } from './shader-answer';
import { kernelBuffer } from './shader-inputs';
import { Failure, type Comparison } from './trial';
import { failed, passed, type Outcome } from './verdict';

const TRAFFIC_WORDS: Record<keyof Traffic, (bytes: number) => string> = {
  threadReads: (bytes) => `one thread reads ${bytes} bytes from buffers and groupshared memory`,
  bufferReads: (bytes) => `the threads read ${bytes} bytes from buffers`,
  bufferWrites: (bytes) => `the threads write ${bytes} bytes to buffers`,
};

function judgeTraffic({ atMost }: CheckOf<'kernel'>, traffic: Traffic): Outcome {
  const over = TRAFFIC.find((name) => traffic[name] > (atMost?.[name] ?? Infinity));
  if (!over) return passed();
  return failed(
    `The results are right, but ${TRAFFIC_WORDS[over](traffic[over])}, and at most ${atMost![over]} will do.`,
  );
}

/** A kernel's observation lists its writable buffers in `digests`, as "name words", and their contents in `numbers`. */
export const kernel: Comparison<CheckOf<'kernel'>, Observation & { own: Traffic }> = {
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
    // The plain run finds races and failures. The audit's results are those that count.
    refuseProblems((await runCompute(await trial.device(), job)).problems);
    const { buffers, problems, traffic } = await runAudited(await trial.device(), job, Boolean(check.atMost));
    refuseProblems(problems);
    const written = used
      .filter(({ name }) => Object.hasOwn(buffers, name))
      .sort((a, b) => (a.name < b.name ? -1 : 1));
    return {
      own: traffic,
      digests: written.map(({ name, size }) => `${name} ${words(size)}`),
      numbers: written.flatMap(({ name }) =>
        [...new (check.buffers[name].integers ? Int32Array : Float32Array)(buffers[name])].slice(
          0,
          inputs[name].length,
        ),
      ),
    };
  },
  compare(
    check,
    { numbers: actual = [], digests = [], own },
    { numbers: expected = [], digests: layout = [] },
  ) {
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
    return judgeTraffic(check, own);
  },
};
