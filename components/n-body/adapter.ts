// Measuring the adapter that a cell runs on.
import { isSoftware } from '../../src/gpu/device';
import { TILED } from '../../src/n-body/kernels';
import { affordableCount, stepMs } from '../../src/n-body/race';
import type { LiveCell } from '../cell/live-cell';

/** Of a frame at 60 Hz. The rest is for drawing. */
const STEP_BUDGET_MS = 10;
const FEWEST_BODIES = 1024;

/** The cell's device, once it is open, or nothing without WebGPU. */
export async function deviceOf(live: LiveCell): Promise<GPUDevice | undefined> {
  await live.stage!.open();
  return live.screen?.player.device;
}

/** Stops the cell meanwhile, so that its frames are not in the timings. */
export async function whilePaused<Result>(
  { host, screen }: LiveCell,
  task: () => Promise<Result>,
): Promise<Result> {
  const { paused } = host;
  host.paused = true;
  try {
    await screen?.idle();
    return await task();
  } finally {
    host.paused = paused;
  }
}

/** Up to `most`. The reader's own choice stands, and so does the cell's for a software adapter. */
export async function fittingCount(live: LiveCell, device: GPUDevice, most: number): Promise<number> {
  if ('bodies' in live.chosenInputs || isSoftware(device)) return live.inputs.bodies as number;
  const time = (count: number): Promise<number> => stepMs(device, TILED, live.files, count, 10);
  return affordableCount(time, { least: FEWEST_BODIES, most, budgetMs: STEP_BUDGET_MS });
}
