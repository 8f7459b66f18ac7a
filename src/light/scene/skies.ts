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

/** A dim hall with three tall windows, a cool strip of light opposite, and a warm one to the side. */
export function hall(width: number): Sky {
  const panorama = paintPanorama(width, (longitude, elevation) => {
    const facing = 0.5 + 0.5 * Math.cos(longitude);
    const wall = mix([0.035, 0.055, 0.08], [0.2, 0.15, 0.11], facing ** 2);
    const room = mix(wall, [0.3, 0.3, 0.33], smoothstep(0.35, 1.3, elevation));
    const floor = mix([0.09, 0.075, 0.06], [0.2, 0.16, 0.12], facing);
    let light = mix(room, floor, smoothstep(-0.2, -0.6, elevation));
    const windows = archedWindow(longitude, elevation) + archedWindow(Math.abs(longitude) - 0.47, elevation);
    light = add(light, scale(mix([9, 7.4, 5.4], [6, 7, 9], smoothstep(0.1, 0.8, elevation)), windows));
    light = add(
      light,
      scale([3.6, 5.4, 8], within(longitude - 2.95, 0.09, 0.04) * within(elevation - 0.55, 0.35, 0.06)),
    );
    return add(
      light,
      scale([2.4, 1.5, 0.8], within(longitude + 2.05, 0.22, 0.15) * within(elevation - 0.35, 0.2, 0.15)),
    );
  });
  return { panorama, sunColor: [2.6, 2.2, 1.7], sunHeight: 0.7 };
}

/** Open country, with the sun low under a few clouds. */
export function evening(width: number): Sky {
  const panorama = paintPanorama(width, (longitude, elevation, u) => {
    const facing = 0.5 + 0.5 * Math.cos(longitude);
    const horizon = mix([0.5, 0.36, 0.42], [3.4, 1.5, 0.45], facing ** 4);
    const zenith = mix([0.07, 0.15, 0.42], [0.2, 0.36, 0.7], facing);
    const clear = mix(zenith, horizon, Math.exp(-4 * Math.max(elevation, 0)));
    const cover =
      smoothstep(0.52, 0.8, clouds(u, Math.abs(elevation), 14, 3)) * within(elevation - 0.45, 0.3, 0.12);
    const glow = Math.exp(-14 * (longitude ** 2 + (elevation - 0.3) ** 2));
    const sky = add(mix(clear, scale(horizon, 1.8), cover), scale([7, 4.2, 1.8], glow));
    const ridge = 0.02 + 0.07 * noise(u, 0, 11, 1) + 0.025 * noise(u, 0, 37, 2);
    const land = mix(scale(horizon, 0.22), [0.075, 0.055, 0.05], smoothstep(0.08, -0.25, elevation));
    return mix(land, sky, smoothstep(-0.008, 0.008, elevation - ridge));
  });
  return { panorama, sunColor: [4.4, 2.9, 1.6], sunHeight: 0.38 };
}
