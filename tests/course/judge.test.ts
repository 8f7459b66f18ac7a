import { describe, expect, test, vi } from 'vitest';
import { solutionNotice, studentsCopy } from '../../src/course/assignment';
import { exerciseFromCell } from '../../src/course/exercise/from-cell';
import { loadStock } from '../../src/course/exercise/stock';
import { LocalJudge } from '../../src/course/judge/judge';
import { RemoteJudge } from '../../src/course/judge/remote';
import { allPassed, earnedShare, firstFailure, passedIds } from '../../src/course/judge/verdict';
import { BOOK_SHADERS } from '../../src/sandbox/book-shaders';
import { testDevice } from '../support/gpu';
import { assignmentOf, judgeWithoutGpu, stock } from './class';

const judge = new LocalJudge(testDevice);
const share = async (exercise, answer) =>
  earnedShare(exercise, passedIds(await judge.judge(exercise, answer)));

describe('a program', () => {
  const exercise = stock('two-frames-in-flight');

  test('that races is told the same story every time, with a schedule to replay', async () => {
    const answer = exercise.solution.replace('frame - 2', 'frame - 3');
    const verdict = await judge.judge(exercise, answer);
    expect(firstFailure(verdict)).toMatchObject({
      rule: 'COMMAND_ALLOCATOR_SYNC',
      line: answer.split('\n').indexOf('  allocator.Reset();') + 1,
      evidence: { kind: 'run', settings: { strategy: { kind: 'replay' } } },
    });
    expect(await judgeWithoutGpu.judge(exercise, answer)).toEqual(verdict);
  });

  test.each([
    ['never ends', (text) => `while (true) {}\n${text}`],
    ['stops after a few frames', (text) => text.replace('running()', 'running() && frame < 4')],
    [
      'draws the first frame every time',
      (text) => text.replace('drawScene(list, frame)', 'drawScene(list, 1)'),
    ],
    ['presents nothing', (text) => text.replace('present(queue);', '')],
    [
      'swallows a failed call',
      (text) =>
        text
          .replace('frame - 2', 'frame - 3')
          .replace('allocator.Reset();', 'try { allocator.Reset(); } catch {}'),
    ],
    [
      'replaces a method',
      (text) =>
        text
          .replace('frame - 2', 'frame - 3')
          .replace('allocator.Reset();', 'allocator.Reset = () => {}; allocator.Reset();'),
    ],
    ['never resets its allocators', (text) => text.replace('allocator.Reset();', '')],
  ])('that %s scores nothing', async (_, cheat) => {
    expect(await share(exercise, cheat(exercise.solution))).toBe(0);
  });

  test('is not marked down for its names or its way of waiting', async () => {
    const answer = exercise.solution
      .replace(/\ballocator\b/g, 'memory')
      .replace('WaitForSingleObject(done, INFINITE);', 'while (fence.GetCompletedValue() < value) {}');
    expect(await share(exercise, answer)).toBe(1);
  });
});

test.each([
  ['assert(n === 2, "two"); // assert is the book\'s', 'passed'],
  ["// assert(n === 2, 'two');", 'failed'],
  ["`assert(n === 2, 'two')`;", 'failed'],
  ["`${`assert(n === 2, 'two')`}`;", 'failed'],
  ["/assert(n === 2, 'two')/;", 'failed'],
  ["/`/; `assert(n === 2, 'two')`; // `", 'failed'],
  ["/'/.test(name); assert(n === 2, 'two');", 'passed'],
  ["const half = n! / 2; assert(n === 2, 'two'); // a / b", 'passed'],
  ["((assert) => assert(n === 2, 'two'))(() => {});", 'failed'],
  ["const { abs: assert } = Math; assert(n === 2, 'two');", 'failed'],
])('the assertion in %s counts as %s', async (answer, status) => {
  const kept = "assert(n === 2, 'two')";
  const exercise = {
    ...stock('wait-before-reset'),
    starter: kept,
    checks: [{ check: 'keeps', id: 'keeps', points: 0, text: [kept] }],
  };
  expect((await judge.judge(exercise, answer)).checks[0].status).toBe(status);
});

test.each([
  ['tile [ i ] /* its own */ = 0;', 'passed'],
  ['/* tile[i] = 0; */', 'failed'],
  ['// The next line is a comment too \\\ntile[i] = 0;', 'failed'],
  ['[RootSignature("tile[i] = 0;")]', 'failed'],
])('the store in the shader %j counts as %s', async (answer, status) => {
  const exercise = { ...stock('group-sum'), checks: [{ check: 'keeps', id: 'keeps', text: ['tile[i] ='] }] };
  expect((await judge.judge(exercise, answer)).checks[0].status).toBe(status);
});

describe('a shader', () => {
  const exercise = stock('schlick-fresnel');

  test('that is wrong gets its first wrong input, and three pictures', async () => {
    const [numbers, pictures] = (await judge.judge(exercise, exercise.starter)).checks.map(
      ({ evidence }) => evidence,
    );
    expect(numbers).toMatchObject({
      inputs: [
        ['f0', [0.04, 0.04, 0.04]],
        ['VdotH', [0]],
      ],
      expected: ['1', '1', '1'],
      actual: ['0.04', '0.04', '0.04'],
    });
    expect(new Set([pictures.expected, pictures.actual, pictures.difference]).size).toBe(3);
  });

  test.each([
    ['gives NaN', 'return f0 * sqrt(-1 - VdotH);'],
    ['never ends', 'float3 f = f0; while (VdotH > -1) f += 1; return f;'],
    ['writes into the results', 'fl_results[0] = 1; return f0;'],
  ])('that %s scores nothing', async (_, body) => {
    const verdict = await judge.judge(exercise, exercise.starter.replace('return f0;', body));
    expect(verdict.checks[0].status).toBe('failed');
    expect(passedIds(verdict)).toEqual([]);
  });

  test('is compiled even without an adapter', async () => {
    const [broken] = (
      await judgeWithoutGpu.judge(exercise, exercise.starter.replace('return f0;', 'return g0;'))
    ).checks;
    const [sound] = (await judgeWithoutGpu.judge(exercise, exercise.starter)).checks;
    expect([broken, sound]).toMatchObject([{ status: 'failed', line: 3 }, { status: 'unjudged' }]);
  });
});

test.each(['25488', '25,488', '25 488 bytes', '２５４８８', '0x6390', '25488.0'])(
  'the prediction "%s" is read as the number',
  async (reply) => {
    expect((await judge.judge(stock('row-pitch'), `\n${reply}`)).checks[1].status).toBe('passed');
  },
);

test("the students' copy judges a program as the teacher's does, without its solution", async () => {
  const { exercise, wrong } = loadStock('two-frames-in-flight');
  const { tasks } = await studentsCopy(assignmentOf({ [exercise.id]: 10, 'row-pitch': 1 }), (exercise) =>
    judge.observeSolution(exercise),
  );
  const [theirs, question] = JSON.parse(JSON.stringify(tasks)).map((task) => task.exercise);
  expect([theirs.solution, theirs.explanation]).toEqual([undefined, undefined]);
  expect(JSON.stringify(question)).not.toContain('25488');
  for (const answer of [exercise.solution, wrong[0].answer])
    expect(await judge.judge(theirs, answer)).toEqual(await judge.judge(exercise, answer));
});

test.each(['schlick-fresnel', 'group-sum', 'read-what-was-written'])(
  "the students' copy judges the shader of %s without its solution",
  async (id) => {
    const { second, wrong } = loadStock(id);
    const { tasks } = await studentsCopy(assignmentOf({ [id]: 10 }), (whole) => judge.observeSolution(whole));
    const theirs = JSON.parse(JSON.stringify(tasks[0].exercise));
    expect(theirs).not.toHaveProperty('solution');
    expect(await share(theirs, second)).toBe(1);
    expect(firstFailure(await judge.judge(theirs, wrong[0].answer)).id).toBe(wrong[0].fails);
  },
);

test("without an adapter a public shader's solution stays, with a notice, and a private one is refused", async () => {
  const observe = (exercise) => judgeWithoutGpu.observeSolution(exercise);
  const assignment = assignmentOf({ 'group-sum': 10 });
  const handout = await studentsCopy(assignment, observe);
  expect(solutionNotice(handout)).toContain(stock('group-sum').title);
  expect(await share(handout.tasks[0].exercise, loadStock('group-sum').second)).toBe(1);
  assignment.tasks[0].exercise.private = true;
  await expect(studentsCopy(assignment, observe)).rejects.toThrow('There is no adapter');
});

describe('an exercise made from a cell', () => {
  const { starter, solution } = stock('wait-before-reset');
  const shader = BOOK_SHADERS['scene.hlsl'];
  const draft = {
    title: 'Мой',
    prompt: 'Fix it.',
    hint: '',
    files: { 'a.ts': solution, 'scene.hlsl': shader },
    program: 'a.ts',
    inputs: {},
    timed: true,
  };

  test.each([
    ['a.ts', starter, solution],
    ['scene.hlsl', shader.replace(/(SV_Target\s*\{)/, '$1 return 1;'), shader],
  ])('in which students edit %s gives points only for the fix', async (edited, starter, solution) => {
    const trial = exerciseFromCell({ ...draft, edited, starter, solution });
    const started = await judge.judge(trial, starter);
    const exercise = exerciseFromCell({ ...draft, edited, starter, solution }, passedIds(started));
    expect(allPassed(started)).toBe(false);
    expect([
      await share(exercise, solution),
      await share(exercise, starter),
      await share(exercise, ''),
    ]).toEqual([1, 0, 0]);
  });
});

test('a judge that hangs is killed, gives no zero, and is started again', async () => {
  vi.useFakeTimers();
  const kill = vi.fn();
  const remote = new RemoteJudge((reply) => ({
    kill,
    send: ({ answer }) => answer === 'fine' && reply({ value: { checks: [] } }),
  }));
  const verdicts = Promise.all(['hangs', 'fine'].map((answer) => remote.judge(stock('lock-order'), answer)));
  await vi.runAllTimersAsync();
  vi.useRealTimers();
  expect(await verdicts).toMatchObject([
    { checks: [{ status: 'unjudged', message: expect.stringMatching(/was stopped/) }] },
    { checks: [] },
  ]);
  expect(kill).toHaveBeenCalledOnce();
});
