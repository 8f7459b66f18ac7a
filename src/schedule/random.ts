const MODULUS = 0x7fffffff;

/** Numbers between 0 and 1 from the Park and Miller generator: the same on every machine. */
export function seeded(seed: number): () => number {
  // The generator stays at zero for ever.
  let state = seed % MODULUS || 1;
  return () => (state = (state * 48271) % MODULUS) / MODULUS;
}
