// The n-body kernels, compiled and run as a reader's are, against the sample's kernel in the same run.
import { openDevice } from '../src/cli/dawn';
import { isSoftware } from '../src/gpu/device';
import { kernelsFor, NAIVE, TILED, titleOf, type Kernel } from '../src/n-body/kernels';
import { bestOfEachRung, billionsPerSecond, fastest, faultOf, stepMs } from '../src/n-body/race';
import { N_BODY_SHADERS as FILES } from '../src/n-body/shaders';
import { median, type Figure } from './measure';
import { byHand } from './n-body/run-by-hand';

/** Bodies, and the target for the fastest kernel as a ratio to the sample's. */
const HARDWARE = [
  [1000, 8],
  [10_000, 4],
  [262_144, 2],
];
const SOFTWARE = [[1000], [2000]];
/** A count is left out where the sample's kernel would take longer than this for a step. */
const LONGEST_STEP_MS = 200;
/** Enough to fill any GPU. */
const HEAVY_COUNT = 65_536;
const SAMPLE_MS = 20;
const MOST_RUNS = 1000;

async function measure(device: GPUDevice, count: number, atLeast?: number): Promise<Figure[]> {
  const software = isSoftware(device);
  const kernels = kernelsFor(device);
  for (const kernel of kernels) {
    const fault = await faultOf(device, kernel, FILES, count, 16);
    if (fault) throw new Error(`${titleOf(kernel)}: ${fault}`);
  }

  /** A GPU lowers its clock under light work, so each figure is taken straight after heavy work. */
  async function awake(time: () => Promise<number>): Promise<number> {
    const samples: number[] = [];
    for (let round = 0; round < (software ? 1 : 3); round++) {
      if (!software && count < HEAVY_COUNT) await stepMs(device, TILED, FILES, HEAVY_COUNT, 80);
      samples.push(await time());
    }
    return median(samples);
  }

  const results: { kernel: Kernel; ms: number }[] = [];
  for (const kernel of kernels)
    results.push({ kernel, ms: await awake(() => stepMs(device, kernel, FILES, count)) });
  const rungs = bestOfEachRung(results);
  const sample = rungs.find(({ kernel }) => kernel === TILED)!;
  const bodies = `${count.toLocaleString('en')} bodies`;
  const figures: Figure[] = rungs.map(({ kernel, ms }) => ({
    name: `${bodies}, ${kernel === TILED ? 'tiled (the sample’s)' : titleOf(kernel)}`,
    value: billionsPerSecond(count, ms),
    unit: 'billion interactions/s',
  }));
  const ratio = sample.ms / fastest(rungs)!.ms;
  figures.push({ name: `${bodies}, fastest against the sample’s`, value: ratio, unit: '×', atLeast });

  for (const { kernel, ms } of rungs) {
    if (kernel === NAIVE || kernel === TILED || !device.features.has('timestamp-query')) continue;
    const time = byHand(device, kernel, count);
    await time(1);
    const handMs = await awake(() => time(Math.min(Math.ceil(SAMPLE_MS / ms), MOST_RUNS)));
    const name = `${bodies}, ${kernel.name}: time against hand-written WGSL`;
    figures.push({ name, value: ms / handMs, unit: '×', atMost: software ? undefined : 1.05 });
  }
  return figures;
}

async function isTooSlow(device: GPUDevice, count: number): Promise<boolean> {
  if (count <= HEAVY_COUNT) return false;
  return (count / HEAVY_COUNT) ** 2 * (await stepMs(device, TILED, FILES, HEAVY_COUNT)) > LONGEST_STEP_MS;
}

export default async function benchmark(): Promise<Figure[]> {
  const device = await openDevice();
  const { device: card, description } = device.adapterInfo;
  console.log(`On ${card} (${description}).\n`);
  const figures: Figure[] = [];
  for (const [count, target] of isSoftware(device) ? SOFTWARE : HARDWARE) {
    if (await isTooSlow(device, count)) console.log(`${count} bodies would take too long on this adapter.\n`);
    else figures.push(...(await measure(device, count, target)));
  }
  return figures;
}
