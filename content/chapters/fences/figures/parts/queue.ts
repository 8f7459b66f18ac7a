// A queue's items along an axis of time, and what a wait on its fence proves at each moment.

export interface Item {
  kind: 'frame' | 'signal';
  /** The frame's number, or the value that is signalled. */
  value: number;
  x: number;
  w: number;
}

/** The CPU waits for `value`, to learn that `frame` has finished. */
export interface Wait {
  value: number;
  frame: number;
  /** It polls for that very value, and not for at least that. */
  exact?: boolean;
}

export type Verdict = 'blocks' | 'safe' | 'early' | 'never';

interface Stretch<Value> {
  x: number;
  w: number;
  value: Value;
}

/** Three frames, three signals, and a moment after them. */
export const SPAN = 16;

/** `F2` is frame 2, `S2` signals 2, and `-` leaves a signal's place empty. */
export function queueOf(words: string): Item[] {
  let x = 0;
  return words.split(' ').flatMap((word): Item[] => {
    const [kind, w] = word[0] === 'F' ? (['frame', 3] as const) : (['signal', 2] as const);
    x += w;
    return word === '-' ? [] : [{ kind, value: Number(word.slice(1)), x: x - w, w }];
  });
}

export function doneBy(items: Item[], kind: Item['kind'], time: number): Item[] {
  return items.filter((item) => item.kind === kind && item.x + item.w <= time);
}

export function fenceAt(items: Item[], time: number): number {
  return doneBy(items, 'signal', time).at(-1)?.value ?? 0;
}

/** Joins the neighbouring moments at which `read` gives the same. */
export function stretchesOf<Value>(read: (time: number) => Value): Stretch<Value>[] {
  const stretches: Stretch<Value>[] = [];
  for (let x = 0; x < SPAN; x++) {
    const last = stretches.at(-1);
    if (last?.value === read(x)) last.w++;
    else stretches.push({ x, w: 1, value: read(x) });
  }
  return stretches;
}

/** What becomes of a wait that begins at `time`. */
export function verdictAt(items: Item[], wait: Wait, time: number): Verdict {
  const ends = (value: number): boolean => (wait.exact ? value === wait.value : value >= wait.value);
  if (ends(fenceAt(items, time)))
    return doneBy(items, 'frame', time).some(({ value }) => value === wait.frame) ? 'safe' : 'early';
  const toCome = items.filter(({ kind, x, w }) => kind === 'signal' && x + w > time);
  return toCome.some(({ value }) => ends(value)) ? 'blocks' : 'never';
}

export function describeWait(
  items: Item[],
  wait: Wait,
  time: number,
): { text: string; tone: 'good' | 'fault' } {
  const verdict = verdictAt(items, wait, time);
  // A wait that sleeps is judged at the moment when it wakes.
  const last = stretchesOf((each) => verdictAt(items, wait, each)).find(
    ({ x, w, value }) => x + w > time && value !== 'blocks',
  )!.value;
  const returns = verdict === 'blocks' ? 'sleeps, and then returns' : 'returns';
  const ending =
    last === 'never'
      ? `never ends, although frame ${wait.frame} has finished`
      : `${returns} ${last === 'safe' ? 'after' : 'before'} frame ${wait.frame} has finished`;
  return {
    text: `The fence is ${fenceAt(items, time)}. A wait for ${wait.exact ? 'exactly ' : ''}${wait.value} ${ending}.`,
    tone: last === 'safe' ? 'good' : 'fault',
  };
}
