import {
  findSlot,
  registerName,
  VIEW_TYPES,
  type DescriptorTable,
} from '../../../../src/d3d12/root-signature';
import { signatureOf } from './parts/planets';

export type Measured = {
  ranges: string[];
  registers: { label: string; view: string; offset: number }[];
};

const RANGES = ['CBV(b2)', 'SRV(t3, numDescriptors = 3)'];

export default function measure(): Measured {
  const signature = signatureOf(`DescriptorTable(${RANGES})`);
  const registers = (signature.parameters[0] as DescriptorTable).ranges.flatMap((range) =>
    Array.from({ length: range.count }, (_, index) => {
      const register = { ...range, register: range.register + index };
      const { offset } = findSlot(signature, 'ps', register) as {
        offset: number;
      };
      return {
        label: registerName(register),
        view: VIEW_TYPES[range.registerClass],
        offset,
      };
    }),
  );
  return { ranges: RANGES, registers };
}
