// Faults that a short, fair schedule cannot show: polls that stay stale, late frames, and shader output.
import { describe, expect, test } from 'vitest';
import { Readback } from '../../src/course/readback';
import { checkProgram } from '../../src/sandbox';
import { decodeReplay } from '../../src/schedule/replay';
import { testDevice } from '../support/gpu';
import { check, frameLoop, rulesOf, run, SET_UP, WAIT } from './support';

const QUICK = { steps: 2000, longSteps: 12_000 };

async function expectReplayedFailure(source, rule) {
  const report = await check(source, QUICK);
  expect(rulesOf(report)).toEqual([rule]);
  const { replay } = report.findings[0];
  for (const kind of ['replay', 'hand'])
    expect(rulesOf(await run(source, { strategy: { kind, replay } }))).toContain(rule);
  return report;
}

/** `pick` gives the index of the allocator to record into. */
const ring = (
  size,
  pick,
) => `${SET_UP}const ring = Array.from({ length: ${size} }, () => ({ allocator: device.CreateCommandAllocator(0), value: 0 }));
for (let frame = 1; running(); frame++) {
  const slot = ${pick};
  slot.allocator.Reset();
  list.Reset(slot.allocator, null);
  list.Close();
  queue.ExecuteCommandLists([list]);
  queue.Signal(fence, (slot.value = frame));
}`;

describe('polls see an old value for long', () => {
  const behind = 'fence.GetCompletedValue() < frame';

  test.each([
    `for (let i = 0; i < 20 && ${behind}; i++) Sleep(1);`,
    `for (let i = 0; i < 1000 && ${behind}; i++) Sleep(1);`,
    `fence.SetEventOnCompletion(frame, done); for (let i = 0; i < 50 && WaitForSingleObject(done, 10); i++);`,
    `const end = performance.now() + 500; while (${behind} && performance.now() < end);`,
    `const m = new Mutex(); for (let i = 0, more = true; i < 500 && more; i++) { m.lock(); more = ${behind}; m.unlock(); }`,
  ])('%s gives up too soon', (wait) => expectReplayedFailure(frameLoop(wait), 'COMMAND_ALLOCATOR_SYNC'));

  test.each([3, 12])('a pool of %i that takes a busy allocator when none is free', (size) =>
    expectReplayedFailure(
      ring(size, 'ring.find(({ value }) => value <= fence.GetCompletedValue()) ?? ring[0]'),
      'COMMAND_ALLOCATOR_SYNC',
    ),
  );

  test('a wait that gives up, on a line that has waited in earnest before', () =>
    expectReplayedFailure(
      frameLoop('flush(frame, 100);').replace(
        'for (let frame',
        `function flush(value, tries) { while (tries-- > 0 && fence.GetCompletedValue() < value) Sleep(1); }
        for (let turn = 0; turn < 3; turn++) { queue.Signal(fence, 1); flush(1, Infinity); fence.Signal(0); }
        for (let frame`,
      ),
      'COMMAND_ALLOCATOR_SYNC',
    ));

  test('a thread that tires of waiting for another', () =>
    expectReplayedFailure(
      'const ready = new Atomic(0); new Thread(() => ready.store(1)); for (let i = 0; i < 300 && !ready.load(); i++); assert(ready.load());',
      'ASSERTION_FAILED',
    ));

  test.each([`while (${behind}) Sleep(0);`, `for (let i = 0; i < 1000 && ${behind}; i++) Sleep(1); ${WAIT}`])(
    '%s passes, and the verdict says what each part earned',
    async (wait) => {
      const { verdict, earned } = await check(frameLoop(wait), QUICK);
      expect([verdict, earned]).toEqual([
        'pass',
        expect.stringMatching(/of 5 frames.*up to 1,024 times.*3 long runs/),
      ]);
    },
  );

  test('a loop that gives up by itself is not endless', async () => {
    const source = 'const flag = new Atomic(0); for (let i = 0; i < 1000 && !flag.load(); i++) Sleep(1);';
    expect((await check(source)).verdict).toBe('pass');
  });

  test('the schedule of an endless poll ends where the spin begins', async () => {
    const source = `${SET_UP}queue.Signal(fence, 1); queue.Signal(fence, 2);\nwhile (fence.GetCompletedValue() !== 1) Sleep(0);`;
    const [{ replay }] = (await expectReplayedFailure(source, 'ENDLESS_POLL')).findings;
    expect(decodeReplay(replay).schedule.length).toBeLessThan(10);
    expect((await run(source, { strategy: { kind: 'hand', replay } })).replay).toBe(replay);
  });
});

describe('long runs', () => {
  test.each([5, 100])('a ring of %i allocators with no wait', async (size) => {
    const { earned } = await expectReplayedFailure(
      ring(size, 'ring[frame % ring.length]'),
      'COMMAND_ALLOCATOR_SYNC',
    );
    expect(earned).toBe(`Found in frame ${size + 1} of a long run.`);
  });

  test('reach hundreds of frames of a small program, and none if they are given no steps', async () => {
    expect(Math.max(...(await check(frameLoop(WAIT), { steps: 1 })).longRuns)).toBeGreaterThan(500);
    expect(await check(ring(5, 'ring[frame % 5]'), { longSteps: 0 })).toMatchObject({
      verdict: 'pass',
      longRuns: [],
    });
  });

  test.each([
    ['counts on five frames once its loop is over', 'let n = 0; while (running()) n++; assert(n === 5);'],
    [
      'keeps a thread busy',
      'const n = new Atomic(0), quit = new Atomic(0); const t = new Thread(() => { while (!quit.load()) n.fetch_add(1); }); while (running()) n.load(); quit.store(1); t.join();',
    ],
    [
      'holds as much memory as the GPU is late',
      `${SET_UP}const held = []; for (let frame = 1; running(); frame++) {
        while (held[0]?.frame <= fence.GetCompletedValue()) held.shift().buffer.Release();
        held.push({ frame, buffer: device.CreateCommittedResource({ Type: 1 }, 0, CD3DX12_RESOURCE_DESC.Buffer(2 ** 24), 0) });
        queue.Signal(fence, frame); }`,
    ],
  ])('find nothing in a program that %s', async (_, source) => {
    expect(await check(source, QUICK)).toMatchObject({ verdict: 'pass', findings: [] });
  });
});

test.each([
  [
    'queue.Wait(fence, 1); queue.Signal(other, 1); other.SetEventOnCompletion(1, null); fence.Signal(1);',
    [[1], [0]],
  ],
  ['fence.SetEventOnCompletion(1, null); queue.Signal(fence, 1);', [[0]]],
  ['const t = new Thread(() => WaitForSingleObject(done, INFINITE)); t.join(); SetEvent(done);', [[2], [0]]],
  ['fence.SetEventOnCompletion(1, null);', [[]]],
])('in the deadlock of %s each wait points at who would have ended it', async (lines, awaited) => {
  const source = `${SET_UP}const other = device.CreateFence(0); ${lines}`;
  const [{ waits, replay }] = (await check(source)).findings;
  const { actors } = await run(source, { strategy: { kind: 'hand', replay } });
  for (const each of [waits, actors])
    expect(each.flatMap(({ blocked }) => (blocked ? [blocked.on] : []))).toEqual(awaited);
});

describe('a program that reads what a shader wrote', () => {
  const files = {
    'add.hlsl':
      'RWStructuredBuffer<uint> o : register(u0);\n[RootSignature("UAV(u0)")] [numthreads(1, 1, 1)] void main() { o[0] += 7; }',
  };
  const program = (wait, expected) => ({
    files,
    source: `${SET_UP}const CS = D3DCompileFromFile('add.hlsl', 'main', 'cs_5_1'), signature = device.CreateRootSignature(0, CS);
      const buffer = (Type, flags, state) => device.CreateCommittedResource({ Type }, 0, CD3DX12_RESOURCE_DESC.Buffer(4, flags), state);
      const sum = buffer(1, D3D12_RESOURCE_FLAG_ALLOW_UNORDERED_ACCESS, 0), copy = buffer(3, 0, D3D12_RESOURCE_STATE_COPY_DEST);
      list.Reset(allocator, device.CreateComputePipelineState({ pRootSignature: signature, CS }));
      list.SetComputeRootSignature(signature); list.SetComputeRootUnorderedAccessView(0, sum.GetGPUVirtualAddress()); list.Dispatch(1, 1, 1);
      list.ResourceBarrier([CD3DX12_RESOURCE_BARRIER.Transition(sum, D3D12_RESOURCE_STATE_UNORDERED_ACCESS, D3D12_RESOURCE_STATE_COPY_SOURCE)]);
      list.CopyResource(copy, sum); list.Close();
      for (let frame = 1; running(); frame++) {
        queue.ExecuteCommandLists([list]); queue.Signal(fence, frame); ${wait}
        assert(new Uint32Array(copy.Map().read(0, 4).buffer)[0] === ${expected}); }`,
  });

  async function judged(open, wait, expected) {
    const readback = new Readback(open);
    const report = await checkProgram(program(wait, expected), QUICK, { backEnd: readback.read });
    await readback.close();
    return [report.verdict, rulesOf(report), Boolean(readback.adapter)];
  }

  test('is judged on those values', async () => {
    expect(await judged(testDevice, WAIT, '7 * frame')).toEqual(['pass', [], true]);
    expect(await judged(testDevice, WAIT, '0')).toEqual(['fail', ['ASSERTION_FAILED'], true]);
  });

  test('cannot be judged without an adapter, unless it fails before it needs the values', async () => {
    const none = async () => undefined;
    expect(await judged(none, WAIT, '7 * frame')).toEqual(['unjudged', ['NOT_JUDGED'], false]);
    expect((await judged(none, '', '0'))[0]).toBe('fail');
  });
});
