import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { ScriptRealm } from '../../src/sandbox/script-realm';
import { Recorder } from '../../src/sandbox/recorder';
import { Run } from '../../src/sandbox/run';
import { Execution } from '../../src/schedule/execution';
import { reduced } from '../../src/schedule/reduction';
import { depthFirst } from '../../src/schedule/strategies';
import { check, EARLY_RESET, run, runAfterSetUp, SET_UP } from './support';

test('a list may be reset onto the same allocator while it runs', async () => {
  const source = `${SET_UP} for (let i = 0; i < 3; i++) { list.OMSetStencilRef(i); submit(); }`;
  expect(await check(source)).toMatchObject({ verdict: 'pass', findings: [] });
});

test('a signal assigns, so a fence can go down', async () => {
  const { printed } = await runAfterSetUp(
    'for (const value of [10, 5, 0]) { fence.Signal(value); console.log(fence.GetCompletedValue()); }',
  );
  expect(printed).toEqual(['10', '5', '0']);
});

test('a wait for an old value proves nothing about later work, however fast the GPU', async () => {
  const body =
    'flush(); list.Close(); queue.ExecuteCommandLists([list]); queue.Signal(fence, 2); work(50); fence.SetEventOnCompletion(1, null); allocator.Reset();';
  const { findings } = await runAfterSetUp(body);
  expect(findings).toMatchObject([
    { rule: 'COMMAND_ALLOCATOR_SYNC', message: expect.stringContaining('by luck') },
  ]);
});

test('an auto-reset event lets one wait through, and a manual one all', async () => {
  const { printed } = await run(`for (const manual of [false, true]) {
    const event = CreateEvent(null, manual, true);
    console.log(WaitForSingleObject(event, 5), WaitForSingleObject(event, 5));
  }`);
  expect(printed).toEqual(['0 258', '0 0']);
});

test('Present holds the CPU three frames ahead', async () => {
  const { events } = await run(EARLY_RESET, { frames: 12, gpuSpeed: 0.2 });
  const shown = (time) => events.filter((each) => each.kind === 'presented' && each.time <= time).length;
  const calls = events.filter(({ label, activity }) => label === 'Present' && activity === 'call');
  expect(Math.max(...calls.map(({ start }, index) => index + 1 - shown(start)))).toBe(3);
});

test('a removal ends every wait, fails later calls, and a new device works', async () => {
  const { printed, findings } = await runAfterSetUp(`
    const done = CreateEvent();
    fence.SetEventOnCompletion(7, done);
    device.RemoveDevice();
    WaitForSingleObject(done, INFINITE);
    console.log(fence.GetCompletedValue() === UINT64_MAX, device.GetDeviceRemovedReason() === DXGI_ERROR_DEVICE_REMOVED);
    try { device.CreateFence(0); } catch (error) { console.log(error.hresult); }
    const fresh = D3D12CreateDevice();
    try { fresh.CreateCommandQueue({}).Signal(fence, 1); } catch (error) { console.log(error.hresult); }
    console.log(fresh.GetDeviceRemovedReason());`);
  expect([printed, findings]).toEqual([['true true', 'DXGI_ERROR_DEVICE_REMOVED', 'E_INVALIDARG', '0'], []]);
});

async function outcomes(source: string, search) {
  const realm = (await ScriptRealm.open(source)) as ScriptRealm;
  const seen = new Set<string>();
  for await (const execution of search(
    () => new Execution(new Run(realm, { source }, { frames: 1, recorder: new Recorder() })),
  )) {
    if (execution.enabled.length > 0) continue;
    const { log, recorder } = execution.world;
    seen.add(JSON.stringify([log.failures.toSorted(), recorder.take(0).log]));
  }
  realm.dispose();
  return [...seen].sort();
}

test('the reduced search finds every outcome of the plain one', async () => {
  const value = fc.constantFrom(1, 2, 3, 20);
  const call = fc.oneof(
    fc
      .tuple(
        fc.constantFrom(
          'a.Signal(fence,',
          'b.Signal(fence,',
          'a.Wait(fence,',
          'b.Wait(fence,',
          'fence.Signal(',
        ),
        value,
      )
      .map(([start, v]) => `${start} ${v});`),
    fc
      .tuple(value, fc.constantFrom('null', 'event'))
      .map(([v, event]) => `fence.SetEventOnCompletion(${v}, ${event});`),
    fc.constantFrom(
      'console.log(fence.GetCompletedValue());',
      'console.log(WaitForSingleObject(event, 0));',
      'WaitForSingleObject(event, INFINITE);',
      'a.ExecuteCommandLists([list]);',
      'allocator.Reset();',
    ),
  );
  const start = `const [a, b] = [device.CreateCommandQueue({}), device.CreateCommandQueue({})];
    const allocator = device.CreateCommandAllocator(0), list = device.CreateCommandList(0, 0, allocator);
    const fence = device.CreateFence(0), event = CreateEvent(); list.Close();\n`;
  await fc.assert(
    fc.asyncProperty(fc.array(call, { minLength: 4, maxLength: 6 }), async (calls) => {
      const source = start + calls.join('\n');
      expect(await outcomes(source, reduced)).toEqual(await outcomes(source, depthFirst));
    }),
    { seed: 1, numRuns: 60 },
  );
});

test('so it does for threads that wait for several events', async () => {
  const call = fc.constantFrom(
    'SetEvent(a);',
    'SetEvent(b);',
    'queue.Signal(one, 1);',
    'two.Signal(1);',
    ...[0, 1].flatMap((flag) => [
      `got.push(WaitForMultipleObjects([a, b], ${flag}, INFINITE));`,
      `got.push(WaitForMultipleObjects([b, a], ${flag}, 0));`,
      `device.SetEventOnMultipleFenceCompletion([one, two], [1, 1], ${flag}, a);`,
      `device.SetEventOnMultipleFenceCompletion([one, two], [1, 1], ${flag}, null);`,
    ]),
  );
  const body = fc.array(call, { minLength: 2, maxLength: 3 }).map((calls) => calls.join(' '));
  await fc.assert(
    fc.asyncProperty(body, body, fc.boolean(), async (first, second, set) => {
      const source = `const [a, b] = [CreateEvent(null, false, ${set}), CreateEvent()], theirs = [], got = [];
        const queue = device.CreateCommandQueue({}), [one, two] = [device.CreateFence(0), device.CreateFence(0)];
        const thread = new Thread(() => { const got = theirs; ${first} });
        ${second} thread.join(); console.log(got, theirs);`;
      expect(await outcomes(source, reduced)).toEqual(await outcomes(source, depthFirst));
    }),
    { seed: 1, numRuns: 60 },
  );
});

test('two threads on one allocator meet each of its four outcomes', async () => {
  const source = `const queue = device.CreateCommandQueue({}), allocator = device.CreateCommandAllocator(0);
    function record() {
      allocator.Reset();
      const list = device.CreateCommandList(0, 0, allocator);
      list.Close();
      queue.ExecuteCommandLists([list]);
    }
    for (const thread of [new Thread(record), new Thread(record)]) thread.join();`;
  const found = (await outcomes(source, reduced)).join().match(/[A-Z_]{5,}/g);
  const allocatorRules = ['CANNOT_RESET', 'CONTENTION', 'RESET', 'SYNC'].map(
    (name) => `COMMAND_ALLOCATOR_${name}`,
  );
  expect([...new Set(found)].sort()).toEqual([...allocatorRules, 'CORRUPTED_MULTITHREADING']);
});
