// Virtual milliseconds. They come from here and never from the adapter, so every machine gives one timeline.

export const CPU_COST = {
  record: 0.012,
  call: 0.002,
  reset: 0.02,
  submit: 0.05,
  present: 0.1,
  byte: 1e-7,
};

export const GPU_COST = {
  record: 0.001,
  submission: 0.02,
  signal: 0.002,
  barrier: 0.01,
  clear: 0.05,
  present: 0.02,
};

export const REFRESH_INTERVAL = 1000 / 60;

export function drawCost(vertices: number, geometryShader: boolean): number {
  return Math.min(0.068 + vertices * (geometryShader ? 4e-4 : 2e-5), 16);
}

/** One row of groups is priced as a simulation, and a grid as a pass over an image. */
export function dispatchCost(threads: number, grid: boolean): number {
  return Math.min(grid ? 0.05 + threads * 1e-5 : 0.08 * Math.sqrt(threads), 24);
}

export function copyCost(bytes: number): number {
  return 0.02 + bytes * 5e-8;
}
