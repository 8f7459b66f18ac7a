import type { Command } from 'commander';
import type { Diagnostic } from '../../cpp/program';
import type { CheckFinding, CheckReport, StoryLine } from '../../sandbox/protocol';
import { addCppOptions, CELL_OPTION, PATH_HELP, SOLUTIONS_OPTION, wholeNumber } from '../options';
import { diagnosticLines, EXIT, failedToCompile, placeOf, print } from '../output';
import { hintsFor, placed, placedFinding, type Subject } from '../subject';
import type { Choice } from '../subjects';

const MAX_FRAMES = 100;

interface Options extends Choice {
  json?: boolean;
  all?: boolean;
  frames?: number;
  steps?: number;
  longSteps?: number;
}

interface Report extends CheckReport {
  cell?: string;
  diagnostics?: Diagnostic[];
}

function describe(subject: Subject, { diagnostics }: Report, finding: CheckFinding): string[] {
  const { severity, rule, message, story, fix, replay } = finding;
  // Only C++ has more than one file of steps.
  const where = (step: StoryLine): string => (diagnostics ? placeOf(subject, step) : `line ${step.line}`);
  // The story's last sentence is the message itself.
  const steps = story.slice(0, -1).map((step, index) => `  ${index + 1}. ${step.text} (${where(step)})`);
  const ending = [`  Fix: ${fix}`, ...(replay ? [`  Replay: ${replay}`] : []), ''];
  return [`${placeOf(subject, finding)}: ${severity} ${rule}: ${message}`, ...steps, ...ending];
}

function summarise(subject: Subject, report: Report): string[] {
  const { diagnostics = [], findings, notes, adapter, verdict, earned } = report;
  const ran = adapter ? [`Its shaders ran on ${adapter}.`] : [];
  return [
    ...diagnosticLines(subject, diagnostics),
    ...(failedToCompile(diagnostics)
      ? []
      : findings.flatMap((finding) => describe(subject, report, finding))),
    ...notes,
    ...ran,
    `${subject.cell ? `${subject.cell}: ` : ''}${verdict}: ${earned}`,
  ];
}

async function check(path: string, options: Options): Promise<void> {
  const { json, all, cell, solutions, root, include, define, ...budgets } = options;
  const [{ readSubjects }, { compile }, { checkProgram }, { failedReport }, { withReadback }] =
    await Promise.all([
      import('../subjects'),
      import('../compile'),
      import('../../sandbox'),
      import('../../sandbox/failed-batch'),
      import('../../course/readback'),
    ]);
  const subjects = await readSubjects(path, { cell, solutions, root, include, define });
  // The software adapter gives the same verdict on every machine.
  let device: Promise<GPUDevice> | undefined;
  const open = (): Promise<GPUDevice> =>
    (device ??= import('../dawn').then(({ openDevice }) => openDevice({ software: true })));
  const reports: Report[] = [];
  for (const subject of subjects) {
    const { program, diagnostics } = await compile(subject);
    const settings = { ...subject.check, ...budgets, ...(all && { keepGoing: true }) };
    const report =
      'rule' in program
        ? failedReport(program)
        : await withReadback(open, async (readback) => ({
            ...(await checkProgram(program, settings, { backEnd: readback.read })),
            adapter: readback.adapter,
          }));
    const findings = report.findings.map((each) => ({
      ...placedFinding(subject, each),
      story: each.story.map((step) => placed(subject, step)),
    }));
    const notes = [...report.notes, ...hintsFor(subject, findings)];
    reports.push({ cell: subject.cell, ...report, findings, notes, diagnostics });
    // A long notebook shows each cell as it is done.
    if (!json) print(false, undefined, () => summarise(subject, reports.at(-1)!));
  }
  if (json) print(true, subjects[0].cell ? reports : reports[0], () => []);
  const some = (wanted: string): boolean => reports.some(({ verdict }) => verdict === wanted);
  process.exitCode = some('fail') ? EXIT.findings : some('unjudged') ? EXIT.unusable : EXIT.fine;
}

export function register(program: Command): void {
  const command = program
    .command('check')
    .description('run a program, or each cell of a notebook, over many schedules, and report what breaks')
    .argument('<path>', PATH_HELP)
    .option(...CELL_OPTION)
    .option(...SOLUTIONS_OPTION)
    .option(
      '--frames <number>',
      'the frames of each run in the search, after which running() is false or the window is closed (default: 5)',
      wholeNumber(1, MAX_FRAMES),
    )
    .option('--steps <number>', "the search's budget: more tries more schedules", wholeNumber(1, 1e8))
    .option(
      '--long-steps <number>',
      "the long runs' budget: more reaches later frames, and 0 makes none",
      wholeNumber(0, 1e8),
    )
    .option('--all', 'go on after the first failing schedule, to find other faults')
    .option('--json', 'print one JSON value')
    .addHelpText(
      'after',
      '\nExamples:\n  fenceline check loop.ts\n  fenceline check pool.ts --frames 3 --all --json\n  fenceline check lab.md --solutions\n  fenceline check Game.vcxproj\n  fenceline check src/main.cpp -I include -D FRAME_COUNT=2',
    )
    .action(check);
  addCppOptions(command);
}
