/** Rejects if the bytes are damaged or cut short, which gzip's checksum shows. */
export async function gunzip(packed: Blob): Promise<Uint8Array<ArrayBuffer>> {
  const stream = packed.stream().pipeThrough(new DecompressionStream('gzip'));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}
