import type { VNode } from 'preact';
import { useState } from 'preact/hooks';

interface Props {
  label: string;
  value: number;
  /** With it, the number is a whole one from 0. */
  max?: number;
  onChange(value: number): void;
}

/** What is half typed stays, however often it is drawn again. */
export function NumberField({ label, value, max, onChange }: Props): VNode {
  const [draft, setDraft] = useState<string>();
  return (
    <input
      type="number"
      aria-label={label}
      {...(max === undefined ? { step: 'any' } : { min: 0, max })}
      value={draft ?? value}
      onInput={({ currentTarget }) => setDraft(currentTarget.value)}
      onChange={({ currentTarget }) => {
        onChange(currentTarget.valueAsNumber);
        setDraft(undefined);
      }}
    />
  );
}
