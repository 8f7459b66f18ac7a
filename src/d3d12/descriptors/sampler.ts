import { float, member, within, type Struct } from '../arguments';
import { ENUMS } from '../constants';
import type { SamplerState } from '../trace';

/** The bits of a D3D12_FILTER. */
const LINEAR = { mip: 0x1, mag: 0x4, min: 0x10 };

export function readSampler(desc: Struct): SamplerState {
  const name = member('D3D12_FILTER', desc.Filter, 'Filter');
  const filter = (bit: number): 'LINEAR' | 'POINT' => (ENUMS.D3D12_FILTER[name] & bit ? 'LINEAR' : 'POINT');
  const address = (field: string): string => member('D3D12_TEXTURE_ADDRESS_MODE', desc[field], field);
  return {
    min: filter(LINEAR.min),
    mag: filter(LINEAR.mag),
    mip: filter(LINEAR.mip),
    anisotropy: name.endsWith('ANISOTROPIC') ? within(desc.MaxAnisotropy, 'MaxAnisotropy', 0, 16) || 1 : 1,
    address: [address('AddressU'), address('AddressV'), address('AddressW')],
    comparison: name.startsWith('COMPARISON')
      ? member('D3D12_COMPARISON_FUNC', desc.ComparisonFunc, 'ComparisonFunc')
      : undefined,
    minLod: float(desc.MinLOD, 'MinLOD'),
    maxLod: float(desc.MaxLOD, 'MaxLOD'),
  };
}
