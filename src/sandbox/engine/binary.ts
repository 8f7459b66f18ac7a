const FILE = '@jitl/quickjs-wasmfile-release-sync/wasm';

/** QuickJS as WebAssembly: a file of its package under Node, and one of the site's in a browser. */
export async function readBinary(): Promise<Uint8Array> {
  if (import.meta.env.SSR) {
    const [{ createRequire }, { readFile }] = await Promise.all([
      import('node:module'),
      import('node:fs/promises'),
    ]);
    return readFile(createRequire(import.meta.url).resolve(FILE));
  }
  const url = new URL('@jitl/quickjs-wasmfile-release-sync/wasm', import.meta.url);
  return new Uint8Array(await (await fetch(url)).arrayBuffer());
}
