// Plays one program on the GPU, for `fenceline run`.
import { encode } from 'fast-png';
import { pictureSize } from '../cell/pictures';
import { isAdaptersFault } from '../course/readback';
import { render } from '../course/render';
import { isCppText } from '../cpp/names';
import type { Diagnostic } from '../cpp/program';
import { findingOf, type Finding } from '../findings/finding';
import { isSoftware } from '../gpu/device';
import { leavesUnjudged } from '../sandbox/problems';
import type { Batch, Program } from '../sandbox/protocol';
import { compile } from './compile';
import { EXIT } from './output';
import { hintsFor, placed, placedFinding, type Subject } from './subject';

export interface Played {
  findings: Finding[];
  log: Batch['log'];
  diagnostics?: Diagnostic[];
  notes: string[];
  /** Its last picture. */
  png?: Uint8Array;
}

const WIDTH = 640;
/** A loop on `running()` or on a window's messages is left to end by itself, so that what follows it runs too. Any other is stopped. */
const PRESENTS_IN_A_FRAME = 8;

function endsWhenAsked({ source, files = {}, cpp }: Program): boolean {
  const code = [
    source,
    ...Object.keys(cpp ? files : {})
      .filter(isCppText)
      .map((name) => files[name]),
  ];
  return code.some((text) => /\b(running|(Peek|Get)Message[AW]?)\b/.test(text));
}

export async function play(
  device: GPUDevice,
  subject: Subject,
  frames: number,
  size?: number[],
): Promise<Played> {
  const { program, diagnostics } = await compile(subject, isSoftware(device));
  const reported = (findings: Finding[]): Omit<Played, 'log'> => ({
    findings: findings.map((finding) => placedFinding(subject, finding)),
    diagnostics,
    notes: hintsFor(subject, findings),
  });
  if ('rule' in program) return { ...reported([program]), log: [] };
  const inputs = {
    ...program.inputs,
    size: size ?? pictureSize({ aspect: subject.aspect ?? 16 / 9 }, WIDTH),
  };
  const presents = endsWhenAsked(program) ? PRESENTS_IN_A_FRAME * frames : frames;
  const { pictures, findings, problems, log } = await render(
    device,
    { ...program, inputs },
    { presents, every: false, settings: { frames } },
  );
  const picture = pictures.at(-1);
  return {
    ...reported([
      ...findings.filter(({ causedBy }) => !causedBy),
      ...problems.map((problem) => findingOf({ ...problem, related: undefined })),
    ]),
    log: program.cpp ? log.map((entry) => placed(subject, entry)) : log,
    png: picture && encode({ width: picture.width, height: picture.height, data: picture.pixels }),
  };
}

/** Warnings fail nothing, and what this machine or the model cannot do is no fault of the program's. */
export function statusOf(findings: Finding[]): number {
  const isExcused = (finding: Finding): boolean => leavesUnjudged(finding) || isAdaptersFault(finding);
  const stops = findings.filter((finding) => finding.severity !== 'warning' || leavesUnjudged(finding));
  return stops.some((finding) => !isExcused(finding))
    ? EXIT.findings
    : stops.length > 0
      ? EXIT.unusable
      : EXIT.fine;
}
