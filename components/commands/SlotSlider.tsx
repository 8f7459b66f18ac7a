import type { VNode } from 'preact';

interface Props {
  label: string;
  slots: number;
  value: number;
  onInput(value: number): void;
}

/** It lies under a row of slots, and stops between them. */
export function SlotSlider({ label, slots, value, onInput }: Props): VNode {
  return (
    <input
      type="range"
      min={0}
      max={slots}
      value={value}
      aria-label={label}
      autocomplete="off"
      onInput={({ currentTarget }) => onInput(currentTarget.valueAsNumber)}
    />
  );
}
