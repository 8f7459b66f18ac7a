// What the renderer draws, and the readers of the files that can replace it.
import { modelAsset, skyAsset } from '../../../src/light/scene/assets';
import * as materials from '../../../src/light/scene/materials';
import { ground, sphere, vase } from '../../../src/light/scene/meshes';
import * as skies from '../../../src/light/scene/skies';
import type { Asset } from '../../../src/sandbox/protocol';

const SEGMENTS = 64;

/** Several cells of a page show the same things, and painting them takes a while. */
function once(make: () => Asset): () => Asset {
  let made: Asset | undefined;
  return () => (made ??= make());
}

const ballOf = (maps: materials.Maps, repeats: number): Asset =>
  modelAsset([{ mesh: sphere(SEGMENTS, repeats), maps }]);

export const model = once(() =>
  modelAsset([{ mesh: vase(SEGMENTS), maps: materials.kintsugi(512) }]),
);
export const ball = once(() => ballOf(materials.scales(256), 4));
export const hall = once(() => skyAsset(skies.hall(512)));
export const evening = once(() => skyAsset(skies.evening(512)));

/** The floor, and balls of copper, lacquer and steel. */
export function props(lacquerSegments = SEGMENTS): Asset {
  const { hammered, plainMaps, slate } = materials;
  return modelAsset([
    { mesh: ground(12, 2), maps: slate(128) },
    { mesh: sphere(SEGMENTS, 4), maps: hammered(256) },
    {
      mesh: sphere(lacquerSegments),
      maps: plainMaps({
        albedo: [0.27, 0.007, 0.005],
        metalness: 0,
        roughness: 0.2,
      }),
    },
    {
      mesh: sphere(SEGMENTS / 2),
      maps: plainMaps({ albedo: [0.9, 0.9, 0.92], metalness: 1, roughness: 0 }),
    },
  ]);
}

export async function readModel(files: File[]): Promise<Asset> {
  const { readGltf } = await import('../../../src/light/files/gltf');
  return modelAsset(await readGltf(files));
}

export async function readBall(files: File[]): Promise<Asset> {
  const { readMaps } = await import('../../../src/light/files/maps');
  return ballOf(await readMaps(files), 2);
}

export async function readSky(files: File[]): Promise<Asset> {
  const { readHdr } = await import('../../../src/light/files/hdr');
  return skyAsset(await readHdr(files));
}
