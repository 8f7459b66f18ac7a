import { lobeQuery, lobeRadius } from '../../../src/light/lobe';
import { direction, radians, steps } from '../../../src/light/vectors';
import { pathOf } from '../plot';
import { lightControl, roughnessControl, type View } from '../view';

export const POLAR = { width: 440, height: 260, x: 220, y: 236, radius: 190 };

const ANGLES = steps(radians(-89.5), radians(89.5), 359);

function at(angle: number, radius: number): [number, number] {
  return [
    POLAR.x + POLAR.radius * radius * Math.sin(angle),
    POLAR.y - POLAR.radius * radius * Math.cos(angle),
  ];
}

export default {
  controls: [
    lightControl(45),
    roughnessControl(0.35),
    { name: 'metalness', label: 'Metalness', min: 0, max: 1, step: 0.01, value: 0.3 },
    { name: 'turn', label: 'Turn', min: -180, max: 180, step: 1, unit: '°', value: 25 },
  ],
  async draw(values, evaluate) {
    const terms = await evaluate(ANGLES.map((angle) => lobeQuery(values, direction(angle))));
    const outline = (heights: number[]): string =>
      pathOf([at(0, 0), ...heights.map((value, index) => at(ANGLES[index], lobeRadius(value))), at(0, 0)]);
    const rings = [0.1, 1, 10].map((value) => {
      const radius = lobeRadius(value);
      const [x, y] = at(-Math.PI / 2, radius);
      return `<path class="grid" d="${pathOf(steps(-Math.PI / 2, Math.PI / 2, 49).map((angle) => at(angle, radius)))}"/>
        <text x="${x}" y="${y + 16}" text-anchor="middle">${value}</text>`;
    });
    const light = radians(values.light);
    const [x, y] = at(-light, 1.04);
    return `
      <svg viewBox="0 0 ${POLAR.width} ${POLAR.height}" class="draggable" role="img" aria-label="A polar plot of the BRDF: a round diffuse base, and a specular lobe opposite the light.">
        ${rings.join('')}
        <path data-hue="specular" class="curve area" d="${outline(terms.map(({ brdf }) => brdf[0]))}"/>
        <path data-hue="diffuse" class="curve area opaque" d="${outline(terms.map(({ brdf, specular }) => brdf[0] - specular[0]))}"/>
        <path class="guide" d="${pathOf([at(light, 1.04), at(0, 0)])}"/>
        <path class="ray" d="${pathOf([at(-Math.PI / 2, 1.1), at(Math.PI / 2, 1.1)])}"/>
        <g data-hue="n"><path class="ray" d="${pathOf([at(0, 0), at(0, 1.04)])}"/><text class="name" x="${POLAR.x + 7}" y="${at(0, 1)[1]}">n</text></g>
        <g data-hue="l"><path class="curve" d="${pathOf([[x, y], at(0, 0)])}"/><circle class="solid" cx="${x}" cy="${y}" r="13"/><text class="handle" x="${x}" y="${y + 4.5}" text-anchor="middle">l</text></g>
      </svg>
      <ul class="legend">
        <li data-hue="diffuse">Diffuse</li>
        <li data-hue="specular">With specular</li>
        <li class="dashed">Mirror direction</li>
      </ul>`;
  },
} satisfies View;
