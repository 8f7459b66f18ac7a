import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { ScriptRealm } from '../../src/sandbox/script-realm';
import { Recorder } from '../../src/sandbox/recorder';
import { Run } from '../../src/sandbox/run';
import { Execution } from '../../src/schedule/execution';
import { reduced } from '../../src/schedule/reduction';
import { depthFirst } from '../../src/schedule/strategies';

const SET_UP = `const DIRECT = D3D12_COMMAND_LIST_TYPE_DIRECT;
const queues = [0, 1].map(() => device.CreateCommandQueue({ Type: DIRECT }));
const allocator = device.CreateCommandAllocator(DIRECT);
const list = device.CreateCommandList(0, DIRECT, allocator, null);
const fence = device.CreateFence(0), event = CreateEvent(), lock = new Mutex(), count = new Atomic(0);
list.Close();
const see = (who, value) => output(who, value);
const attempt = (who, call) => { try { call(); } catch { see(who, 'threw'); } };
`;

const statement = fc.constantFrom(
  'queues[0].Signal(fence, 1);',
  'queues[1].Signal(fence, 2);',
  'queues[0].Wait(fence, 2);',
  'fence.Signal(2);',
  'see(who, fence.GetCompletedValue());',
  'fence.SetEventOnCompletion(1, null);',
  'fence.SetEventOnCompletion(2, event);',
  'SetEvent(event);',
  'WaitForSingleObject(event, INFINITE);',
  'see(who, WaitForSingleObject(event, 0));',
  'attempt(who, () => queues[0].ExecuteCommandLists([list]));',
  'attempt(who, () => allocator.Reset());',
  'see(who, count.fetch_add(1));',
  'lock.lock(); see(who, count.load()); lock.unlock();',
);
const body = fc.array(statement, { minLength: 1, maxLength: 2 }).map((lines) => lines.join('\n'));
const program = fc
  .tuple(body, body)
  .map(
    ([mine, other]) => `${SET_UP}new Thread((who) => {\n${other}\n}, 'other');\nconst who = 'main';\n${mine}`,
  );

/** Every failure, and for runs that reach their end, what each thread saw. */
async function outcomes(runs) {
  const found = new Set();
  for await (const { world, enabled } of runs) {
    for (const key of world.failures) found.add(key.split(':')[0]);
    if (enabled.length > 0 || world.halted) continue;
    const { outputs } = world.recorder.take(0);
    found.add(JSON.stringify(['main', 'other'].map((who) => outputs.filter(({ name }) => name === who))));
  }
  return [...found].sort();
}

test('on Direct3D programs, the reduced search finds exactly the outcomes of the plain search', () =>
  fc.assert(
    fc.property(program, async (source) => {
      const realm = await ScriptRealm.open(source);
      const start = () => new Execution(new Run(realm, { source }, { frames: 1, recorder: new Recorder() }));
      expect(await outcomes(reduced(start))).toEqual(await outcomes(depthFirst(start)));
      realm.dispose();
    }),
    { seed: 3, numRuns: Number(process.env.RUNS ?? 60) },
  ));
