// The lobe in three dimensions, beside its polar plot, and the dragging of both.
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
import { lobeDirections, lobeQuery, lobeRadius } from '../../src/light/lobe';
import type { Evaluate } from '../../src/light/reference';
import { clamp, radians } from '../../src/light/vectors';
import { onThemeChange, resolveColor } from '../chrome/theme';
import type { Values } from './view';
import { POLAR } from './views/lobe';

const [SPOKES, RINGS] = [65, 40];
const DISTANCE = 4.2;

/** Moves a slider as the pointer drags over `area`, so that the keyboard has the same control. */
function dragSlider(
  area: HTMLElement,
  slider: HTMLInputElement,
  valueAt: (event: PointerEvent) => number,
): void {
  area.addEventListener('pointerdown', ({ pointerId }) => area.setPointerCapture(pointerId));
  area.addEventListener('pointermove', (event) => {
    if (!area.hasPointerCapture(event.pointerId)) return;
    slider.valueAsNumber = valueAt(event);
    slider.dispatchEvent(new Event('input', { bubbles: true }));
  });
}

function allowDragging(host: HTMLElement, canvas: HTMLCanvasElement): void {
  const [light, turn] = ['light', 'turn'].map((name) =>
    host.querySelector<HTMLInputElement>(`[name=${name}]`)!,
  );
  const plot = host.querySelector<HTMLElement>('.drawing')!;
  dragSlider(canvas, turn, ({ movementX }) => turn.valueAsNumber + movementX);
  dragSlider(plot, light, ({ clientX, clientY }) => {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(
      plot.querySelector('svg')!.getScreenCTM()!.inverse(),
    );
    return Math.atan2(POLAR.x - x, POLAR.y - y) / radians(1);
  });
}

/** A line from the origin along y, with a ball on its end. */
function pointer(material: MeshBasicMaterial, ball: number): Group {
  const shaft = new CylinderGeometry(0.006, 0.006, 1.04).translate(0, 0.52, 0);
  const end = new SphereGeometry(ball).translate(0, 1.04, 0);
  return new Group().add(new Mesh(shaft, material), new Mesh(end, material));
}

export default function mountSolid(host: HTMLElement): (values: Values, evaluate: Evaluate) => Promise<void> {
  const canvas = host.querySelector('canvas')!;
  allowDragging(host, canvas);
  const renderer = new WebGLRenderer({ canvas, antialias: true, alpha: true });
  const camera = new PerspectiveCamera(22, POLAR.width / POLAR.height);
  const geometry = new PlaneGeometry(1, 1, SPOKES - 1, RINGS - 1);
  const colors = new BufferAttribute(new Float32Array(3 * SPOKES * RINGS), 3);
  const lobe = new Mesh(
    geometry.setAttribute('color', colors),
    new MeshStandardMaterial({ vertexColors: true, roughness: 0.45, side: DoubleSide }),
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
    const colorOf = (token: string): Color => new Color(resolveColor(host, token));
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

  return async (values, evaluate) => {
    const directions = lobeDirections(values.light, SPOKES, RINGS);
    const terms = await evaluate(directions.map((v) => lobeQuery(values, v)));
    directions.forEach(([x, y, z], index) => {
      const radius = lobeRadius(terms[index].brdf[0]) || 0;
      geometry.attributes.position.setXYZ(index, radius * x, radius * z, -radius * y);
    });
    specularShares = terms.map(({ brdf, specular }) => clamp(specular[0] / brdf[0] || 0));
    geometry.attributes.position.needsUpdate = true;
    geometry.computeVertexNormals();
    toLight.rotation.z = radians(values.light);
    camera.position.setFromSphericalCoords(DISTANCE, radians(70), -radians(values.turn));
    camera.lookAt(0, 0.32, 0);
    sun.position.setFromSphericalCoords(1, radians(40), -radians(values.turn + 35));
    paint();
  };
}
