// The book's materials, painted by formula. Colours are linear.
import type { Material } from '../reference';
import { lerp, mix, normalize, scale, smoothstep, type Vector } from '../vectors';
import { paintImage, plainImage, type Image } from './images';
import { clouds, hash, noise, patchwork } from './noise';

export const MAP_NAMES = ['albedo', 'metalness', 'roughness', 'occlusion', 'normal'] as const;
export type MapName = (typeof MAP_NAMES)[number];
/** Square, with sides that are powers of two. */
export type Maps = Record<MapName, Image>;

interface Texel extends Material {
  occlusion: number;
  /** In widths of the texture. */
  height: number;
}

export const GOLD: Vector = [1, 0.71, 0.29];
const COPPER: Vector = [0.95, 0.5, 0.32];

const grey = (value: number): Vector => [value, value, value];

export function plainMaps({ albedo, metalness, roughness }: Material): Maps {
  return {
    albedo: plainImage(albedo),
    metalness: plainImage(grey(metalness)),
    roughness: plainImage(grey(roughness)),
    occlusion: plainImage(grey(1)),
    normal: plainImage([0.5, 0.5, 1]),
  };
}

function paintMaps(side: number, paint: (u: number, v: number) => Texel): Maps {
  const [metalness, roughness, occlusion, heights] = [0, 1, 2, 3].map(() => new Float32Array(side * side));
  const albedo = paintImage(side, side, (u, v, index) => {
    const texel = paint(u, v);
    metalness[index] = texel.metalness;
    roughness[index] = texel.roughness;
    occlusion[index] = texel.occlusion;
    heights[index] = texel.height;
    return texel.albedo;
  });
  const heightAt = (x: number, y: number): number => heights[(y & (side - 1)) * side + (x & (side - 1))];
  const normal = paintImage(side, side, (_u, _v, index) => {
    const x = index % side;
    const y = (index - x) / side;
    const n = normalize([
      heightAt(x - 1, y) - heightAt(x + 1, y),
      heightAt(x, y + 1) - heightAt(x, y - 1),
      2 / side,
    ]);
    return [0.5 + n[0] / 2, 0.5 + n[1] / 2, 0.5 + n[2] / 2];
  });
  const asImage = (values: Float32Array): Image =>
    paintImage(side, side, (_u, _v, index) => grey(values[index]));
  return {
    albedo,
    metalness: asImage(metalness),
    roughness: asImage(roughness),
    occlusion: asImage(occlusion),
    normal,
  };
}

/** A blue glaze, broken and mended with seams of gold. */
export function kintsugi(side: number): Maps {
  const shards = patchwork(3, 11);
  return paintMaps(side, (u, v) => {
    const [warpU, warpV] = [clouds(u, v, 6, 1), clouds(u, v, 6, 2)];
    const { border, shade } = shards(u + 0.07 * warpU, v + 0.07 * warpV);
    const fromSeam = border / (0.006 + 0.022 * noise(u, v, 9, 3));
    const seam = smoothstep(1.15, 0.85, fromSeam);
    const depth = smoothstep(0.25, 0.9, 0.7 * warpU + 0.1 * noise(u, v, 64, 4) + 0.3 * shade);
    return {
      albedo: mix(mix([0.003, 0.008, 0.05], [0.008, 0.045, 0.19], depth), GOLD, seam),
      metalness: seam,
      roughness: lerp(0.1 + 0.08 * warpV, 0.36, seam),
      occlusion: 1 - 0.5 * smoothstep(2.5, 1, fromSeam) * (1 - seam),
      height: 0.0022 * smoothstep(1.5, 0, fromSeam) + 0.0016 * noise(u, v, 12, 5),
    };
  });
}

/** Glazed tiles that overlap like a fish's scales, with brass rims and a shadow under each. */
export function scales(side: number): Maps {
  const COLUMNS = 4;
  const RADIUS = 0.56;
  return paintMaps(side, (u, v) => {
    // Rows are half a tile apart, and each lies over the next.
    let row = Math.floor(2 * COLUMNS * v) - 1;
    let column: number, distance: number, drop: number;
    let gap = Infinity;
    for (; ; row++) {
      column = Math.round(COLUMNS * u - row / 2);
      drop = COLUMNS * v - row / 2;
      const aside = COLUMNS * u - row / 2 - column;
      distance = Math.sqrt(aside * aside + drop * drop);
      if (distance < RADIUS) break;
      gap = Math.min(gap, distance - RADIUS);
    }
    const shade = hash((2 * column + row + 2 * COLUMNS) % (2 * COLUMNS), row, 2 * COLUMNS, 7);
    const rim = smoothstep(RADIUS - 0.07, RADIUS - 0.05, distance);
    const glaze = mix([0.004, 0.07, 0.075], [0.05, 0.33, 0.25], 0.75 * shade + 0.25 * noise(u, v, 24, 8));
    return {
      albedo: mix(glaze, [0.91, 0.72, 0.4], rim),
      metalness: rim,
      roughness: lerp(0.16 + 0.14 * shade, 0.4, rim),
      occlusion: lerp(0.08, 1, smoothstep(0, 0.34, gap)),
      height:
        (0.02 + 0.014 * drop - 0.02 * distance ** 2) * smoothstep(RADIUS + 0.08, RADIUS - 0.1, distance),
    };
  });
}

/** Copper, dented all over by a round hammer. */
export function hammered(side: number): Maps {
  const dents = patchwork(9, 5);
  return paintMaps(side, (u, v) => {
    const { centre, shade } = dents(u, v);
    return {
      albedo: scale(COPPER, 0.92 + 0.08 * shade),
      metalness: 1,
      roughness: 0.17 + 0.08 * shade,
      occlusion: 1,
      height: 0.019 * centre ** 2,
    };
  });
}

/** Dark honed stone. */
export function slate(side: number): Maps {
  return paintMaps(side, (u, v) => {
    const cloud = clouds(u, v, 5, 9);
    const grain = noise(u, v, 64, 10);
    return {
      albedo: scale([0.085, 0.072, 0.064], 0.75 + 0.35 * cloud + 0.15 * grain),
      metalness: 0,
      roughness: 0.42 + 0.14 * cloud,
      occlusion: 1,
      height: 0.0004 * grain,
    };
  });
}
