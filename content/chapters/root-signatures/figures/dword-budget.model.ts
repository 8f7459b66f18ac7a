import {
  MAX_DWORDS,
  parameterCost,
  validate,
  type RootParameter,
} from '../../../../src/d3d12/root-signature';
import { PLANETS, signatureOf } from './parts/planets';

export type Measured = {
  most: number;
  /** For each way of passing matrices, and each number of them from 0. */
  signatures: {
    parameters: { kind: RootParameter['kind']; cost: number }[];
    valid: boolean;
  }[][];
};

const WAYS: ((registers: string[]) => string[])[] = [
  (registers) => registers.map((register) => `RootConstants(num32BitConstants = 16, ${register})`),
  (registers) => registers.map((register) => `CBV(${register})`),
  ({ length }) => (length > 0 ? [`DescriptorTable(CBV(b2, numDescriptors = ${length}))`] : []),
];

export default function measure(): Measured {
  const signatures = WAYS.map((way) =>
    [0, 1, 2, 3, 4].map((matrices) => {
      const signature = signatureOf([PLANETS, ...way(['b2', 'b3', 'b4', 'b5'].slice(0, matrices))].join());
      return {
        parameters: signature.parameters.map((each) => ({
          kind: each.kind,
          cost: parameterCost(each),
        })),
        valid: validate(signature).length === 0,
      };
    }),
  );
  return { most: MAX_DWORDS, signatures };
}
