import { XMMatrixTranslation, XMMatrixTranspose } from '../../../../src/sandbox/library/directxmath';

/** The floats of a translation as they lie in memory: untouched, and transposed. */
export type Measured = number[][];

export default function measure(): Measured {
  const matrix = XMMatrixTranslation(5, 6, 7);
  return [[...matrix], [...XMMatrixTranspose(matrix)]];
}
