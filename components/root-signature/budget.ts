import type { Element } from 'hast';
import { h } from 'hastscript';
import { MAX_DWORDS, cost, parameterCost, type RootSignature } from '../../src/d3d12/root-signature';
import { hueOf } from './hue';

/** The 64 DWORDs as a bar, which shrinks to make room for whatever does not fit. */
export function budget(signature: RootSignature): Element {
  const dwords = cost(signature);
  const shown = Math.min(Math.max(dwords, MAX_DWORDS), 2 * MAX_DWORDS);
  const share = (count: number): string => `width: ${(100 * count) / shown}%`;
  const parameters = signature.parameters.map((entry, parameter) =>
    h('span', { dataHue: hueOf({ parameter }), style: share(parameterCost(entry)) }, String(parameter)),
  );
  const over = dwords > MAX_DWORDS;
  return h('.signature-budget', [
    h('.bar', { ariaHidden: 'true', style: `--dwords: ${shown}` }, [
      ...parameters,
      over ? h('.excess', { style: share(shown - MAX_DWORDS) }) : undefined,
    ]),
    h('p', { class: over ? 'over' : undefined }, h('strong', String(dwords)), ` of ${MAX_DWORDS} DWORDs`),
  ]);
}
