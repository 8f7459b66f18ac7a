import type { VNode } from 'preact';
import { controlKey } from '../../src/hlsl/controlled';
import type { Control } from '../../src/hlsl/service-types';
import { Slider, Switch } from '../ui/widgets';
import { colourOfHex, hexOfColour } from './colour';
import type { ControlValues } from '../../src/shader-tools/control-values';

interface Props {
  values: ControlValues;
  linear: boolean;
  onMove(): void;
}

function Field({ control, values, linear, onMove }: Props & { control: Control }): VNode {
  const { name, kind, min, max, step } = control;
  const current = (): number[] => values.values.value.get(controlKey(control))!;
  const set = (how: 'move' | 'release', value: number[]): void => {
    values[how](control, value);
    onMove();
  };
  switch (kind) {
    case 'slider':
      return (
        <Slider
          scale={{ label: name, min, max, step }}
          value={current()[0]}
          onInput={(value) => set('move', [value])}
          onChange={() => set('release', current().slice(0, 1))}
        />
      );
    case 'color':
      return (
        <label class="labelled">
          <span>{name}</span>
          <input
            type="color"
            value={hexOfColour(current(), linear)}
            onInput={({ currentTarget }) => set('move', colourOfHex(currentTarget.value, linear))}
            onChange={({ currentTarget }) => set('release', colourOfHex(currentTarget.value, linear))}
          />
        </label>
      );
    case 'toggle':
      return (
        <Switch on={Boolean(current()[0])} onChange={(on) => set('release', [Number(on)])}>
          {name}
        </Switch>
      );
  }
}

export function AnnotationControls(props: Props): VNode | null {
  const controls = props.values.controls.value;
  if (controls.length === 0) return null;
  return (
    <div class="shader-controls" role="group" aria-label="Shader controls">
      {controls.map((control) => (
        <Field key={controlKey(control)} control={control} {...props} />
      ))}
    </div>
  );
}
