import { referenceTerms } from '../../../../src/light/reference';
import { UP, type Vector } from '../../../../src/light/vectors';
import { Block, Board, Lane } from '../../../../components/instrument/board';
import { Legend, percent, Trace, type Point } from '../../../../components/instrument/shapes';
import type { View } from '../../../../components/instrument/view';
import { AboveSurface, arrowPath, Band, LEVEL, WIDTH } from './parts/directions';

const GOLD: Vector = [1, 0.71, 0.29];
const CHANNELS = ['Red', 'Green', 'Blue'];
const FULL_WIDTH = 20;

// From grain to grain, and out again.
const WALK = [
  [0, 0],
  [12, 26],
  [34, 14],
  [28, 42],
  [62, 36],
  [56, 16],
  [86, 30],
  [110, 0],
].map(([x, y]): Point => [WIDTH / 2 + x, LEVEL + y]);

export default {
  controls: [{ name: 'metalness', label: 'Metalness', min: 0, max: 1, step: 0.01, value: 0 }],
  draw({ metalness }) {
    const { F, brdf, specular } = referenceTerms({
      n: UP,
      l: UP,
      v: UP,
      albedo: GOLD,
      roughness: 1,
      metalness,
    });
    const scattered = brdf.map((all, channel) => Math.PI * (all - specular[channel]));
    const description = CHANNELS.map(
      (name, channel) => `${name}: ${percent(F[channel])} specular, ${percent(scattered[channel])} diffuse.`,
    ).join(' ');
    return (
      <>
        <AboveSurface
          depth={52}
          description="Light is reflected at the surface, or goes in, scatters among grains of pigment, and leaves in every direction."
        >
          <g data-hue="diffuse" opacity={1 - metalness}>
            <Trace look="curve" points={WALK} />
            {WALK.slice(1, -1).map(([x, y]) => (
              <circle class="solid" cx={x} cy={y} r={3.5} />
            ))}
            <path
              class="curve"
              d={[-70, -35, 0, 35, 70].map((degrees) => arrowPath(degrees, 48, WALK.at(-1), 7)).join('')}
            />
          </g>
          <Band hue="l" degrees={-30} length={170} width={FULL_WIDTH} arrives />
          <Band hue="specular" degrees={30} length={170} width={FULL_WIDTH * F[1]} />
        </AboveSurface>
        <Board across={1} down={2.4} lanes description={description}>
          {CHANNELS.map((name, channel) => {
            const [shine, matt] = [F[channel], scattered[channel]];
            const row = { y: 0.8 * channel, h: 0.8 };
            const text = (share: number): string => (share > 0.17 ? percent(share) : '');
            return (
              <>
                <Lane {...row} name={name} />
                <Block {...row} x={0} w={shine} look="solid" hue="specular" text={text(shine)} />
                {matt > 0.005 && <Block {...row} x={shine} w={matt} hue="diffuse" text={text(matt)} />}
              </>
            );
          })}
        </Board>
        <Legend
          keys={[
            { hue: 'specular', text: 'Specular' },
            { hue: 'diffuse', text: 'Diffuse' },
            { mark: 'plain', text: 'The rest is absorbed' },
          ]}
        />
      </>
    );
  },
} satisfies View;
