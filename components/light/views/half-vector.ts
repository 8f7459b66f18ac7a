import { aboveSurface, arrow, towards } from '../directions';
import { pathOf } from '../plot';
import { lightControl, type View } from '../view';

export default {
  controls: [
    lightControl(20),
    { name: 'viewer', label: 'Viewer', min: 0, max: 85, step: 1, unit: '°', hue: 'v', value: 70 },
  ],
  draw({ light, viewer }) {
    const tilt = (viewer - light) / 2;
    const drawing = aboveSurface(
      'A small mirror, tilted so that its normal h lies halfway between the light and the viewer.',
      `<path data-hue="h" class="curve broad" d="${pathOf([towards(tilt - 90, 32), towards(tilt + 90, 32)])}"/>
      ${arrow('n', 0, 140)}${arrow('l', -light, 120)}${arrow('v', viewer, 120)}${arrow('h', tilt, 96)}`,
    );
    return `${drawing}
      <ul class="legend"><li data-hue="h">The facet, tilted by ${Math.abs(tilt).toFixed(1)}°</li></ul>`;
  },
} satisfies View;
