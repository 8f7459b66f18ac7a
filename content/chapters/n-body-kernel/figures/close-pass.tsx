import { evenly, Plot } from '../../../../components/instrument/Plot';
import { Outcome } from '../../../../components/instrument/readings';
import { Drawing, Label, Trace, type Point } from '../../../../components/instrument/shapes';
import type { View } from '../../../../components/instrument/view';
import { upTo } from './parts/bodies';
import { flight, pullAt, type Body } from './parts/flight';

const MASS = 200;
const START: Body = { at: [-125, -3], velocity: [10, 0] };
const [ORIGIN_X, ORIGIN_Y] = [140, 62];
const ZOOM = 2.4;
const [FURTHEST, STRONGEST] = [16, 20];

const placed = ([x, y]: Point): Point => [ORIGIN_X + ZOOM * x, ORIGIN_Y + ZOOM * y];
const inView = ([x, y]: Point): boolean => 4 < x && x < 296 && y < 206;

export default {
  controls: [
    {
      name: 'softening',
      label: 'Softening',
      min: 2,
      max: 12,
      step: 0.25,
      hue: '4',
      value: 2,
    },
  ],
  draw({ softening }) {
    const law = { mass: MASS, softening };
    const states = flight(START, law, 30, 'semiImplicit');
    const leaving = states.find(({ at }) => Math.hypot(...at) > Math.hypot(...START.at)) ?? states.at(-1)!;
    const gain = Math.hypot(...leaving.velocity) / Math.hypot(...START.velocity);
    const path = states.map(({ at }) => placed(at));
    const curve = (length: number): Point[] =>
      evenly(
        upTo(121).map(
          (index) =>
            pullAt([(-FURTHEST * (index + 0.01)) / 120, 0], {
              ...law,
              softening: length,
            })[0] / STRONGEST,
        ),
      );
    const wrong = Math.abs(gain - 1) >= 0.05;
    const sentence = wrong
      ? `The body leaves ${gain.toFixed(1)} times as fast as it came. It should leave at the same speed.`
      : 'The body leaves about as fast as it came, as it should.';
    return (
      <>
        <div class="columns">
          <Drawing extent={[300, 210]} description={`The path of a body that passes another. ${sentence}`}>
            <circle
              class="area"
              data-hue="4"
              data-part="softening"
              cx={ORIGIN_X}
              cy={ORIGIN_Y}
              r={ZOOM * softening}
            />
            <circle class="solid" data-hue="4" cx={ORIGIN_X} cy={ORIGIN_Y} r={4} />
            <g data-hue="4">
              <Trace look="ray faint" points={[placed([-1, 3]), placed([-4, 13])]} />
              <Label at={[ORIGIN_X + 8, ORIGIN_Y + 46]} anchor="end" look="name">
                The body that pulls
              </Label>
            </g>
            <g data-hue="1">
              <Trace look="ray faint" points={path} />
              {path.filter(inView).map(([x, y]) => (
                <circle class="solid" cx={x.toFixed(1)} cy={y.toFixed(1)} r={3.2} />
              ))}
              <Label at={[12, ORIGIN_Y - 40]} anchor="start" look="name">
                A dot for each step →
              </Label>
            </g>
          </Drawing>
          <div>
            <p class="heading">Strength of the pull</p>
            <Plot
              description={`The pull is strongest at a distance of ${(softening / Math.SQRT2).toFixed(1)}, and is zero at distance zero.`}
              axis="Distance"
              across={['0', String(FURTHEST / 2), String(FURTHEST)]}
              up={['0', String(STRONGEST / 2), String(STRONGEST)]}
              lines={[
                {
                  points: curve(0).filter(([, height]) => height <= 1.05),
                  look: 'guide',
                },
                {
                  points: curve(softening),
                  hue: '4',
                },
              ]}
            />
          </div>
        </div>
        <Outcome text={sentence} tone={wrong ? 'fault' : 'good'} />
      </>
    );
  },
} satisfies View;
