// Microsoft's own FXC and DXC, which the `webgpu` package carries, run under Wine.
import { execFileSync } from 'node:child_process';
import { CACHE, microsoftLibrary, MINGW, wineEnvironment } from './wine';

export interface Job {
  target: string;
  entry: string;
  /** With nothing left to include. */
  text: string;
}

const LIBRARIES = ['d3dcompiler_47', 'dxcompiler'].map((name) => `Z:${microsoftLibrary(name)}`);
const SCALARS = [undefined, 'uint', 'int', 'float'];
const NO_REGISTER = 0xffffffff;
/** By a chunk's name: the bytes in one of its elements, and how many of them come before the semantic. */
const ELEMENTS = { SGN: [24, 0], SG5: [28, 4], SG1: [32, 4] };

/** The input (I) or output (O) signature in a container, in the terms of our reflection. */
function signatureIn(container: Buffer, direction: 'I' | 'O') {
  const word = (at: number) => container.readUInt32LE(at);
  const chunks = Array.from({ length: word(28) }, (_, index) => word(32 + 4 * index));
  const nameAt = (chunk: number) => container.toString('latin1', chunk, chunk + 4);
  const chunk = chunks.find((at) => nameAt(at).startsWith(`${direction}SG`))!;
  const [size, skipped] = ELEMENTS[nameAt(chunk).slice(1)];
  const start = chunk + 8;
  return Array.from({ length: word(start) }, (_, index) => {
    const at = start + word(start + 4) + index * size + skipped;
    const name = start + word(at);
    return {
      semantic: container.toString('latin1', name, container.indexOf(0, name)).toUpperCase(),
      index: word(at + 4),
      scalar: SCALARS[word(at + 12)],
      register: word(at + 16) === NO_REGISTER ? undefined : word(at + 16),
      mask: container[at + 20],
    };
  });
}

/** For each job, its signatures or its errors. One process compiles them all. */
export function compileWithMicrosoft(jobs: Job[]) {
  const program = `${CACHE}/microsoft-compilers.exe`;
  const env = wineEnvironment('wine');
  execFileSync(MINGW, ['-static', 'tests/support/microsoft-compilers.cpp', '-o', program]);
  const output = execFileSync('wine', [program, ...LIBRARIES], {
    env,
    input: jobs.map(({ target, entry, text }) => `${target}\0${entry}\0${text}\0`).join(''),
    encoding: 'utf8',
    stdio: 'pipe',
    maxBuffer: Infinity,
  });
  return output
    .trim()
    .split('\n')
    .map((line) => Buffer.from(line, 'hex'))
    .map((bytes) =>
      bytes.toString('latin1', 0, 4) === 'DXBC'
        ? { inputs: signatureIn(bytes, 'I'), outputs: signatureIn(bytes, 'O') }
        : { errors: bytes.toString() },
    );
}
