import variant from '@jitl/quickjs-wasmfile-release-sync';
import { newQuickJSWASMModuleFromVariant, newVariant, type QuickJSWASMModule } from 'quickjs-emscripten-core';

export const MEMORY_LIMIT_MB = 256;
const PAGES_PER_MB = 16;

let engine: Promise<QuickJSWASMModule> | undefined;

/** QuickJS, in a memory that cannot grow past the limit. Its own `setMemoryLimit` does not hold. */
export function loadEngine(): Promise<QuickJSWASMModule> {
  if (!engine) {
    const wasmMemory = new WebAssembly.Memory({
      initial: 16 * PAGES_PER_MB,
      maximum: MEMORY_LIMIT_MB * PAGES_PER_MB,
    });
    engine = newQuickJSWASMModuleFromVariant(newVariant(variant, { wasmMemory }));
  }
  return engine;
}

/** After running out of memory or stack, its state cannot be trusted. */
export function discardEngine(): void {
  engine = undefined;
}
