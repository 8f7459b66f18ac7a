// For the build: what a figure's `NAME.model.ts` measures.
const MODELS = import.meta.glob<() => unknown>('/content/chapters/*/figures/*.model.ts', {
  import: 'default',
});

/** It travels in the chapter's HTML. */
const MOST_LETTERS = 30_000;

export async function measure(name: string): Promise<unknown> {
  const path = Object.keys(MODELS).find((each) => each.endsWith(`/${name}.model.ts`));
  if (!path) return undefined;
  const text = JSON.stringify(await (await MODELS[path]())(), (_, value) =>
    typeof value === 'number' && !Number.isInteger(value) ? Number(value.toPrecision(5)) : value,
  );
  if (text.length > MOST_LETTERS)
    throw new Error(`${path} gives ${text.length} letters of JSON; the most is ${MOST_LETTERS}.`);
  return JSON.parse(text);
}
