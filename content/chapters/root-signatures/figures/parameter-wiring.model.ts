import { findSlot, registerName, type Slot } from '../../../../src/d3d12/root-signature';
import { firstFrame, PLANETS, planetShaders, signatureOf } from './parts/planets';

export type Measured = {
  /** In the order of their labels. `from` is the place in the signature that feeds each. */
  registers: { label: string; name: string; kind: Slot['kind']; from: number }[];
  /** Whether the debug layer accepts the frame's address at each index. */
  accepted: boolean[];
};

export default async function measure(): Promise<Measured> {
  const signature = signatureOf(PLANETS);
  const bindings = new Map(
    planetShaders().flatMap(({ bindings }) => bindings.map((each) => [each.name, each])),
  );
  const registers = [...bindings.values()].map((binding) => {
    const slot = findSlot(signature, 'ps', binding)!;
    const from = 'parameter' in slot ? slot.parameter : signature.parameters.length;
    return {
      label: registerName(binding),
      name: binding.name,
      kind: slot.kind,
      from,
    };
  });
  const order = ({ label }: { label: string }): number => 10 * 'bts'.indexOf(label[0]) + Number(label[1]);
  const accepted = signature.parameters.map(async (_, index) => {
    const edits = [
      {
        find: '(1, frameAddress);\n  for',
        replace: `(${index}, frameAddress);\n  for`,
      },
    ];
    return (await firstFrame('four-planets', { edits })).findings.length === 0;
  });
  return {
    registers: registers.sort((a, b) => order(a) - order(b)),
    accepted: await Promise.all(accepted),
  };
}
