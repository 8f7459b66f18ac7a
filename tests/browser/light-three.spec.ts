// A grid of spheres under one directional light: three's MeshStandardMaterial against the book's BRDF.
import { furnace, WHITE_METAL } from '../../src/light/physics';
import { evaluateReference, f0Of, referenceTerms } from '../../src/light/reference';
import { dot, normalize, UP, type Vector } from '../../src/light/vectors';
import { expect, test } from './support';

const SIDE = 64;
/** The roughness of the last row of three's table, which has 16. */
const LAST_ROW = 15.5 / 16;
const ALBEDO: Vector = [0.9, 0.42, 0.12];
const TO_LIGHT = normalize([-0.6, 0.5, 0.7]);
const GRID = [0, 0.5, 1].flatMap((metalness) =>
  [0.2, 0.4, 0.6, 0.8, 1].map((roughness) => ({ roughness, metalness })),
);

/** Runs in the page. Gives the linear RGBA floats of each sphere, which fills a picture of its own. */
async function renderWithThree({ SIDE, ALBEDO, TO_LIGHT, GRID }) {
  const THREE = await import(`${location.origin}/three/three.module.js`);
  const renderer = new THREE.WebGLRenderer();
  const target = new THREE.WebGLRenderTarget(SIDE, SIDE, { type: THREE.FloatType });
  const camera = new THREE.OrthographicCamera(-1, 1, 1, -1, -2, 2);
  const light = new THREE.DirectionalLight(0xffffff, 1);
  light.position.fromArray(TO_LIGHT);
  const material = new THREE.MeshStandardMaterial({ color: new THREE.Color(...ALBEDO) });
  const scene = new THREE.Scene().add(light, new THREE.Mesh(new THREE.SphereGeometry(1, 128, 64), material));
  renderer.setRenderTarget(target);
  return GRID.map((values) => {
    material.setValues(values);
    renderer.render(scene, camera);
    const pixels = new Float32Array(4 * SIDE * SIDE);
    renderer.readRenderTargetPixels(target, 0, 0, SIDE, SIDE, pixels);
    return [...pixels];
  });
}

function normalAt(x: number, y: number): Vector {
  const [across, up] = [x, y].map((index) => (2 * index + 1) / SIDE - 1);
  return [across, up, Math.sqrt(1 - across ** 2 - up ** 2)];
}

/** What three adds to the roughness: the largest change in the normal across a quad of pixels. */
function threesWidening(x: number, y: number): number {
  const n = normalAt(x, y);
  return Math.max(
    ...[normalAt(x ^ 1, y), normalAt(x, y ^ 1)].flatMap((other) =>
      other.map((value, axis) => Math.abs(value - n[axis])),
    ),
  );
}

test('the BRDF differs from three’s only by compensation and widening', async ({ page }) => {
  await page.route('**/three/*', (route) => {
    const name = route.request().url().split('/').at(-1)!;
    return route.fulfill(
      name.endsWith('.js')
        ? { path: `node_modules/three/build/${name}` }
        : { body: '', contentType: 'text/html' },
    );
  });
  await page.goto('three/blank');
  const pictures = await page.evaluate(renderWithThree, { SIDE, ALBEDO, TO_LIGHT, GRID });

  for (const [index, { roughness, metalness }] of GRID.entries()) {
    const totals = { three: 0, bare: 0, adjusted: 0 };
    for (let pixel = 0; pixel < SIDE * SIDE; pixel++) {
      const [x, y] = [pixel % SIDE, Math.floor(pixel / SIDE)];
      const n = normalAt(x, y);
      if (!(n[2] > 0.35 && dot(n, TO_LIGHT) > 0)) continue;
      const shade = (roughness: number, kept: number) => {
        const { brdf, specular } = referenceTerms({
          albedo: ALBEDO,
          roughness,
          metalness,
          n,
          v: UP,
          l: TO_LIGHT,
        });
        return ALBEDO.map(
          (albedo, channel) =>
            (brdf[channel] + specular[channel] * f0Of(albedo, metalness) * (1 / kept - 1)) * dot(n, TO_LIGHT),
        );
      };
      const widened = Math.min(1, roughness + threesWidening(x, y));
      const place = { roughness: Math.min(widened, LAST_ROW), view: Math.acos(n[2]) };
      const [{ reflected }] = await furnace(evaluateReference, WHITE_METAL, [place], 64);
      const three = pictures[index].slice(4 * pixel, 4 * pixel + 3);
      const distance = (color: number[]) =>
        color.reduce((sum, value, channel) => sum + Math.abs(value - three[channel]), 0);
      totals.three += distance([0, 0, 0]);
      totals.bare += distance(shade(roughness, 1));
      totals.adjusted += distance(shade(widened, reflected));
    }
    const sphere = `roughness ${roughness}, metalness ${metalness}`;
    expect(totals.adjusted / totals.three, sphere).toBeLessThan(0.02);
    if (metalness === 0) expect(totals.bare / totals.three, sphere).toBeLessThan(0.02);
  }
});
