// Joins the sandbox and the back end outside a page: a program goes in, and its pictures come out.
import { numberedFiles, placeOf } from '../cpp/names';
import type { Picture } from '../gpu/pictures';
import { Player, type PlayerOptions } from '../gpu/player';
import type { Problem } from '../gpu/problems';
import { openSession } from '../sandbox/index';
import type { Batch, Program, Settings } from '../sandbox/protocol';

/** Virtual time after which a program that has not presented enough is given up on. */
const MOST_MS_PER_PRESENT = 10_000;

export interface RenderOptions extends Pick<PlayerOptions, 'loopLimit'> {
  /** Stops after this many, or when the program ends or parks. Default 1. */
  presents?: number;
  /** The strategy is virtual time unless it says otherwise. */
  settings?: Partial<Settings>;
  /** False reads back only the last picture. */
  every?: boolean;
}

export interface Rendering extends Pick<Batch, 'status' | 'findings' | 'outputs' | 'log'> {
  pictures: Picture[];
  /** What the back end found. */
  problems: Problem[];
}

/** Outside findings, one number names both a file of C++ and a line in it. */
function decoded<Place extends { line?: number; file?: string }>(
  { cpp, files = {} }: Program,
  place: Place,
): Place {
  return cpp && place.line && !place.file
    ? { ...place, ...placeOf(numberedFiles(cpp.main, Object.keys(files)), place.line) }
    : place;
}

/** Errors in the program are findings or problems. It rejects only with a `GpuFailure`. */
export async function render(
  device: GPUDevice,
  program: Program,
  { presents = 1, settings, every = true, loopLimit }: RenderOptions = {},
): Promise<Rendering> {
  const result: Rendering = {
    status: 'running',
    pictures: [],
    findings: [],
    problems: [],
    outputs: [],
    log: [],
  };
  const findings = new Map<string, Batch['findings'][number]>();
  const session = await openSession(program, { strategy: { kind: 'timed' }, ...settings, draws: true });
  const player = new Player(device, {
    loopLimit,
    onProblem: (problem) => result.problems.push(decoded(program, problem)),
  });
  let presented = 0;

  async function keepPicture(): Promise<void> {
    const picture = await player.readPicture();
    const last = result.pictures.at(-1);
    if (picture && (picture.time !== last?.time || picture.frame !== last.frame))
      result.pictures.push(picture);
  }

  async function play({ trace }: Batch): Promise<void> {
    let start = 0;
    for (const [index, { op }] of trace.entries()) {
      if (op !== 'present') continue;
      await player.play(trace.slice(start, (start = index + 1)));
      await (every ? keepPicture() : player.idle());
      if (++presented === presents) return;
    }
    await player.play(trace.slice(start));
  }

  try {
    for (let time = 0; presented < presents && time < (presented + 1) * MOST_MS_PER_PRESENT;) {
      const batch = session.advance({ presents: 1, ms: MOST_MS_PER_PRESENT });
      ({ time, status: result.status } = batch);
      for (const finding of batch.findings)
        findings.set(`${finding.rule} ${finding.file} ${finding.line}`, finding);
      result.outputs.push(...batch.outputs);
      result.log.push(...batch.log.map((entry) => decoded(program, entry)));
      await play(batch);
      if (batch.status === 'reading') session.answer(await player.readBuffer(batch.readback!));
      else if (batch.status !== 'running') break;
    }
    await player.idle();
    if (!every) await keepPicture();
    return { ...result, findings: [...findings.values()] };
  } finally {
    player.destroy();
    session.close();
  }
}
