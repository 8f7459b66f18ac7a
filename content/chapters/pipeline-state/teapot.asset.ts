import { TeapotGeometry } from 'three/addons/geometries/TeapotGeometry.js';
import { meshOf, type Mesh } from '../../assets/meshes.asset';

/** Newell's teapot, standing on y = 0, with its spout along x. */
export default function teapot(): Mesh {
  const halfHeight = 0.7;
  return meshOf(new TeapotGeometry(halfHeight, 8).translate(0, halfHeight, 0));
}
