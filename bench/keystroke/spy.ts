// Runs in the page, before its scripts. It sees when an edited shader is first drawn, and can repeat that draw.

interface Spy {
  /** Watches for a fragment shader whose WGSL holds this number. */
  awaitShader(mark: string): void;
  /** From the last key press until the GPU has finished the first frame with that shader. */
  msToPixels(): Promise<number>;
  /** Builds that shader with another number, so that no cache helps, and draws its pass and nothing else. */
  msForBrowserAlone(): Promise<number>;
}

export type SpiedWindow = Window & { spy?: Spy };

export function spyOnWebGpu(): void {
  type Call = [method: string, args: unknown[]];
  type Methods = Record<string, (...args: unknown[]) => unknown>;
  interface Pass {
    descriptor: GPURenderPassDescriptor;
    calls: Call[];
  }

  function after<Args extends unknown[]>(
    { prototype }: { prototype: object },
    name: string,
    listener: (self: object, result: unknown, ...args: Args) => void,
  ): void {
    const original = (prototype as Methods)[name];
    (prototype as Methods)[name] = function (...args) {
      const result = original.apply(this, args);
      listener(this, result, ...(args as Args));
      return result;
    };
  }

  const codes = new WeakMap<object, string>();
  const passes = new WeakMap<object, Pass>();
  let mark = 'none';
  let pressedAt = 0;
  let built: { device: GPUDevice; descriptor: GPURenderPipelineDescriptor; pipeline: unknown } | undefined;
  let drawn: Pass | undefined;
  let done: ((ms: Promise<number>) => void) | undefined;
  let pixels: Promise<number>;

  addEventListener('keydown', ({ timeStamp }) => (pressedAt = timeStamp), true);
  after(GPUDevice, 'createShaderModule', (_, module, { code }: GPUShaderModuleDescriptor) =>
    codes.set(module as object, code),
  );
  after(
    GPUDevice,
    'createRenderPipelineAsync',
    async (device, pending, descriptor: GPURenderPipelineDescriptor) => {
      if (descriptor.fragment && codes.get(descriptor.fragment.module)!.includes(mark))
        built = { device: device as GPUDevice, descriptor, pipeline: await pending };
    },
  );
  after(GPUCommandEncoder, 'beginRenderPass', (_, encoder, descriptor: GPURenderPassDescriptor) =>
    passes.set(encoder as object, { descriptor, calls: [] }),
  );
  for (const name of Object.keys(GPURenderPassEncoder.prototype).filter((name) => /^(set|draw)/.test(name))) {
    after(GPURenderPassEncoder, name, (encoder, _, ...args) => {
      passes.get(encoder)!.calls.push([name, args]);
      if (name === 'setPipeline' && args[0] === built?.pipeline) drawn ??= passes.get(encoder);
    });
  }
  // A picture is new once it is on its way to the canvas, which may be some submissions after it was drawn.
  let presenting = false;
  after(GPUCanvasContext, 'getCurrentTexture', () => (presenting = drawn !== undefined));
  after(GPUQueue, 'submit', (queue) => {
    if (!presenting) return;
    done?.((queue as GPUQueue).onSubmittedWorkDone().then(() => performance.now() - pressedAt));
    done = undefined;
  });

  (window as SpiedWindow).spy = {
    awaitShader(wanted) {
      [mark, built, drawn, presenting] = [wanted, undefined, undefined, false];
      pixels = new Promise((resolve) => (done = resolve));
    },
    msToPixels: () => pixels,
    async msForBrowserAlone() {
      const { device, descriptor, pipeline: ours } = built!;
      const code = codes.get(descriptor.fragment!.module)!.replaceAll(mark, `${Number(mark) + 100}`);
      const start = performance.now();
      const fragment = { ...descriptor.fragment!, module: device.createShaderModule({ code }) };
      const pipeline = await device.createRenderPipelineAsync({ ...descriptor, fragment });
      const commands = device.createCommandEncoder();
      const pass = commands.beginRenderPass(drawn!.descriptor);
      for (const [name, args] of [...drawn!.calls])
        (pass as unknown as Methods)[name](...args.map((arg) => (arg === ours ? pipeline : arg)));
      pass.end();
      device.queue.submit([commands.finish()]);
      await device.queue.onSubmittedWorkDone();
      return performance.now() - start;
    },
  };
}
