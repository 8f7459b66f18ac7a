// A lab in C++, from the teacher's project task to the class's marks. The book's own exercises are proved by `verify`.
import { execFile } from 'node:child_process';
import { cpSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { readAssignment } from '../../src/course/assignment';
import { toJson } from '../../src/course/documents';
import { cheatsFor } from '../../src/course/exercise/cheats';
import { projectExercise, proveProject } from '../../src/course/exercise/project';
import { writeProject } from '../../src/course/exercise/project-text';
import { firstFailure, passedIds } from '../../src/course/judge/verdict';
import { openZip } from '../../src/project/zip';
import { pointerTo } from '../../src/text/pointers';
import { handIn, judgeWithoutGpu as judge, stock } from '../course/class';
import { packedCommand } from '../course/command';
import { BYTES, labOf } from '../course/project';

const { folder, json, write, remove } = packedCommand();
const read = (path) => readFileSync(join(folder, path), 'utf8');
afterAll(remove);

const summing = (body) => ({
  'lib/sum.cpp': `#include "sum.h"\n\nint sum(int a, int b)\n{\n    ${body}\n}\n`,
});
const STARTER = {
  'main.cpp': `#include <book.h>
#include <cstdio>
#include "lib/sum.h"

int main()
{
    book::output("sum", sum(fgetc(fopen("data/floor.bin", "rb")), 2));
}
`,
  'lib/sum.h': 'int sum(int a, int b);\n',
  ...summing('return a;'),
  'data/floor.bin': pointerTo(BYTES.floor),
};
const answerWith = (edits) => writeProject({ files: { ...STARTER, ...edits } });
const TASK = projectExercise({
  ...{ id: 'sum', title: 'Add up', prompt: 'Finish `sum`.', files: STARTER },
  solution: { ...summing('return a + b;'), 'secret.h': '#define SUM 202\n', 'secret.txt': '202' },
  checks: [{ check: 'safe' }, { check: 'sameOutputs' }],
});
let lab;

beforeAll(async () => {
  const { exercise, problem, guarded } = await proveProject(TASK, judge, (await labOf({}, TASK)).attachments);
  expect({ problem, guarded }).toEqual({ problem: undefined, guarded: ['safe'] });
  lab = await labOf({}, exercise);
});

test("an answer fails at its own file and line, and sees none of the solution's files", async () => {
  const failureOf = async (edits) =>
    firstFailure(await judge.judge(lab.tasks[0].exercise, answerWith(edits), lab.attachments));
  expect(await failureOf(summing('#include "../secret.h"\nreturn SUM;'))).toMatchObject({
    rule: 'SYNTAX_ERROR',
    file: 'lib/sum.cpp',
    line: 5,
  });
  expect(await failureOf(summing('assert(fopen("secret.txt", "r"));\nreturn 202;'))).toMatchObject({
    id: 'safe',
    file: 'lib/sum.cpp',
    line: 5,
  });
});

test("version 4 of a students' copy, which holds only digests of its solution, still judges", async () => {
  const fixture = (name) => JSON.parse(readFileSync(`tests/course/fixtures/${name}-4.json`, 'utf8'));
  const [{ exercise }] = readAssignment(fixture('students-copy')).tasks;
  const verdict = await judge.judge(exercise, fixture('answers')[exercise.id].right);
  expect(passedIds(verdict)).toEqual(['safe', 'sameWork', 'overlap', 'reuse']);
});

test('an answer that includes the given main, to switch its assertions off, does not link', async () => {
  const exercise = {
    ...stock('right-on-paper'),
    starter: 'int f() { return 0; }\n',
    files: { 'given.cpp': '#include <cassert>\nint f();\nint main() { assert(f() == 1); }\n' },
    checks: [{ check: 'safe', id: 'safe', points: 1 }],
  };
  const [, cheat] = cheatsFor(exercise).find(([, answer]) => answer.includes('NDEBUG'));
  expect(passedIds(await judge.judge(exercise, 'int f() { return 1; }\n'))).toEqual(['safe']);
  expect(firstFailure(await judge.judge(exercise, cheat))).toMatchObject({
    rule: 'SYNTAX_ERROR',
    message: expect.stringContaining('main'),
  });
});

test('the command grades a class', async () => {
  const answers = {
    right: 'return b + a;',
    broken: 'return a + b',
    endless: 'for (volatile int n = 0;;) n = 1;',
  };
  write({ 'lab.json': toJson(lab) });
  for (const [id, body] of Object.entries(answers))
    write({ [`class/${id}.json`]: handIn({ sum: answerWith(summing(body)) }, { id, assignment: lab }) });
  const { students } = await json('grade', 'lab.json', 'class');
  expect(Object.fromEntries(students.map(({ id, status, score }) => [id, [status, score]]))).toEqual({
    right: ['graded', 20],
    broken: ['graded', 0],
    endless: ['graded', 0],
  });
});

test('an autograder brings its compiler, and without that gives no zero', async () => {
  const { autograder } = await json('assign', 'right-on-paper', '--title', 'Lab', '--gradescope');
  const zip = new Blob([readFileSync(join(folder, autograder))]);
  for (const entry of await openZip(zip, { bytes: Infinity }, Infinity))
    write({ [`source/${entry.path}`]: await (await entry.read()).bytes() });
  // In the place of setup.sh, which gradescope.test.ts runs.
  for (const name of Object.keys(JSON.parse(read('source/package.json')).dependencies))
    cpSync(join('node_modules', name), join(folder, 'source/node_modules', name), { recursive: true });
  const assignment = JSON.parse(read('assignment/for-students/assignment.json'));
  write({
    'submission/lab.json': handIn({ 'right-on-paper': stock('right-on-paper').solution }, { assignment }),
    'submission_metadata.json': JSON.stringify({
      created_at: '2027-03-12T10:00:00Z',
      assignment: {},
      users: [],
    }),
  });
  const results = async () => {
    await promisify(execFile)(process.execPath, ['source/grader.mjs', folder], { cwd: folder });
    return read('results/results.json');
  };
  expect(JSON.parse(await results()).score).toBe(10);
  rmSync(join(folder, 'source/cpp'), { recursive: true });
  expect(await results()).toMatch(/NOT GRADED.*compiler is not part/);
});
