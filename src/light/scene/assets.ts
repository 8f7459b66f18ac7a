// Models and skies in the flat form that a sync program's `asset(name)` returns.
import type { Asset } from '../../sandbox/protocol';
import { packBytes, packHalves } from './images';
import { MAP_NAMES, type Maps } from './materials';
import type { Mesh } from './meshes';
import type { Sky } from './skies';

export interface Part {
  mesh: Mesh;
  maps: Maps;
}

/** Part 0 is `vertices0`, `indices0`, `colors0` if it has any, and for each map such as `albedo0` its side, `albedoSide0`. */
export function modelAsset(parts: Part[]): Asset {
  const fields = parts.flatMap(({ mesh, maps }, part) => [
    [`vertices${part}`, mesh.vertices],
    [`indices${part}`, mesh.indices],
    ...(mesh.colors ? [[`colors${part}`, mesh.colors]] : []),
    ...MAP_NAMES.flatMap((name) => [
      [`${name}${part}`, packBytes(maps[name], name === 'albedo')],
      [`${name}Side${part}`, maps[name].width],
    ]),
  ]);
  return { parts: parts.length, ...Object.fromEntries(fields) };
}

export function skyAsset({ panorama, sunColor, sunHeight }: Sky): Asset {
  const { width, height } = panorama;
  return { width, height, texels: packHalves(panorama), sunColor: Float32Array.from(sunColor), sunHeight };
}
