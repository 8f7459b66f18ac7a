// The frame round a figure: its drawing, its controls, and whose BRDF it shows.
import type { VNode } from 'preact';
import { Knob } from './Controls';
import type { InstrumentState } from './state';

const BOOKS = 'This is the book’s BRDF. With WebGPU, the figure follows your edits.';
const READERS = 'Computed on your GPU from brdf.hlsl in the cell above.';

export function Frame({ state, follows }: { state: InstrumentState; follows?: string }): VNode {
  const { drawing, fault, fromCell } = state.shown.value;
  return (
    <>
      <div class={fault ? 'drawing stale' : 'drawing'}>{drawing}</div>
      <div class="knobs">
        {state.view.controls.map((control) => (
          <Knob
            control={control}
            value={state.values.value[control.name]}
            set={(to) => state.set(control.name, to)}
          />
        ))}
      </div>
      {(follows || fault) && (
        <p class={fault ? 'source failed' : 'source'} role="status">
          {fault ?? (fromCell ? READERS : BOOKS)}
        </p>
      )}
    </>
  );
}
