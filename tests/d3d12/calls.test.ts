import { expect, test } from 'vitest';
import { openSession } from '../../src/sandbox';
import { ScriptRealm } from '../../src/sandbox/script-realm';
import { Recorder } from '../../src/sandbox/recorder';
import { Run } from '../../src/sandbox/run';
import { Execution } from '../../src/schedule/execution';
import { seeded } from '../../src/schedule/random';
import { latestGpu } from '../../src/schedule/strategies';
import { RULE_PROGRAMS } from './rule-programs';
import { KERNEL, run, runAfterSetUp, SET_UP } from './support';

test('a call that the model lacks says so by name', async () => {
  const { findings } = await runAfterSetUp('list.DispatchRays();');
  expect(findings[0].message).toMatch(/^DispatchRays: .* does not cover/);
});

test('a shader error stands at its own line', async () => {
  const files = { 'a.hlsl': '\nfloat4 main() : SV_Target { return nothing; }' };
  const { findings } = await run({ source: `D3DCompileFromFile('a.hlsl', 'main', 'ps_5_1');`, files });
  expect(findings).toMatchObject([{ rule: 'SHADER_ERROR', file: 'a.hlsl', line: 2, fatal: true }]);
});

test('a root signature compiles from a macro', async () => {
  const files = { 'a.hlsl': '#define FINE "CBV(b0), " "SRV(t0)"\n#define TWICE "CBV(b0), CBV(b0)"' };
  const make = (macro) =>
    run({
      source: `device.CreateRootSignature(0, D3DCompileFromFile('a.hlsl', '${macro}', 'rootsig_1_1'));`,
      files,
    });
  expect((await make('FINE')).rules).toEqual([]);
  expect((await make('TWICE')).rules[0]).toBe('CREATE_ROOT_SIGNATURE_INVALID_CONFIGURATION');
});

test('shaders are swapped only while they look the same from outside', async () => {
  const source = `${SET_UP} useKernel(list); list.SetComputeRootUnorderedAccessView(0, buffer(DEFAULT, 4, 4).GetGPUVirtualAddress()); list.Dispatch(1, 1, 1); flush(); while (running());`;
  const session = await openSession(
    { source, files: { 'kernel.hlsl': KERNEL } },
    { strategy: { kind: 'timed' }, draws: true, still: true },
  );
  const pipelines = () => session.advance().trace.filter(({ op }) => op === 'createPipeline');
  const [first] = pipelines();
  const swap = (text) => session.swapShaders({ 'kernel.hlsl': `\n${KERNEL.replace('+= 1', text)}` });
  expect([swap('+= scale'), pipelines()]).toEqual([false, []]);
  expect([swap('+='), pipelines().length], 'the back end reports an error').toEqual([true, 1]);
  expect(swap('+= 2')).toBe(true);
  expect(pipelines()).toMatchObject([
    { id: first.id, pipeline: { cs: { files: { 'kernel.hlsl': expect.stringContaining('+= 2') } } } },
  ]);
  session.close();
});

test('no argument, however wrong, breaks the model', async () => {
  const random = seeded(7);
  const pick = (items) => items[Math.floor(random() * items.length)];
  const JUNK = [
    undefined,
    null,
    true,
    0,
    1,
    2,
    3,
    4,
    64,
    -1,
    0.5,
    NaN,
    Infinity,
    2 ** 32 - 1,
    2 ** 31,
    2 ** 60,
    '',
    'constructor',
    [],
    [null],
    [[]],
    {},
    { length: 9e9 },
    new Uint8Array(3),
    new Uint8Array(16),
  ];
  const spoil = (value, junk) => {
    const keys = value?.constructor === Object || Array.isArray(value) ? Object.keys(value) : [];
    if (keys.length === 0 || random() < 0.1) return junk();
    const key = pick(keys);
    return Object.assign(Array.isArray(value) ? [...value] : { ...value }, {
      [key]: spoil(value[key], junk),
    });
  };
  let spoiled = 0;
  for (const [rule, { fixed }] of Object.entries(RULE_PROGRAMS)) {
    if (rule === 'ALLOCATOR_NEVER_RESET') continue;
    const { source, files } = fixed;
    const realm = (await ScriptRealm.open(source)) as ScriptRealm;
    for (let attempt = 0, calls = 0; attempt < 30; attempt++) {
      const world = new Run(realm, { source, files }, { frames: 1, draws: true, recorder: new Recorder() });
      // The first attempt only counts the calls.
      const victim = attempt === 0 ? -1 : Math.floor(random() * calls);
      const objects = [];
      let made = 0;
      for (const way of ['call', 'begin']) {
        const real = world.model[way];
        world.model[way] = (call) => {
          if (call.target) objects.push(call.target);
          if (call.args.length === 0 || made++ !== victim) return real(call);
          spoiled++;
          const args = spoil(call.args, () => pick(random() < 0.2 ? objects : JUNK));
          return real({ ...call, args: Array.isArray(args) ? args : [] });
        };
      }
      new Execution(world).advance(latestGpu);
      calls ||= made;
      for (const { message } of world.log.byKey.values())
        expect(message).not.toMatch(/Cannot read|is not iterable|\[object/);
    }
    realm.dispose();
  }
  expect(spoiled).toBeGreaterThan(3000);
});
