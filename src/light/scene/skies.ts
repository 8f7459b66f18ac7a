// The light that arrives from every direction. Longitude 0, in the middle of a panorama, is +z and faces the sun.
import { add, mix, scale, smoothstep, type Vector } from '../vectors';
import { paintImage, type Image } from './images';
import { clouds, noise } from './noise';

export interface Sky {
  panorama: Image;
  /** The sun is a light of its own, and is not painted in the panorama. */
  sunColor: Vector;
  /** The tangent of its elevation. */
  sunHeight: number;
}

function paintPanorama(
  width: number,
  paint: (longitude: number, elevation: number, u: number) => Vector,
): Image {
  return paintImage(width, width / 2, (u, v) => paint(2 * Math.PI * (u - 0.5), Math.PI * (0.5 - v), u));
}

/** 1 within `reach` of zero, and 0 a little way beyond. */
function within(x: number, reach: number, edge = 0.012): number {
  return smoothstep(reach + edge, reach - edge, Math.abs(x));
}

/** An arched window with glazing bars. */
function archedWindow(x: number, y: number): number {
  const HALF_WIDTH = 0.17;
  const SPRING = 0.68;
  if (Math.abs(x) > 2 * HALF_WIDTH) return 0;
  const opening = within(Math.hypot(x, Math.max(y - SPRING, 0)), HALF_WIDTH) * smoothstep(0.13, 0.15, y);
  const bars = Math.max(within(x, 0.008), within(y - SPRING, 0.008), within(y - 0.41, 0.008));
  return opening * (1 - bars);
}

/** A dim hall: three tall windows, a strip of cool light opposite, a lit doorway, and a ring of lamps. */
export function hall(width: number): Sky {
  const panorama = paintPanorama(width, (longitude, elevation) => {
    const facing = 0.5 + 0.5 * Math.cos(longitude);
    const pillar = within(Math.sin(6 * longitude), 0.35, 0.1) * smoothstep(0.1, 0.2, elevation);
    const wall = scale(mix([0.012, 0.02, 0.032], [0.2, 0.14, 0.09], facing ** 3), 1 + 2 * pillar);
    const room = mix(wall, [0.42, 0.38, 0.36], smoothstep(0.6, 1.3, elevation));
    const floor = mix([0.1, 0.08, 0.065], [0.26, 0.19, 0.13], facing);
    const daylight = mix([13, 10.5, 7.5], [9, 10, 12], smoothstep(0.1, 0.8, elevation));
    const lights: [color: Vector, share: number][] = [
      [daylight, archedWindow(longitude, elevation) + archedWindow(Math.abs(longitude) - 0.47, elevation)],
      [[5, 7, 10], within(longitude - 2.85, 0.08, 0.03) * within(elevation - 0.6, 0.32, 0.05)],
      [[2.6, 1.6, 0.8], archedWindow(longitude + 2.2, elevation + 0.1)],
      [[16, 11, 6], within(Math.hypot(Math.sin(5 * longitude) / 10, elevation - 1.08), 0.022)],
      [[0.035, 0.07, 0.095], Math.exp(-14 * ((longitude - 2) ** 2 + elevation ** 2))],
    ];
    const unlit = mix(room, floor, smoothstep(-0.22, -0.5, elevation));
    return lights.reduce((sum, [color, share]) => (share > 0 ? add(sum, scale(color, share)) : sum), unlit);
  });
  return { panorama, sunColor: [2.8, 2.3, 1.7], sunHeight: 0.7 };
}

function cloudCover(u: number, elevation: number): number {
  return smoothstep(0.52, 0.8, clouds(u, Math.abs(elevation), 14, 3)) * within(elevation - 0.45, 0.3, 0.12);
}

function aboveHills(u: number, elevation: number): number {
  const ridge = 0.02 + 0.07 * noise(u, 0, 11, 1) + 0.025 * noise(u, 0, 37, 2);
  return smoothstep(-0.008, 0.008, elevation - ridge);
}

/** Open country, with the sun low under a few clouds. */
export function evening(width: number): Sky {
  const panorama = paintPanorama(width, (longitude, elevation, u) => {
    const facing = 0.5 + 0.5 * Math.cos(longitude);
    const horizon = mix([0.5, 0.36, 0.42], [3.4, 1.5, 0.45], facing ** 4);
    const zenith = mix([0.07, 0.15, 0.42], [0.2, 0.36, 0.7], facing);
    const clear = mix(zenith, horizon, Math.exp(-4 * Math.max(elevation, 0)));
    const glow = Math.exp(-14 * (longitude ** 2 + (elevation - 0.3) ** 2));
    const sky = add(mix(clear, scale(horizon, 1.8), cloudCover(u, elevation)), scale([7, 4.2, 1.8], glow));
    const land = mix(scale(horizon, 0.22), [0.075, 0.055, 0.05], smoothstep(0.08, -0.25, elevation));
    return mix(land, sky, aboveHills(u, elevation));
  });
  return { panorama, sunColor: [4.4, 2.9, 1.6], sunHeight: 0.38 };
}

/** A dull sky with no bright spot, so that every highlight is the sun's. */
export function plainSky(width: number): Sky {
  const panorama = paintPanorama(width, (_, elevation, u) => {
    const clear = mix([0.15, 0.2, 0.28], [0.03, 0.07, 0.18], smoothstep(0, 0.8, elevation));
    const sky = mix(clear, [0.2, 0.2, 0.22], cloudCover(u, elevation));
    const land = mix([0.02, 0.028, 0.04], [0.3, 0.22, 0.15], smoothstep(-0.15, -1.1, elevation));
    return mix(land, sky, aboveHills(u, elevation));
  });
  return { panorama, sunColor: [5, 4.4, 3.6], sunHeight: 0.5 };
}
