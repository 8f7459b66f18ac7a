import { Option, type Command } from 'commander';
import { FOLDER_KINDS } from '../../course/exercise/kinds';
import { courseAction } from '../course/action';
import { wholeNumber } from '../options';

const load = (): Promise<typeof import('../course/exercise')> => import('../course/exercise');

export function register(program: Command): void {
  const exercise = program
    .command('exercise')
    .description('write, prove and list exercises')
    .addHelpText(
      'after',
      '\nExamples:\n  fenceline exercise new three-frames\n  fenceline exercise verify three-frames',
    );
  exercise
    .command('new')
    .description('start an exercise from a working example of its kind')
    .argument('<id>', "the exercise's id, and its folder's name")
    .addOption(new Option('--kind <kind>', 'what the student does').choices(FOLDER_KINDS).default('sync'))
    .option('--cpp', 'in C++, and not in TypeScript')
    .option('--chapter <slug>', 'the chapter that it belongs to')
    .option('--dir <folder>', 'where to put it (default: content/exercises in a checkout, else exercises)')
    .option('--json', 'print one JSON value')
    .addHelpText('after', '\nExample:\n  fenceline exercise new three-frames --kind sync --dir private')
    .action(courseAction(async () => (await load()).create));
  exercise
    .command('verify')
    .description(
      'prove that right answers pass, and that the starter, wrong answers, cheats and mutants fail',
    )
    .argument('[ids...]', 'the exercises to verify in detail (default: all, in brief)')
    .option('--dir <folder>', "a private folder of exercises, in place of the book's")
    .option(
      '--mutants <count>',
      'try only so many mutants of each solution (default: all, or 24 in C++)',
      wholeNumber(0, 10_000),
    )
    .option('--json', 'print one JSON value')
    .addHelpText(
      'after',
      '\nExamples:\n  fenceline exercise verify\n  fenceline exercise verify three-frames --dir private',
    )
    .action(courseAction(async () => (await load()).verify));
  exercise
    .command('list')
    .description("list the book's exercises")
    .option('--json', 'print one JSON value')
    .addHelpText('after', '\nExample:\n  fenceline exercise list')
    .action(courseAction(async () => (await load()).list));

  // The commands that judge answers start this one as their child.
  program
    .command('judge-process', { hidden: true })
    .action(async () => void (await import('../course/judge-process')));
}
