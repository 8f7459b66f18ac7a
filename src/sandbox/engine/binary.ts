const node = import.meta.env.SSR && (await Promise.all([import('node:module'), import('node:fs/promises')]));

/** QuickJS as WebAssembly: a file of its package under Node, and one of the site's in a browser. */
export async function readBinary(): Promise<Uint8Array> {
  if (node) {
    const [{ createRequire }, { readFile }] = node;
    return readFile(createRequire(import.meta.url).resolve('@jitl/quickjs-wasmfile-release-sync/wasm'));
  }
  const url = new URL('@jitl/quickjs-wasmfile-release-sync/wasm', import.meta.url);
  return new Uint8Array(await (await fetch(url)).arrayBuffer());
}
