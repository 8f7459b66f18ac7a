import { Outcome, Readouts } from '../../../../components/instrument/readings';
import { Disc, Drawing, pathOf, type Point } from '../../../../components/instrument/shapes';
import type { View } from '../../../../components/instrument/view';
import { radians, type Vector } from '../../../../src/light/vectors';

const TILT = radians(18);
/** An octahedron, with x to the right, y up and z away. Seen from outside, each face runs clockwise. */
const FACES = [0, 1, 2, 3].flatMap((side): Vector[][] => {
  const [left, right] = [side - 0.5, side + 0.5].map((quarter): Vector => [
    Math.sin((quarter * Math.PI) / 2),
    0,
    -Math.cos((quarter * Math.PI) / 2),
  ]);
  return [
    [[0, 1, 0], right, left],
    [[0, -1, 0], left, right],
  ];
});

function seen([x, y, z]: Vector, turn: number, mirrored: number): Vector {
  const [across, away] = [x * Math.cos(turn) - z * Math.sin(turn), x * Math.sin(turn) + z * Math.cos(turn)];
  return [
    mirrored ? -across : across,
    y * Math.cos(TILT) + away * Math.sin(TILT),
    away * Math.cos(TILT) - y * Math.sin(TILT),
  ];
}

const onScreen = ([x, y]: Vector): Point => [150 + 112 * x, 122 - 112 * y];
const clockwise = ([a, b, c]: Vector[]): boolean =>
  (b[0] - a[0]) * (c[1] - a[1]) < (b[1] - a[1]) * (c[0] - a[0]);
const closed = (face: Vector[]): string => `${pathOf(face.map(onScreen))}Z`;

export default {
  controls: [
    { name: 'mirrored', label: 'Mirror the mesh', value: 0 },
    {
      name: 'turn',
      label: 'Turn',
      min: 0,
      max: 360,
      step: 2,
      unit: '°',
      seconds: 9,
      value: 20,
    },
  ],
  draw({ turn, mirrored }) {
    const faces = FACES.map((face) => face.map((corner) => seen(corner, radians(turn), mirrored)));
    const [followed] = faces;
    const kept = clockwise(followed);
    const near = followed.reduce((sum, [, , z]) => sum + z, 0) < 0;
    const sentence = `The triangle is on the ${near ? 'near' : 'far'} side. Its corners run ${kept ? 'clockwise, so it is drawn' : 'anticlockwise, so it is culled'}.`;
    const corners = followed.map(onScreen);
    return (
      <>
        <Drawing extent={[300, 240]} widest={19} description={sentence}>
          {faces.map(
            (face) => !clockwise(face) && <path class="guide" data-part="culling" d={closed(face)} />,
          )}
          {faces.map((face) => clockwise(face) && <path class="ray area" data-hue={8} d={closed(face)} />)}
          <g data-hue={2} data-part="winding">
            <path class={kept ? 'curve area opaque' : 'curve dotted'} d={closed(followed)} />
            {corners.map(([x, y], index) => {
              const [toX, toY] = corners[(index + 1) % 3];
              const heading = (Math.atan2(toY - y, toX - x) * 180) / Math.PI;
              const place = `translate(${(x + toX) / 2} ${(y + toY) / 2}) rotate(${heading})`;
              return <path class="solid" d="M7 0L-6 6V-6Z" transform={place} />;
            })}
            {corners.map((at, index) => (
              <Disc at={at} name={String(index)} />
            ))}
          </g>
        </Drawing>
        <Readouts
          of={[
            {
              name: 'Winding',
              value: kept ? 'Clockwise' : 'Anticlockwise',
              hue: 2,
              part: 'winding',
            },
            { name: 'Side of the mesh drawn', value: mirrored ? 'Far' : 'Near' },
          ]}
        />
        <Outcome text={sentence} tone={near === kept ? undefined : 'fault'} />
      </>
    );
  },
} satisfies View;
