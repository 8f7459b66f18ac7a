import { loadCell } from '../../../../src/cell/load';
import { runCell } from '../../../../src/site/cell-run';

/** Milliseconds since the GPU began frame 1, and a slot. */
type Point = [time: number, slot: number];

/** For GPU speeds from 1 to 2, in tenths. */
export type Measured = { reader: Point[]; writer: Point[]; collision?: Point }[];

async function race(gpuSpeed: number): Promise<Measured[number]> {
  const { history } = await runCell(loadCell('collision'), 2, {
    misuses: ['no-wait'],
    gpuSpeed,
  });
  const runs = history.events.filter((event) => event.kind === 'slots');
  const reads = runs.filter(({ access, frame }) => access === 'read' && frame === 1);
  const writes = runs.filter(({ access, frame }) => access === 'write' && frame === 2);
  const began = reads[0].start;
  const [reader, writer] = [reads, writes].map((each): Point[] => [
    [each[0].start - began, each[0].from],
    [each.at(-1)!.end - began, each.at(-1)!.to],
  ]);
  const met = history.events.find((event) => event.kind === 'collision');
  const collision: Point | undefined = met && [met.time - began, met.slot];
  // The GPU's pace is not quite even, so its line is led through the place where they met.
  if (collision) reader.splice(1, 0, collision);
  return { reader, writer, collision };
}

export default function measure(): Promise<Measured> {
  return Promise.all(Array.from({ length: 11 }, (_, tenths) => race(1 + tenths / 10)));
}
