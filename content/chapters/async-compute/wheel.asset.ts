const SPOKES = 8;
const FLOATS_PER_BODY = 8;
const [HUB, RIM] = [70, 560];

/** Bodies on straight spokes, from the hub outwards, so that part of a step shows as a break in each spoke. */
export default function wheel(count: number): { bodies: Float32Array } {
  const bodies = new Float32Array(count * FLOATS_PER_BODY);
  for (let index = 0; index < count; index++) {
    const outwards = index / count;
    const radius = HUB + (RIM - HUB) * outwards;
    const angle =
      (2 * Math.PI * index) / SPOKES + (9 * Math.sin(index * index)) / radius;
    bodies.set(
      [radius * Math.cos(angle), radius * Math.sin(angle), 0, 1 - outwards],
      index * FLOATS_PER_BODY,
    );
  }
  return { bodies };
}
