// Measuring the adapter that a cell runs on.
import { isSoftware } from '../../src/gpu/device';
import { TILED } from '../../src/n-body/kernels';
import { affordableCount, stepMs } from '../../src/n-body/race';
import type { LiveCell } from '../cell/live-cell';

/** Of a frame at 60 Hz. The rest is for drawing. */
const STEP_BUDGET_MS = 10;
const FEWEST_BODIES = 1024;

/** Calls `fit` for each device that the cell opens, having dropped what was fitted to the one before. */
export function onEachDevice(live: LiveCell, fit: (device: GPUDevice) => unknown): void {
  live.watch(
    () => live.screen?.device,
    (device) => {
      if (!device) return;
      live.driver.fitted.value = {};
      void fit(device);
    },
  );
}

/** Stops the cell meanwhile, so that its frames are not in the timings. */
export async function whilePaused<Result>(live: LiveCell, task: () => Promise<Result>): Promise<Result> {
  const { paused } = live;
  live.paused = true;
  try {
    await live.screen?.idle();
    return await task();
  } finally {
    live.paused = paused;
  }
}

/** Up to `most`. The reader's own choice stands, and so does the cell's for a software adapter. */
export async function fittingCount(live: LiveCell, device: GPUDevice, most: number): Promise<number> {
  if ('bodies' in live.store.setup.inputs || isSoftware(device)) return live.inputs.bodies as number;
  const time = (count: number): Promise<number> => stepMs(device, TILED, live.files, count, 10);
  return affordableCount(time, { least: FEWEST_BODIES, most, budgetMs: STEP_BUDGET_MS });
}
