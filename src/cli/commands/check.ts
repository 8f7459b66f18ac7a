import { InvalidArgumentError, type Command } from 'commander';
import type { CheckFinding, CheckReport } from '../../sandbox/protocol';
import { readMainSource, shadersBeside } from '../files';
import { EXIT, print } from '../output';

const MAX_FRAMES = 100;

interface Options {
  json?: boolean;
  all?: boolean;
  frames?: number;
  steps?: number;
}

function wholeNumber(most: number): (text: string) => number {
  return (text) => {
    if (/^[1-9]\d*$/.test(text) && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from 1 to ${most.toLocaleString('en')}.`);
  };
}

function describe(path: string, finding: CheckFinding): string[] {
  const { file = path, line, severity, rule, message, story, fix, replay } = finding;
  // The story's last sentence is the message itself.
  const steps = story.slice(0, -1).map((step, index) => `  ${index + 1}. ${step.text} (line ${step.line})`);
  const ending = [`  Fix: ${fix}`, ...(replay ? [`  Replay: ${replay}`] : []), ''];
  return [`${file}:${line}: ${severity} ${rule}: ${message}`, ...steps, ...ending];
}

function summarise(path: string, { findings, notes, verdict, earned }: CheckReport): string[] {
  return [...findings.flatMap((finding) => describe(path, finding)), ...notes, `${verdict}: ${earned}`];
}

async function check(path: string, { json, all, frames, steps }: Options): Promise<void> {
  const source = readMainSource(path);
  const [{ checkOnThread }, { BOOK_SHADERS }] = await Promise.all([
    import('../check-thread'),
    import('../../sandbox/book-shaders'),
  ]);
  const files = { ...BOOK_SHADERS, ...shadersBeside(path, source) };
  const report = await checkOnThread({ source, files }, { frames, steps, keepGoing: all });
  print(json, report, () => summarise(path, report));
  if (report.verdict === 'fail') process.exitCode = EXIT.findings;
}

export function register(program: Command): void {
  program
    .command('check')
    .description('run a sync program over many schedules, and report what breaks')
    .argument('<file>', 'the program, in TypeScript; its shaders lie beside it')
    .option(
      '--frames <number>',
      'how often running() is true in each thread (default: 5)',
      wholeNumber(MAX_FRAMES),
    )
    .option('--steps <number>', "the search's budget: more tries more schedules", wholeNumber(1e8))
    .option('--all', 'go on after the first failing schedule, to find other faults')
    .option('--json', 'print one JSON value')
    .addHelpText(
      'after',
      '\nExamples:\n  fenceline check loop.ts\n  fenceline check pool.ts --frames 3 --all --json',
    )
    .action(check);
  program
    .command('check-thread', { hidden: true })
    .action(async () => (await import('../check-thread')).serveCheck());
}
