// Runs compute shaders on given buffers, with no sync program: for tests, exercises and figures.
import type { Binding, Bound, Dispatch, TraceCommand } from '../d3d12/trace';
import { reflect } from '../hlsl/reflect';
import type { CbufferLayout, Reflection, ResourceBinding, ShaderSource } from '../hlsl/reflection';
import type { Traffic } from '../hlsl/report';
import type { Triple } from './dispatch';
import { runInstrumented } from './instrumented';
import { Player, type PlayerOptions } from './player';
import { GpuFailure, type Problem, shaderProblem } from './problems';

type Constants = Record<string, number | number[] | ArrayBufferView>;

export interface ComputePass {
  shader: Omit<ShaderSource, 'stage'>;
  /** Rounded up to whole groups. */
  threads: number | Triple;
  /** Members of cbuffers, by name. Numbers fill scalars, vectors and their arrays; a typed array is copied. */
  constants?: Constants;
}

export interface ComputeJob extends ComputePass, Pick<PlayerOptions, 'races' | 'loopLimit'> {
  /** By their names in the shader. A number stands for so many elements of zeros. */
  buffers: Record<string, ArrayBufferView | number>;
  /** Further passes on the same buffers. */
  after?: ComputePass[];
  /** Binds as root descriptors do, with no bounds checks. */
  unchecked?: boolean;
}

export interface ComputeResult {
  /** Those that a shader can write. */
  buffers: Record<string, ArrayBuffer>;
  problems: Problem[];
}

interface JobBuffer {
  id: number;
  size: number;
  written: boolean;
}

const REGISTER_BYTES = 16;

function bytesOf({ buffer, byteOffset, byteLength }: ArrayBufferView): Uint8Array {
  return new Uint8Array(buffer, byteOffset, byteLength);
}

function packConstants({ size, members }: CbufferLayout, constants: Constants): Uint8Array {
  const bytes = new Uint8Array(size);
  for (const { name, type, offset, size } of members) {
    if (!Object.hasOwn(constants, name)) continue;
    const value = constants[name];
    const member = bytes.subarray(offset, offset + size);
    if (ArrayBuffer.isView(value)) {
      member.set(bytesOf(value).subarray(0, size));
      continue;
    }
    const Words = /^(uint|int|bool)/.test(type) ? Uint32Array : Float32Array;
    const words = new Words(member.buffer, offset, size / 4);
    const components = Number(/\d/.exec(type.split('[')[0]) ?? 1);
    [value].flat().forEach((number, index) => {
      words[Math.floor(index / components) * (REGISTER_BYTES / 4) + (index % components)] = number;
    });
  }
  return bytes;
}

/** A job as a trace: `setUp` is played once, and `dispatches` run it. */
export class JobTrace {
  readonly setUp: TraceCommand[] = [];
  readonly dispatches: Dispatch[] = [];
  readonly problems: Problem[] = [];
  readonly buffers = new Map<string, JobBuffer>();

  constructor(private readonly job: ComputeJob) {
    for (const pass of [job, ...(job.after ?? [])]) this.addPass(pass);
  }

  private addPass({ shader, threads, constants = {} }: ComputePass): void {
    const cs: ShaderSource = { ...shader, stage: 'cs' };
    const { reflection, diagnostics } = reflect(cs);
    const errors = diagnostics.filter(({ severity }) => severity === 'error');
    this.problems.push(...errors.map((error) => shaderProblem('SHADER_ERROR', error)));
    if (!reflection) return;

    const bindings = reflection.bindings.flatMap((binding): Binding[] => {
      const { registerClass, register, space } = binding;
      const bound = this.bind(binding, reflection, constants);
      return bound ? [{ stage: 'cs', registerClass, register, space, bound }] : [];
    });
    const counts = typeof threads === 'number' ? [threads, 1, 1] : threads;
    const groups = counts.map((count, axis) => Math.ceil(count / reflection.threads![axis])) as Triple;
    const id = this.setUp.length;
    this.setUp.push({ op: 'createPipeline', id, name: shader.entry, pipeline: { cs } });
    this.dispatches.push({ op: 'dispatch', pipeline: id, bindings, groups, line: 0 });
  }

  private bind(binding: ResourceBinding, { cbuffers }: Reflection, constants: Constants): Bound | undefined {
    const { name, kind, register, space } = binding;
    if (kind === 'cbuffer') {
      const layout = cbuffers.find((cbuffer) => cbuffer.register === register && cbuffer.space === space)!;
      return { kind: 'constants', bytes: packConstants(layout, constants) };
    }
    if (!Object.hasOwn(this.job.buffers, name)) return undefined;
    const buffer = this.buffers.get(name) ?? this.createBuffer(binding);
    buffer.written ||= binding.registerClass === 'u';
    return { kind: 'buffer', buffer: buffer.id, offset: 0, size: buffer.size, checked: !this.job.unchecked };
  }

  private createBuffer({ name, size: stride }: ResourceBinding): JobBuffer {
    const contents = this.job.buffers[name];
    const size = typeof contents === 'number' ? contents * (stride || 4) : contents.byteLength;
    const buffer = { id: this.setUp.length, size, written: false };
    this.buffers.set(name, buffer);
    this.setUp.push({ op: 'createBuffer', id: buffer.id, name, size });
    if (typeof contents !== 'number') {
      this.setUp.push({ op: 'write', buffer: buffer.id, offset: 0, bytes: bytesOf(contents) });
    }
    return buffer;
  }
}

async function writtenBuffers(player: Player, { buffers }: JobTrace): Promise<ComputeResult['buffers']> {
  const reads = [...buffers]
    .filter(([, { written }]) => written)
    .map(async ([name, { id, size }]) => {
      const bytes = await player.readBuffer({ buffer: id, offset: 0, size });
      return [name, bytes.buffer] as const;
    });
  return Object.fromEntries(await Promise.all(reads));
}

/** A buffer or constant that the job leaves out reads as zeros. It rejects only with a `GpuFailure`. */
export async function runCompute(device: GPUDevice, job: ComputeJob): Promise<ComputeResult> {
  const trace = new JobTrace(job);
  const { setUp, dispatches, problems } = trace;
  const { races, loopLimit } = job;
  const player = new Player(device, { races, loopLimit, onProblem: (problem) => problems.push(problem) });
  try {
    await player.play([...setUp, ...dispatches]);
    await player.idle();
    return { buffers: await writtenBuffers(player, trace), problems };
  } finally {
    player.destroy();
  }
}

/** Runs a job's first pass, which must be known to run, under the `audit` instrument. */
export async function runAudited(
  device: GPUDevice,
  job: ComputeJob,
  counts: boolean,
): Promise<ComputeResult & { traffic: Traffic }> {
  const trace = new JobTrace(job);
  const player = new Player(device, { races: false, loopLimit: job.loopLimit });
  try {
    await player.play(trace.setUp);
    const report = await runInstrumented(player.engine, trace.dispatches[0], {
      instrument: { kind: 'audit', counts },
    });
    if (!report?.traffic) throw new GpuFailure('The accesses of the shader could not be counted.');
    const problems = report.loop ? [shaderProblem('SHADER_LOOP_LIMIT', report.loop)] : [];
    return { buffers: await writtenBuffers(player, trace), problems, traffic: report.traffic };
  } finally {
    player.destroy();
  }
}
