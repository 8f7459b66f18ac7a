import type { VNode } from 'preact';

export interface Option<Value> {
  value: Value;
  label: string;
  group?: string;
}

interface ChoiceProps<Value> {
  label: string;
  options: Option<Value>[];
  value: Value;
  onChange(value: Value): void;
}

function keyOf({ group = '', label }: Option<unknown>): string {
  return `${group}/${label}`;
}

/** A labelled `<select>` of any values. */
export function Choice<Value>({ label, options, value, onChange }: ChoiceProps<Value>): VNode {
  const chosen = options.find((option) => option.value === value);
  const groups = [...Map.groupBy(options, ({ group }) => group)].flatMap(([group, members]) => {
    const items = members.map((option) => (
      <option key={keyOf(option)} value={keyOf(option)}>
        {option.label}
      </option>
    ));
    return group ? (
      <optgroup key={group} label={group}>
        {items}
      </optgroup>
    ) : (
      items
    );
  });
  return (
    <label class="shader-choice">
      <span>{label}</span>
      <select
        value={chosen && keyOf(chosen)}
        onChange={({ currentTarget }) =>
          onChange(options.find((option) => keyOf(option) === currentTarget.value)!.value)
        }
      >
        {groups}
      </select>
    </label>
  );
}
