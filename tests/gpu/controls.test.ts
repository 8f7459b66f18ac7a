import { expect, test } from 'vitest';
import { reflectionForProgram } from '../../src/hlsl/controlled';
import { buffer, COVER, draw, graphics, openPlayer, pixel, present, range } from './traces';

const SHADER = `${COVER}
cbuffer Mixed : register(b0) {
  float red;
  float green; // @slider 0 1 0.4
  float blue;
  float4 unused; // @color 1 1 1
};
cbuffer Own : register(b1) { int gain; // @slider 0 5 1
};
float4 ps() : SV_Target { return float4(red, green * gain, blue, 1); }`;

test.each([
  ['bytes', [0.2, 1, 0.6]],
  ['a buffer on the GPU', range(5, 12)],
])('a control takes the place of what the program binds as %s', async (_, bound) => {
  const { player } = await openPlayer();
  const colour = async () => {
    await player.play([draw(10, { 'ps:b0': bound }), present()]);
    return pixel(await player.readPicture(), 0, 0);
  };
  await player.play([graphics(10, SHADER), ...buffer(5, [0.2, 1, 0.6])]);
  expect(await colour()).toEqual([51, 102, 153]);
  player.stream.controlValues.set('Mixed.green', [0.2]).set('Own.gain', [4]);
  expect(await colour()).toEqual([51, 204, 153]);
});

test('the program binds only what has no control', () => {
  const { bindings } = reflectionForProgram({ file: 'a', files: { a: SHADER }, entry: 'ps', stage: 'ps' });
  expect(bindings).toMatchObject([{ name: 'Mixed', size: 16 }]);
});
