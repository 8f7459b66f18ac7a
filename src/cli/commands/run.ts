import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { InvalidArgumentError, type Command } from 'commander';
import { addCppOptions, CELL_OPTION, PATH_HELP, SOLUTIONS_OPTION, wholeNumber } from '../options';
import { diagnosticLines, EXIT, failedToCompile, placeOf, print, printable } from '../output';
import type { Played } from '../play';
import type { Choice } from '../subjects';

const [FRAMES, MOST_FRAMES, LONGEST_SIDE] = [5, 100_000, 4096];

interface Options extends Choice {
  out: string;
  frames: number;
  size?: number[];
  gpu?: boolean;
  json?: boolean;
}

interface Result extends Omit<Played, 'png'> {
  cell?: string;
  /** Where it was saved. */
  picture: string | null;
}

function pictureName(text: string): string {
  if (/\.png$/i.test(text)) return text;
  throw new InvalidArgumentError('Give a name that ends in .png.');
}

function pictureSize(text: string): number[] {
  const sides = /^(\d+)x(\d+)$/.exec(text)?.slice(1);
  if (!sides) throw new InvalidArgumentError('Give a width and a height, such as 1280x720.');
  return sides.map(wholeNumber(1, LONGEST_SIDE));
}

function describe(result: Result): string[] {
  const { cell, diagnostics = [], findings, log, notes, picture } = result;
  const prefix = cell ? `${cell}: ` : '';
  return [
    ...diagnosticLines(result, diagnostics),
    ...log.map(({ text }) => prefix + text),
    ...(failedToCompile(diagnostics) ? [] : findings).flatMap((finding) => [
      `${placeOf(result, finding)}: ${finding.severity} ${finding.rule}: ${finding.message}`,
      `  Fix: ${finding.fix}`,
    ]),
    ...notes,
    ...(picture ? [`${prefix}Saved ${picture}.`] : []),
  ];
}

async function run(path: string, { out, frames, size, gpu, json, ...choice }: Options): Promise<void> {
  const [{ readSubjects }, { play, statusOf }, { openDevice }] = await Promise.all([
    import('../subjects'),
    import('../play'),
    import('../dawn'),
  ]);
  const subjects = await readSubjects(path, choice);
  // The software adapter draws the same picture on every machine.
  const device = await openDevice({ software: !gpu });
  const results: Result[] = [];
  try {
    for (const subject of subjects) {
      const { png, ...played } = await play(device, subject, frames, size);
      const picture = subjects.length > 1 ? out.replace(/(?=\.png$)/i, `-${subject.cell}`) : out;
      if (png) {
        mkdirSync(dirname(picture), { recursive: true });
        writeFileSync(picture, png);
      }
      results.push({ cell: subject.cell, ...played, picture: png ? picture : null });
      const lines = describe(results.at(-1)!);
      // Of a lone program with no other fault, the closing error says it.
      if (!png && (subjects.length > 1 || statusOf(played.findings) !== EXIT.fine))
        lines.push(`${subject.cell ? `${subject.cell}: ` : ''}It presented no picture.`);
      if (!json && lines.length > 0) print(false, undefined, () => lines);
    }
  } finally {
    device.destroy();
  }
  const findings = results.flatMap(({ cell, findings }) => findings.map((finding) => ({ cell, ...finding })));
  if (json) print(true, subjects[0].cell ? { findings, cells: results } : results[0], () => []);
  process.exitCode = statusOf(findings);
  if (process.exitCode === EXIT.fine && results.every(({ picture }) => !picture)) {
    console.error(printable(`fenceline: ${path} presented no picture, so ${out} was not written.`));
    process.exitCode = EXIT.unusable;
  }
}

export function register(program: Command): void {
  const command = program
    .command('run')
    .description('play a program, or each cell of a notebook, and save its last picture')
    .argument('<path>', PATH_HELP)
    .requiredOption(
      '--out <picture.png>',
      "where to save it; with several cells, each cell's id is added to the name",
      pictureName,
    )
    .option(
      '--frames <number>',
      'after so many, running() is false or the window is closed',
      wholeNumber(1, MOST_FRAMES),
      FRAMES,
    )
    .option('--size <WxH>', "what input('size') gives (default: 640 wide)", pictureSize)
    .option('--gpu', "draw on the machine's GPU, even where there is Chromium's software adapter")
    .option(...CELL_OPTION)
    .option(...SOLUTIONS_OPTION)
    .option('--json', 'print one JSON value')
    .addHelpText(
      'after',
      '\nExamples:\n  fenceline run scene.ts --frames 60 --out scene.png\n  fenceline run lab.md --cell shadows --out shadows.png --json\n  fenceline run Game.vcxproj --size 1280x720 --out game.png',
    )
    .action(run);
  addCppOptions(command);
}
