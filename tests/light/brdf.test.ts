import { readFileSync } from 'node:fs';
import { renderToString } from 'preact-render-to-string';
import { describe, expect, test } from 'vitest';
import checks from '../../content/chapters/cook-torrance/figures/checks';
import { loadCell } from '../../src/cell/load';
import { textsWith } from '../../src/cell/misuse';
import { evaluateHlsl } from '../../src/light/evaluate';
import { facetAreas, furnace, reciprocityError, WHITE_METAL } from '../../src/light/physics';
import { evaluateReference, referenceTerms, type Query } from '../../src/light/reference';
import { direction, radians, UP, type Vector } from '../../src/light/vectors';
import { testDevice } from '../support/gpu';

const BRDF = readFileSync('shaders/light/brdf.hlsl', 'utf8');
const onGpu = async (text = BRDF) => evaluateHlsl(await testDevice(), { 'brdf.hlsl': text });
const toFloats = (vector: number[]) => vector.map(Math.fround) as Vector;

test('the BRDF on the GPU matches double precision to 1e-4', async () => {
  const polars = [0, 1, 10, 30, 45, 60, 75, 85, 89].map(radians);
  const queries: Query[] = [];
  for (const roughness of [0, 0.045, 0.1, 0.25, 0.5, 0.75, 1])
    for (const metalness of [0, 0.5, 1])
      for (const view of polars)
        for (const light of polars)
          for (const azimuth of [0, 60, 120, 175, 179.9, 180].map(radians)) {
            const [v, l] = [direction(view), direction(light, azimuth)].map(toFloats);
            queries.push({ albedo: [0.9, 0.4, 0.02], roughness, metalness, n: UP, v, l });
          }
  const answers = await (await onGpu())(queries);
  const errors = queries.flatMap((query, index) => {
    const [expected, actual] = [referenceTerms(query), answers[index]].map(({ brdf, D, G, F }) => [
      ...brdf,
      D,
      G,
      ...F,
    ]);
    return expected.map((value, term) => Math.abs(actual[term] / value - 1));
  });
  expect(errors.reduce((a, b) => Math.max(a, b))).toBeLessThan(1e-4);
});

test('D integrates to 1 at every roughness', async () => {
  const areas = await facetAreas(await onGpu(), [0, 0.05, 0.1, 0.3, 0.5, 0.8, 1]);
  for (const area of areas) expect(area).toBeCloseTo(1, 3);
});

test('the BRDF is reciprocal', async () => {
  expect(await reciprocityError(await onGpu())).toBeLessThan(1e-5);
});

describe('the white furnace', () => {
  test('a fully rough metal, seen head on, keeps 1 - ln 2 of the light', async () => {
    const [{ reflected }] = await furnace(await onGpu(), WHITE_METAL, [{ roughness: 1, view: 0 }]);
    expect(reflected).toBeCloseTo(1 - Math.LN2, 2);
  });

  test('a metal loses more as it gets rougher, and compensation puts it back', async () => {
    const places = [0.1, 0.4, 0.7, 1].map((roughness) => ({ roughness, view: 0.5 }));
    const results = await furnace(await onGpu(), WHITE_METAL, places);
    const shares = results.map(({ reflected }) => reflected);
    expect(shares).toEqual(shares.toSorted((a, b) => b - a));
    expect(shares[0]).toBeCloseTo(1, 2);
    for (const { compensated } of results) expect(compensated).toBeCloseTo(1, 6);
  });

  test('smooth white plastic returns half as much again at a grazing angle', async () => {
    const plastic = { ...WHITE_METAL, metalness: 0 };
    const [{ reflected }] = await furnace(evaluateReference, plastic, [
      { roughness: 0.2, view: radians(89) },
    ]);
    expect(reflected).toBeCloseTo(1.5, 1);
  });
});

describe('the figure of the three laws', () => {
  const draw = async (text: string, compensated = 0) =>
    renderToString(await checks.draw({ material: 0, compensated }, { evaluate: await onGpu(text) }));
  const brokenLaws = (markup: string) =>
    [...markup.matchAll(/(\w+)<\/b><span class="badge fault"/g)].map(([, law]) => law);

  test.each([
    [[], []],
    [['no-pi'], ['Normalisation', 'Energy']],
    [['no-masking'], ['Energy']],
    [['cosine-inside'], ['Reciprocity']],
  ])('with misuses %j finds %j broken', async (misuses, laws) => {
    expect(brokenLaws(await draw(textsWith(loadCell('white-furnace'), misuses)['brdf.hlsl']))).toEqual(laws);
  });

  test('compensation gives up reciprocity, and nothing else', async () => {
    const markup = await draw(BRDF, 1);
    expect(brokenLaws(markup)).toEqual(['Reciprocity']);
  });

  test('a BRDF that gives NaN breaks the laws, and is not drawn', async () => {
    const markup = await draw(BRDF.replace('return a2 /', 'return sqrt(-a2) /'));
    expect(brokenLaws(markup)).toHaveLength(3);
    expect(markup).not.toMatch(/(d|y)="[^"]*NaN/);
  });

  test('HLSL that does not compile is refused with its line', async () => {
    await expect(draw(`oops;\n${BRDF}`)).rejects.toThrow(/^brdf\.hlsl, line 1: /);
  });
});
