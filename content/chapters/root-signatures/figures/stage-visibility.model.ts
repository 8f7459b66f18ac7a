import { findSlot, registerName } from '../../../../src/d3d12/root-signature';
import { FRAME_AND_PLANET, planetShaders, signatureOf } from './parts/planets';

/** For each visibility of the table and each register that it feeds: what the two shaders use, and which parameter feeds that. */
export type Measured = { label: string; name: string; parameter?: number }[][][][];

export default function measure(): Measured {
  const shaders = planetShaders();
  return ['ALL', 'VERTEX', 'PIXEL'].map((visibility) =>
    ['t0', 't1', 't0, space = 1'].map((register) => {
      const table = `DescriptorTable(SRV(${register}), visibility = SHADER_VISIBILITY_${visibility})`;
      const signature = signatureOf(`${FRAME_AND_PLANET}, ${table}`);
      return shaders.map(({ stage, bindings }) =>
        bindings
          .filter(({ registerClass }) => registerClass !== 's')
          .map((binding) => {
            const slot = findSlot(signature, stage, binding) as { parameter: number } | undefined;
            return {
              label: registerName(binding),
              name: binding.name,
              parameter: slot?.parameter,
            };
          }),
      );
    }),
  );
}
