// What the renderer draws, and the readers of the files that can replace it.
import { modelAsset, skyAsset, type Part } from '../../../src/light/scene/assets';
import * as materials from '../../../src/light/scene/materials';
import { ground, sphere, vase } from '../../../src/light/scene/meshes';
import * as skies from '../../../src/light/scene/skies';
import type { Vector } from '../../../src/light/vectors';
import type { Asset } from '../../../src/sandbox/protocol';

const SEGMENTS = 48;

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
export const plainSky = once(() => skyAsset(skies.plainSky(512)));
export const evening = once(() => skyAsset(skies.evening(512)));

const plain = (
  albedo: Vector,
  metalness: number,
  roughness: number,
): materials.Maps => materials.plainMaps({ albedo, metalness, roughness });
const LACQUER: Vector = [0.27, 0.007, 0.005];
const steelBall = (): Part => ({
  mesh: sphere(32),
  maps: plain([0.9, 0.9, 0.92], 1, 0),
});

/** The floor, and balls of copper, lacquer and steel. */
export const props = once(() =>
  modelAsset([
    { mesh: ground(12, 2), maps: materials.slate(128) },
    { mesh: sphere(SEGMENTS, 4), maps: materials.hammered(256) },
    { mesh: sphere(32), maps: plain(LACQUER, 0, 0.2) },
    steelBall(),
  ]),
);

/** The same, chosen to show faults: a paler floor, rough gold, and few triangles. */
export const telltaleProps = once(() =>
  modelAsset([
    { mesh: ground(12, 2), maps: plain([0.17, 0.145, 0.125], 0, 0.7) },
    { mesh: sphere(SEGMENTS), maps: plain(materials.GOLD, 1, 0.55) },
    { mesh: sphere(14), maps: plain(LACQUER, 0, 0.16) },
    steelBall(),
  ]),
);

export async function readModel(files: File[]): Promise<Asset> {
  const { readGltf } = await import('../../../src/light/files/gltf');
  const { parts, notice } = await readGltf(files);
  return { ...modelAsset(parts), ...(notice && { notice }) };
}

export async function readBall(files: File[]): Promise<Asset> {
  const { readMaps } = await import('../../../src/light/files/maps');
  return ballOf(await readMaps(files), 2);
}

export async function readSky(files: File[]): Promise<Asset> {
  const { readHdr } = await import('../../../src/light/files/hdr');
  return skyAsset(await readHdr(files));
}
