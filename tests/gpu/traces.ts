// Hand-written traces, so that the back end is tested apart from the model.
import { Player } from '../../src/gpu/player';
import { plainTexture } from '../../src/gpu/texture';
import { onTestFinished } from 'vitest';
import { testDevice } from '../support/gpu';

const SIDE = 8;
export const RGBA = 'R8G8B8A8_UNORM';
export const TARGET = 1;

/** A triangle that covers the target, with `uv` from the top left. */
export const COVER = `
struct Corner { float4 position : SV_Position; float2 uv : TEXCOORD; };
Corner vs(uint id : SV_VertexID) {
  Corner corner;
  corner.uv = float2(id & 1, id >> 1) * 2;
  corner.position = float4(corner.uv * float2(2, -2) + float2(-1, 1), 0.5, 1);
  return corner;
}`.replaceAll('\n', ' ');

export const PAINT = `${COVER} cbuffer Paint : register(b0) { float4 paint; }; float4 ps() : SV_Target { return paint; }`;

function bytes(array) {
  const typed = Array.isArray(array) ? Float32Array.from(array) : array;
  return new Uint8Array(typed.buffer, typed.byteOffset, typed.byteLength);
}

export function texture(id, format = RGBA, rest = {}) {
  return plainTexture(format, SIDE, SIDE, { id, name: `texture ${id}`, ...rest });
}

export function buffer(id, contents) {
  const size = typeof contents === 'number' ? contents : bytes(contents).length;
  const create = { op: 'createBuffer', id, name: `buffer ${id}`, size };
  return typeof contents === 'number'
    ? [create]
    : [create, { op: 'write', buffer: id, offset: 0, bytes: bytes(contents) }];
}

export function view(texture, format = RGBA, rest = {}) {
  return { texture, format, dimension: '2D', firstMip: 0, mips: 1, firstSlice: 0, slices: 1, ...rest };
}

function source(text, stage) {
  return { file: 'test.hlsl', files: { 'test.hlsl': text }, entry: stage, stage };
}

/** The entry points are named vs, gs and ps. */
export function graphics(id, text, rest = {}) {
  const stages = ['vs', 'gs', 'ps'].filter((stage) => text.includes(` ${stage}(`));
  const pipeline = {
    ...Object.fromEntries(stages.map((stage) => [stage, source(text, stage)])),
    inputLayout: [],
    cull: 'NONE',
    frontCounterClockwise: false,
    depthBias: 0,
    slopeScaledDepthBias: 0,
    targets: [{ writeMask: 15 }],
    sampleMask: 0xffffffff,
    ...rest,
  };
  return { op: 'createPipeline', id, name: 'a pipeline', pipeline };
}

export function compute(id, text) {
  return { op: 'createPipeline', id, name: 'a pipeline', pipeline: { cs: source(text, 'cs') } };
}

/** From `{ 'ps:t0': bound }`. A plain array is constants. */
function bind(registers) {
  return Object.entries(registers).map(([key, bound]) => ({
    stage: key.slice(0, 2),
    registerClass: key[3],
    register: Number(key.slice(4)),
    space: 0,
    bound: Array.isArray(bound) ? { kind: 'constants', bytes: bytes(bound) } : bound,
  }));
}

export const srv = (...args) => ({ kind: 'texture', ...view(...args) });
export const range = (buffer, size, offset = 0, checked = true) => ({
  kind: 'buffer',
  buffer,
  offset,
  size,
  checked,
});

export function sampler(filter = 'POINT', rest = {}) {
  const address = ['CLAMP', 'CLAMP', 'CLAMP'];
  return {
    kind: 'sampler',
    min: filter,
    mag: filter,
    mip: filter,
    anisotropy: 1,
    address,
    minLod: 0,
    maxLod: 99,
    ...rest,
  };
}

export function draw(pipeline, registers = {}, rest = {}) {
  return {
    op: 'draw',
    pipeline,
    targets: [view(TARGET)],
    topology: 'TRIANGLELIST',
    viewport: [0, 0, SIDE, SIDE, 0, 1],
    scissor: [0, 0, SIDE, SIDE],
    vertexBuffers: [],
    bindings: bind(registers),
    count: 3,
    first: 0,
    baseVertex: 0,
    instances: 1,
    firstInstance: 0,
    line: 7,
    ...rest,
  };
}

export function dispatch(pipeline, registers, groups = [1, 1, 1], rest = {}) {
  return { op: 'dispatch', pipeline, bindings: bind(registers), groups, line: 7, ...rest };
}

export const clear = (target, color) => ({ op: 'clear', target, color });
export const present = (time = 0, texture = TARGET) => ({ op: 'present', texture, frame: time, time });

export function pixel({ pixels, width }, x, y) {
  return [...pixels.subarray(4 * (y * width + x), 4 * (y * width + x) + 3)];
}

/** A player that lasts for this test and has a black target. */
export async function openPlayer(options = {}) {
  const problems = [];
  const player = new Player(await testDevice(), {
    onProblem: (problem) => problems.push(problem),
    ...options,
  });
  onTestFinished(() => player.destroy());
  await player.play([texture(TARGET)]);
  const play = async (...trace) => {
    await player.play(trace.flat());
    await player.idle();
  };
  return {
    player,
    problems,
    play,
    async picture(...trace) {
      await play(...trace, present());
      return player.readPicture();
    },
    async read(buffer, Type, count) {
      const read = await player.readBuffer({ buffer, offset: 0, size: count * Type.BYTES_PER_ELEMENT });
      return [...new Type(read.buffer)];
    },
  };
}
