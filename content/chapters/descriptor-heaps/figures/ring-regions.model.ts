import { usesOf } from './parts/uses';

/** All that one processor does with the heap for one frame. */
export type Turn = {
  reads: boolean;
  frame: number;
  slots: number[];
  balls: number[];
};

/** When the counter goes back to 0 in every frame, and with a region for each. */
export type Measured = { capacity: number; runs: Turn[][] };

const [FIRST_FRAME, FRAMES, TURNS] = [3, 7, 10];

export default async function measure(): Promise<Measured> {
  const runs = await Promise.all([
    usesOf('descriptor-ring', FRAMES, ['rewound']),
    usesOf('descriptor-ring', FRAMES),
  ]);
  return {
    capacity: runs[0][0].capacity,
    runs: runs.map((uses) =>
      [...Map.groupBy(uses, ({ access, frame }) => access + frame).values()]
        .filter(([{ frame }]) => frame >= FIRST_FRAME)
        .slice(0, TURNS)
        .map((turn) => ({
          reads: turn[0].access === 'read',
          frame: turn[0].frame,
          slots: turn.map(({ slot }) => slot),
          balls: turn.map(({ ball }) => ball),
        })),
    ),
  };
}
