// What the inspector shows as the picture: the real one, its NaNs and infinities, or a variable.
import type { VNode } from 'preact';
import type { View } from '../../../src/gpu/views';
import { isFlat } from '../../../src/gpu/work';
import { Choice, type Option } from '../Choice';
import { distinct, type Shaders } from '../../../src/shader-tools/shaders';
import { NumberField } from './NumberField';
import type { InspectorStore } from '../../../src/shader-tools/inspector/store';
import {
  loggedVariables,
  unloggedLocals,
  valuesOf,
  variableKey,
  type Variable,
} from '../../../src/shader-tools/inspector/variables';

const CHANNELS = ['Grey', 'Red and green', 'Red, green and blue'];
const NON_FINITE: View = { kind: 'nonFinite' };

function optionOf(value: Variable): Option<View> {
  return value.function
    ? { value, group: `Last values in ${value.function}, ${value.file}`, label: value.name }
    : { value, group: value.file, label: `${value.name}, line ${value.line}` };
}

export function PictureChoice({ store, shaders }: { store: InspectorStore; shaders: Shaders }): VNode {
  const [view, log] = [store.view.value, store.log.value];
  const unlogged = shaders.tabs.flatMap((file) => unloggedLocals(file, shaders.analysis(file).locals, log));
  const variables = distinct(
    [...loggedVariables(log), ...unlogged, ...(view?.kind === 'variable' ? [view] : [])],
    variableKey,
  );
  const options: Option<View | undefined>[] = [
    { value: undefined, label: 'The real one' },
    { value: NON_FINITE, label: 'NaN and infinity' },
    ...variables.sort((a, b) => (a.line ?? Infinity) - (b.line ?? Infinity) || 0).map(optionOf),
  ];
  return <Choice label="Picture" options={options} value={view} onChange={(chosen) => store.show(chosen)} />;
}

export function PictureKey({ store }: { store: InspectorStore }): VNode | null {
  const [view, { refusal, dispatch }] = [store.view.value, store.outcome.value];
  if (!view) return null;
  if (refusal)
    return (
      <p class="shader-key" role="alert">
        This is the real picture. {refusal}
      </p>
    );
  if (view.kind === 'nonFinite') {
    return (
      <p class="shader-key">
        <i data-fault="nan" />
        Magenta marks a NaN. <i data-fault="infinity" />
        Cyan marks an infinity.
      </p>
    );
  }
  const [dark, bright] = ['Darkest value', 'Brightest value'].map((label, end) => (
    <NumberField label={label} value={view.range![end]} onChange={(value) => store.setEnd(end, value)} />
  ));
  return (
    <p class="shader-key">
      {CHANNELS[valuesOf(view, store.log.value).length - 1] ?? 'Colours'}, dark at {dark} and bright at{' '}
      {bright}
      {isFlat(dispatch) && ' Each patch is a thread, in reading order.'}
    </p>
  );
}
