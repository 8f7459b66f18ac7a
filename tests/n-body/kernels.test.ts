import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { runCompute } from '../../src/gpu/compute';
import { atRest, grouped, kernelsFor, NAIVE, paired, sliced, stepJob, TILED } from '../../src/n-body/kernels';
import { affordableCount, bestOfEachRung, fastest, faultOf, trial } from '../../src/n-body/race';
import { N_BODY_SHADERS as FILES } from '../../src/n-body/shaders';
import { testDevice } from '../support/gpu';

const device = await testDevice();
const [, , SLICED, PAIRED] = kernelsFor(device);

function edited(file, find, replace) {
  expect(FILES[file]).toContain(find);
  return { ...FILES, [file]: FILES[file].replace(find, replace) };
}

describe.each([NAIVE, TILED, SLICED, PAIRED])('$name', (kernel) => {
  test.each([1, 127, 128, 129, 10_000])('matches a float64 sum for %i bodies', async (count) => {
    expect(await faultOf(device, kernel, FILES, count, 1000)).toBeUndefined();
  });
});

test('the tuned kernels are right at any count, in other shapes too', async () => {
  const kernel = fc.constantFrom(SLICED, PAIRED, sliced(1, 32, 32), paired(3, 5, 4));
  await fc.assert(
    fc.asyncProperty(kernel, fc.integer({ min: 1, max: 300 }), async (kernel, count) => {
      expect(await faultOf(device, kernel, FILES, count, count)).toBeUndefined();
    }),
    { seed: 7, numRuns: 40 },
  );
});

test('the tuned kernels need no promise of zeros past the end', async () => {
  for (const kernel of [SLICED, PAIRED]) {
    const job = { ...stepJob(kernel, FILES, atRest(70)), races: false };
    const [checked, unchecked] = [
      await runCompute(device, job),
      await runCompute(device, { ...job, unchecked: true }),
    ];
    expect(new Float32Array(unchecked.buffers.after)).toEqual(new Float32Array(checked.buffers.after));
  }
});

test('the paired kernel clears its totals, and gives the same bits every time', async () => {
  const job = stepJob(PAIRED, FILES, atRest(700));
  const [first, second] = [await runCompute(device, job), await runCompute(device, job)];
  expect(new Int32Array(first.buffers.totals).every((word) => word === 0)).toBe(true);
  expect(new Uint32Array(second.buffers.after)).toEqual(new Uint32Array(first.buffers.after));
});

describe('the race', () => {
  test('leaves out the paired kernel where there are no waves, and sizes its rings to the smallest', () => {
    const adapter = (...features) => ({ features: new Set(features), adapterInfo: { subgroupMinSize: 8 } });
    const rings = (device) => kernelsFor(device).flatMap(({ defines }) => defines.RING ?? []);
    expect(rings(adapter())).toEqual([]);
    expect(rings(adapter('subgroups'))).toEqual([8, 8]);
  });

  test('times a right kernel', async () => {
    expect((await trial(device, NAIVE, FILES, 256)).ms).toBeGreaterThan(0);
  });

  test.each([
    [
      'skips a body',
      'naive.hlsl',
      'other = 0',
      'other = 1',
      /^With 129 bodies, the force on body \d+ is off by/,
    ],
    [
      'has no softening',
      'body.hlsl',
      ' + softening * softening);\n    return r',
      ');\n    return r',
      /is not a number/,
    ],
    ['does nothing', 'naive.hlsl', 'advance(id.x, acceleration);', '', /never writes/],
    ['does not compile', 'naive.hlsl', 'float3 here', 'float3 hear', /^naive\.hlsl, line \d+: /],
  ])('does not time one that %s', async (_, file, find, replace, fault) => {
    expect(await trial(device, NAIVE, edited(file, find, replace), 256)).toEqual({
      kernel: NAIVE,
      fault: expect.stringMatching(fault),
    });
  });

  test('does not time one that is launched with too few groups', async () => {
    expect((await trial(device, grouped('naive', 128, 256), FILES, 256)).fault).toMatch(/body 128/);
  });

  test('picks the fastest shape of each rung, and trusts no rung with a wrong shape', () => {
    const [small, large] = [sliced(1, 32), sliced(4, 8)];
    const rungs = bestOfEachRung([
      { kernel: small, ms: 3 },
      { kernel: large, ms: 2 },
      { kernel: paired(4, 1, 4), ms: 1 },
      { kernel: PAIRED, fault: 'wrong' },
    ]);
    expect(rungs.map(({ kernel }) => kernel)).toEqual([large, PAIRED]);
    expect(fastest(rungs).kernel).toBe(large);
  });

  test('sizes the count to the adapter, and never tries one that is over budget', async () => {
    const sized = (pairsPerMs) =>
      affordableCount(
        async (count) => {
          if (count > 1250) expect(count ** 2 / pairsPerMs).toBeLessThanOrEqual(10);
          return count ** 2 / pairsPerMs;
        },
        { least: 1024, most: 10_000, budgetMs: 10 },
      );
    expect(await Promise.all([1e4, 1e6, 3e6, 1e9].map(sized))).toEqual([1250, 2500, 5000, 10_000]);
  });
});

test.each(['the tile is full', 'everyone has finished with it'])(
  'without the barrier at "%s", the two lines that race are reported',
  async (comment) => {
    const files = edited('tiled.hlsl', `GroupMemoryBarrierWithGroupSync(); // ${comment}`, '');
    const { problems } = await runCompute(device, stepJob(TILED, files, atRest(129)));
    const lines = files['tiled.hlsl'].split('\n');
    expect(
      problems.map(({ rule, line, related }) => [rule, lines[line - 1], lines[related[0].line - 1]]),
    ).toEqual([
      ['GROUP_RACE', expect.stringContaining('tile[thread] ='), expect.stringContaining('pull(here, tile[')],
    ]);
  },
);
