import { Readouts } from '../../../../components/instrument/readings';
import { Label, pathOf, Trace } from '../../../../components/instrument/shapes';
import type { View } from '../../../../components/instrument/view';
import { AboveSurface, towards } from '../../cook-torrance/figures/parts/directions';
import { meanLight, raysOf, type Ray } from './parts/sky';

const [ROUGHNESS, SKY, READ] = [0.55, 158, 147];
const [DIM, WINDOW] = [0.1, { from: 22, to: 28, light: 10 }];

const arc = (from: number, to: number, radius: number): string =>
  `${pathOf([towards(from, radius)])}A${radius} ${radius} 0 0 1 ${pathOf([towards(to, radius)]).slice(1)}`;

const estimate = (rays: Ray[]): number =>
  rays.reduce((sum, { from, to }) => sum + meanLight(DIM, [WINDOW], from, to), 0) / rays.length;

const EXACT = estimate(raysOf(ROUGHNESS, 1024));

export default {
  controls: [
    {
      name: 'count',
      label: 'Rays',
      min: 4,
      max: 24,
      step: 1,
      steps: true,
      hue: 'specular',
      value: 10,
    },
    {
      name: 'wide',
      label: 'Each reads',
      options: ['A point', 'A wide texel'],
      value: 0,
    },
  ],
  draw({ count, wide }) {
    const rays = raysOf(ROUGHNESS, count).map((ray) =>
      wide ? ray : { ...ray, from: ray.angle - 1e-3, to: ray.angle + 1e-3 },
    );
    return (
      <>
        <AboveSurface
          depth={10}
          description="Rays fan out from a surface to a dim sky with one small, bright window. They are closest together around the mirror direction."
        >
          <path class="guide" d={arc(-90, 90, SKY)} />
          <g data-hue="l">
            <path class="stop" style={{ strokeLinecap: 'butt' }} d={arc(WINDOW.from, WINDOW.to, SKY)} />
            <Label at={towards(WINDOW.to + 2, SKY + 9)} anchor="start" look="name">
              Window
            </Label>
          </g>
          {rays.map(({ angle, from, to }) => {
            const [tip, hits] = [towards(angle, READ), from < WINDOW.to && to > WINDOW.from];
            return (
              <g data-hue={hits ? 'l' : 'specular'}>
                <Trace look={hits ? 'curve' : 'ray faint'} points={[towards(0, 0), tip]} />
                <path
                  class="curve broad"
                  style={wide ? { strokeLinecap: 'butt' } : {}}
                  d={wide ? arc(from + 0.4, to - 0.4, READ) : pathOf([tip, tip])}
                />
              </g>
            );
          })}
        </AboveSurface>
        <div class="diagram">
          <Readouts
            of={[
              {
                name: 'The rays’ average',
                value: estimate(rays).toFixed(2),
                hue: 'specular',
              },
              { name: 'The right answer', value: EXACT.toFixed(2) },
            ]}
          />
        </div>
      </>
    );
  },
} satisfies View;
