import type { Command } from 'commander';
import { collect, courseAction, numberFrom } from '../course/action';
import { withLateOptions } from '../course/late-options';

export function register(program: Command): void {
  const grade = program
    .command('grade')
    .description('regrade a class, and fill in your gradebook')
    .argument('<assignment>', "the teacher's copy of the assignment")
    .argument(
      '<submissions...>',
      'the zip from Canvas, Moodle or Blackboard, or hand-in files, or folders of them',
    )
    .option(
      '--gradebook <csv>',
      "the export of Canvas or Blackboard, Moodle's grading worksheet, or a roster",
    )
    .option('--groups <csv>', 'for group work in Canvas, its export of the group set')
    .option(
      '--column <role=heading>',
      'name its column of id, name, grade, maximum, submitted, due, status, group or feedback',
      collect,
    )
    .option('--marks <file>', 'merge a marks file; repeat for each assistant', collect);
  withLateOptions(grade)
    .option('--days-late <[id=]days>', 'for one student, or for all whose lateness is not known', collect)
    .option('--overwrite', 'replace the grades that the gradebook has already')
    .option(
      '--jobs <number>',
      'answers judged at a time (default: one for each core, and with C++ as many as fit in memory)',
      numberFrom(1, 256, true),
    )
    .option('--fresh', 'judge every answer again, where a run would otherwise resume')
    .option('--out <folder>', 'where to write', 'grading')
    .option('--json', 'print one JSON value')
    .addHelpText(
      'after',
      '\nExits with 1 if a row needs review or has an open question.\n\nExample:\n  fenceline grade assignment.json submissions.zip --gradebook gradebook.csv --late-penalty 10',
    )
    .action(courseAction(async () => (await import('../course/grade')).grade));

  program
    .command('sample-class')
    .description('write a made-up assignment, submissions and gradebook, to try grading on')
    .argument('<folder>', 'where to write')
    .option('--students <number>', "the class's size (default: 24)", numberFrom(1, 5000, true))
    .option('--json', 'print one JSON value')
    .addHelpText('after', '\nExample:\n  fenceline sample-class sample --students 300')
    .action(courseAction(async () => (await import('../course/sample-class')).writeSampleClass));
}
