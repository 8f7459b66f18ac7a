import { followRay, outlineOf, type Point } from '../../../../src/light/microfacets';
import { radians, steps } from '../../../../src/light/vectors';
import { Outcome } from '../../../../components/instrument/readings';
import { Drawing, pathOf, type Point as Place } from '../../../../components/instrument/shapes';
import type { View } from '../../../../components/instrument/view';
import { roughnessControl } from './parts/controls';
import { arrowPath, WIDTH } from './parts/directions';

const [HEIGHT, LEVEL, FACETS] = [190, 130, 16];
const UNIT = WIDTH / FACETS;

// The surface repeats, so it is drawn again to either side.
const COPIES = [-WIDTH, 0, WIDTH];

const place = ([x, y]: Point): Place => [x * UNIT, LEVEL - y * UNIT];

export default {
  controls: [roughnessControl(1), { name: 'followed', label: 'Follow every bounce', value: 0 }],
  draw({ roughness, followed }) {
    const outline = outlineOf(roughness, FACETS);
    const paths = steps(0.5, FACETS - 0.5, FACETS).map((x) => followRay(outline, x));
    const [direct, trapped] = [
      paths.filter(({ length }) => length === 1),
      paths.filter(({ length }) => length > 1),
    ];
    const exit = (path: (typeof paths)[0]): string => {
      const { hit, out } = path.at(-1)!;
      return arrowPath(Math.atan2(...out) / radians(1), 75, place(hit), 6);
    };
    const inside = trapped.map((path) =>
      pathOf((followed ? path : path.slice(0, 2)).map(({ hit }) => place(hit))),
    );
    const ends = followed
      ? trapped.map(exit)
      : trapped.map(([, { hit }]) => pathOf([place(hit), place(hit)]));
    const sentence =
      trapped.length === 0
        ? `All ${FACETS} rays get out after one bounce.`
        : followed
          ? `All ${FACETS} rays get out. For ${trapped.length} of them, that takes more than one bounce.`
          : `${direct.length} of the ${FACETS} rays get out. G throws away each ray that meets a second facet.`;
    return (
      <>
        <Drawing
          extent={[WIDTH, HEIGHT]}
          class="diagram"
          description={`Rays fall straight down on a rough surface. ${sentence}`}
        >
          <path
            data-hue="l"
            class="ray faint"
            d={paths.map(([{ hit }]) => `${pathOf([place(hit)])}V0`).join('')}
          />
          <path class="ground" d={`${pathOf(outline.map(place))}V${HEIGHT}H0Z`} />
          <path class="ray" d={pathOf(outline.map(place))} />
          {COPIES.map((x) => (
            <g transform={`translate(${x})`}>
              <path data-hue="specular" class="ray" d={direct.map(exit).join('')} />
              <g data-hue="g">
                <path class="curve" d={inside.join('')} />
                <path class={followed ? 'curve' : 'stop'} d={ends.join('')} />
              </g>
            </g>
          ))}
        </Drawing>
        <Outcome text={sentence} tone={followed || trapped.length === 0 ? 'good' : 'fault'} />
      </>
    );
  },
} satisfies View;
