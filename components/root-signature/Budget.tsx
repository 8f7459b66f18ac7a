import type { VNode } from 'preact';
import { MAX_DWORDS, cost, parameterCost, type RootSignature } from '../../src/d3d12/root-signature';
import { hueOf } from '../../src/workbench/places';

/** The 64 DWORDs as a bar, which shrinks to make room for whatever does not fit. */
export function Budget({ signature }: { signature: RootSignature }): VNode {
  const dwords = cost(signature);
  const shown = Math.min(Math.max(dwords, MAX_DWORDS), 2 * MAX_DWORDS);
  const share = (count: number): string => `width: ${(100 * count) / shown}%`;
  const over = dwords > MAX_DWORDS;
  return (
    <div class="signature-budget">
      <div class="bar" aria-hidden="true" style={`--dwords: ${shown}`}>
        {signature.parameters.map((entry, parameter) => (
          <span data-hue={hueOf({ parameter })} style={share(parameterCost(entry))}>
            {parameter}
          </span>
        ))}
        {over && <div class="excess" style={share(shown - MAX_DWORDS)} />}
      </div>
      <p class={over ? 'over' : undefined}>
        <strong>{dwords}</strong> of {MAX_DWORDS} DWORDs
      </p>
    </div>
  );
}
