// What the GPU draws when one frame's commands are overwritten by the next frame's, from some slot onwards.

/** The same seven pillars, in the order in which each frame records them. */
export const RECORDINGS = [[...'ABCDEFG'], [...'EAGCFBD']];

interface Draw {
  pillar: string;
  /** The frame that recorded it. */
  frame: number;
}

export interface Splice {
  draws: Draw[];
  missing: string[];
  sentence: string;
}

const names = new Intl.ListFormat('en-GB');

function describe(intact: number, twice: string[], missing: string[]): string {
  if (intact === 0)
    return 'The GPU runs frame 2 in place of frame 1. The picture is whole, and a frame early.';
  if (missing.length === 0) return 'The GPU stays ahead, and runs frame 1 as it was recorded. That is luck.';
  const verb = missing.length === 1 ? 'is' : 'are';
  return `${names.format(twice)} ${verb} drawn twice, and ${names.format(missing)} not at all.`;
}

/** `intact` counts the slots that the GPU reads before the CPU overtakes it. */
export function splice(intact: number): Splice {
  const [first, second] = RECORDINGS;
  const draws = first.map((pillar, slot) =>
    slot < intact ? { pillar, frame: 1 } : { pillar: second[slot], frame: 2 },
  );
  const drawn = (times: number): string[] =>
    first.filter((name) => draws.filter(({ pillar }) => pillar === name).length === times);
  const missing = drawn(0);
  return { draws, missing, sentence: describe(intact, drawn(2), missing) };
}

/** The frame whose draw of the pillar ran last, if any did. */
export function frameOf({ draws }: Splice, name: string): number | undefined {
  return draws.findLast(({ pillar }) => pillar === name)?.frame;
}
