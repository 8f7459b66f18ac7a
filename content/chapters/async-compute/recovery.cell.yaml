title: Losing the device at frame 120
picture: Two discs of stars that collide, and start again when the device is lost.
program: two-queues.ts
shaders: [n-body/tiled.hlsl, n-body/draw.hlsl]
includes: [n-body/body.hlsl]
assets:
  start: { module: ../../assets/bodies.asset.ts, export: galaxies, args: [10000] }
camera: { eye: [0, 1000, -1100] }
software: { bodies: 1024 }
pictureInputs: { bodies: 4096 }
views: [timeline]
rows: { timeline: 6 }
show: { at: function main, views: [] }
explore: none
edits:
  - find: '    gpu.swapChain.Present('
    replace: "    if (frame === 120 && losses === 0) gpu.device.RemoveDevice();\n    gpu.swapChain.Present("
  - find: |-
      function main(): void {
    replace: |-
      // False if the device was removed before the job could end.
      function survives(gpu: Gpu, job: () => void): boolean {
        try {
          job();
          return true;
        } catch (error) {
          if (gpu.device.GetDeviceRemovedReason() === S_OK) throw error;
          return false;
        }
      }

      function main(): boolean {
  - find: '  const workers = sims.map((sim) => new Thread(simulate, gpu, sim));'
    replace: |2-
        const worker = (sim: Simulation) => survives(gpu, () => simulate(gpu, sim));
        const workers = sims.map((sim) => new Thread(worker, sim));
  - find: "  render(gpu, sims);\n  stop(gpu, sims, workers);"
    replace: "  const finished = survives(gpu, () => render(gpu, sims));\n  stop(gpu, sims, workers);\n  return finished;"
  - find: "\nmain();"
    replace: "\nlet losses = 0;\nwhile (!main()) console.log(`Device lost (${++losses}). Starting again.`);"
pace: 0.5
