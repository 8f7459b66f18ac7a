// The lobe in three dimensions.
import {
  AmbientLight,
  BufferAttribute,
  Color,
  CircleGeometry,
  CylinderGeometry,
  DirectionalLight,
  DoubleSide,
  Group,
  Mesh,
  MeshBasicMaterial,
  MeshStandardMaterial,
  PerspectiveCamera,
  PlaneGeometry,
  PolarGridHelper,
  Scene,
  SphereGeometry,
  WebGLRenderer,
} from 'three';
import { RINGS, SPOKES, type Lobe } from '../../../../../src/light/lobe';
import { radians } from '../../../../../src/light/vectors';
import { onThemeChange, resolveColor } from '../../../../../components/chrome/theme';

export interface Pose {
  lobe: Lobe;
  /** Both in degrees. */
  light: number;
  turn: number;
}

const DISTANCE = 4.2;

/** A line from the origin along y, with a ball on its end. */
function pointer(material: MeshBasicMaterial, ball: number): Group {
  const shaft = new CylinderGeometry(0.006, 0.006, 1.04).translate(0, 0.52, 0);
  const end = new SphereGeometry(ball).translate(0, 1.04, 0);
  return new Group().add(new Mesh(shaft, material), new Mesh(end, material));
}

export function solidOn(canvas: HTMLCanvasElement): (pose: Pose) => void {
  const renderer = new WebGLRenderer({ canvas, antialias: true, alpha: true });
  const camera = new PerspectiveCamera(22, canvas.clientWidth / canvas.clientHeight);
  const geometry = new PlaneGeometry(1, 1, SPOKES - 1, RINGS - 1);
  const colors = new BufferAttribute(new Float32Array(3 * SPOKES * RINGS), 3);
  const lobe = new Mesh(
    geometry.setAttribute('color', colors),
    new MeshStandardMaterial({
      vertexColors: true,
      roughness: 0.45,
      side: DoubleSide,
    }),
  );
  lobe.frustumCulled = false;
  const [floor, normal, lamp] = [0, 1, 2].map(() => new MeshBasicMaterial());
  const toLight = pointer(lamp, 0.055);
  const grid = new PolarGridHelper(1, 12, 4, 96);
  Object.assign(grid.material, { vertexColors: false });
  const sun = new DirectionalLight(0xffffff, 2.6);
  const disc = new Mesh(new CircleGeometry(1, 96).rotateX(-Math.PI / 2).translate(0, -0.004, 0), floor);
  const scene = new Scene().add(
    lobe,
    disc,
    grid,
    pointer(normal, 0.018),
    toLight,
    sun,
    new AmbientLight(0xffffff, 1.1),
  );
  let specularShares: number[] = [];

  function paint(): void {
    if (specularShares.length === 0) return;
    const colorOf = (token: string): Color => new Color(resolveColor(canvas.parentElement!, token));
    floor.color = colorOf('--sunken');
    normal.color = colorOf('--cat-1');
    lamp.color = colorOf('--cat-2');
    Object.assign(grid.material, { color: colorOf('--line') });
    // The tokens are for text, and too dark to be shaded.
    const [diffuse, specular] = ['--cat-5', '--cat-4']
      .map(colorOf)
      .map((color) => color.multiplyScalar(0.8 / Math.max(...color)));
    const blend = new Color();
    specularShares.forEach((share, index) =>
      blend.lerpColors(diffuse, specular, share).toArray(colors.array, 3 * index),
    );
    colors.needsUpdate = true;
    renderer.setDrawingBufferSize(canvas.clientWidth, canvas.clientHeight, devicePixelRatio);
    renderer.render(scene, camera);
  }
  onThemeChange(paint);
  new ResizeObserver(paint).observe(canvas);

  return ({ lobe: { points, shares }, light, turn }) => {
    points.forEach(([x, y, z], index) => geometry.attributes.position.setXYZ(index, x, z, -y));
    specularShares = shares;
    geometry.attributes.position.needsUpdate = true;
    geometry.computeVertexNormals();
    toLight.rotation.z = radians(light);
    camera.position.setFromSphericalCoords(DISTANCE, radians(70), -radians(turn));
    camera.lookAt(0, 0.32, 0);
    sun.position.setFromSphericalCoords(1, radians(40), -radians(turn + 35));
    paint();
  };
}
