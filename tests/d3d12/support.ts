import { checkProgram, openSession } from '../../src/sandbox';
import type { Program, Settings } from '../../src/sandbox';

/** The frame loop that the book starts from. */
export const FRAME_LOOP = `
const queue = device.CreateCommandQueue({ Type: D3D12_COMMAND_LIST_TYPE_DIRECT });
const allocator = device.CreateCommandAllocator(D3D12_COMMAND_LIST_TYPE_DIRECT);
const list = device.CreateCommandList(0, D3D12_COMMAND_LIST_TYPE_DIRECT, allocator, null);
const fence = device.CreateFence(0, D3D12_FENCE_FLAG_NONE);
const done = CreateEvent();
list.Close();
for (let frame = 1; running(); frame++) {
  allocator.Reset();
  list.Reset(allocator, null);
  drawScene(list, frame);
  list.Close();
  queue.ExecuteCommandLists([list]);
  present(queue);
  queue.Signal(fence, frame);
  if (fence.GetCompletedValue() < frame) { fence.SetEventOnCompletion(frame, done); WaitForSingleObject(done, INFINITE); }
}`;

export const EARLY_RESET = FRAME_LOOP.replace(/if \(fence.*/, '');

/** Runs a program to its end in virtual time. */
export async function run(program: Program | string, settings: Partial<Settings> = {}) {
  const session = await openSession(typeof program === 'string' ? { source: program } : program, {
    strategy: { kind: 'timed' },
    frames: 5,
    draws: true,
    ...settings,
  });
  const batch = session.advance();
  session.close();
  return {
    ...batch,
    rules: batch.findings.map(({ rule }) => rule),
    printed: batch.log.map(({ text }) => text),
  };
}

export const check = (source: string) => checkProgram({ source });

/** A direct queue with an open list, and short names for what tests do with them. */
export const SET_UP = `
const queue = device.CreateCommandQueue({});
const allocator = device.CreateCommandAllocator(0);
const list = device.CreateCommandList(0, 0, allocator, null);
const fence = device.CreateFence(0);
const { Transition, UAV } = CD3DX12_RESOURCE_BARRIER;
const [DEFAULT, UPLOAD, READBACK] = [1, 2, 3];
const buffer = (Type, size = 256, flags = 0) => device.CreateCommittedResource({ Type }, 0, CD3DX12_RESOURCE_DESC.Buffer(size, flags), 0);
const texture = (state = 0, flags = 0, mips = 1) => device.CreateCommittedResource({ Type: DEFAULT }, 0, CD3DX12_RESOURCE_DESC.Tex2D(DXGI_FORMAT_R8G8B8A8_UNORM, 64, 64, 1, mips, 1, 0, flags), state);
const submit = () => { list.Close(); queue.ExecuteCommandLists([list]); list.Reset(allocator); };
let flushes = 0;
const flush = () => { submit(); queue.Signal(fence, ++flushes); fence.SetEventOnCompletion(flushes, null); };
function useKernel(on, entry = 'main') {
  const CS = D3DCompileFromFile('kernel.hlsl', entry, 'cs_5_1');
  on.SetPipelineState(device.CreateComputePipelineState({ CS }));
  on.SetComputeRootSignature(device.CreateRootSignature(0, CS));
}
`;

export const KERNEL = `
RWStructuredBuffer<float> results : register(u0);
StructuredBuffer<float> values : register(t0);
cbuffer Settings : register(b0) { float scale; };
Texture2D image : register(t1);
[RootSignature("UAV(u0)")] [numthreads(128, 1, 1)] void main() { results[0] += 1; }
[RootSignature("UAV(u0), SRV(t0)")] [numthreads(1, 1, 1)] void copy() { results[0] = values[0]; }
[RootSignature("UAV(u0), CBV(b0)")] [numthreads(1, 1, 1)] void scaled() { results[0] = scale; }
[RootSignature("UAV(u0), CBV(b0, flags = DATA_STATIC)")] [numthreads(1, 1, 1)] void fixed() { results[0] = scale; }
[RootSignature("UAV(u0), DescriptorTable(SRV(t1, flags = DESCRIPTORS_VOLATILE))")] [numthreads(1, 1, 1)]
void sampled() { results[0] = image.Load(int3(0, 0, 0)).r; }`;

/** Runs `body` after SET_UP. */
export const runAfterSetUp = (body: string, settings?: Partial<Settings>) =>
  run({ source: SET_UP + body, files: { 'kernel.hlsl': KERNEL } }, settings);
