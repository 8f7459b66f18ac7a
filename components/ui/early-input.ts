// A built page shows its sliders and lists before their code has come.

type Field = HTMLInputElement | HTMLSelectElement;

/** With autocomplete off, a changed value is the reader's doing, and not the browser's memory of an earlier visit. */
const FIELDS = ':is(select, [type=range], [type=number])[autocomplete=off]';

function isChanged(field: Field): boolean {
  if (field instanceof HTMLSelectElement) return field.selectedOptions[0]?.defaultSelected === false;
  // A slider rounds its value to a step, so it is compared with a fresh copy.
  const fresh = field.cloneNode() as HTMLInputElement;
  fresh.value = field.defaultValue;
  return field.value !== fresh.value;
}

/** Notes what the reader has set, and gives the function that sets it again once there are listeners. */
export function earlyInput(host: Element): () => void {
  const changed = [...host.querySelectorAll<Field>(FIELDS)].filter(isChanged);
  const values = changed.map(({ value }) => value);
  return () =>
    changed.forEach((field, index) => {
      field.value = values[index];
      for (const type of ['input', 'change']) field.dispatchEvent(new Event(type, { bubbles: true }));
    });
}
