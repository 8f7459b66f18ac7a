import { makeAssets } from '../../src/cell/assets';
import { defaultInputs, programOf, type Cell, type Inputs, type Texts } from '../../src/cell/cell';
import { render } from '../../src/course/render';
import type { Program } from '../../src/sandbox';
import { testDevice } from '../support/gpu';

/** A cell's program as a software adapter runs it. */
export async function stage(cell: Cell, texts: Texts, inputs: Inputs): Promise<Program> {
  return {
    ...programOf(cell, texts, { ...defaultInputs(cell, true), ...inputs }),
    assets: await makeAssets(cell),
  };
}

/** The first picture, as red, green and blue bytes for each pixel. */
export async function pixelsOf(program: Program): Promise<number[][]> {
  const { pictures, findings, problems } = await render(await testDevice(), program, {
    settings: { still: true },
  });
  const fault = [...findings, ...problems].find(({ severity }) => severity === 'error');
  if (fault) throw new Error(fault.message);
  const [{ width, height, pixels }] = pictures;
  return Array.from({ length: width * height }, (_, index) => [...pixels.subarray(4 * index, 4 * index + 3)]);
}
