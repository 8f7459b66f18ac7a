const FILE = '@jitl/quickjs-wasmfile-release-sync/wasm';

/** QuickJS as WebAssembly: a file of its package under Node, and one of the site's in a browser. */
export async function readBinary(): Promise<Uint8Array> {
  if (import.meta.env.SSR) {
    const path = process
      .getBuiltinModule('node:module')
      .createRequire(import.meta.url)
      .resolve(FILE);
    return process.getBuiltinModule('node:fs').readFileSync(path);
  }
  const url = new URL('@jitl/quickjs-wasmfile-release-sync/wasm', import.meta.url);
  return new Uint8Array(await (await fetch(url)).arrayBuffer());
}
