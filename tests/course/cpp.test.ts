// All about exercises in C++ that needs no compiler. The rest is in tests/cpp/exercises.test.ts.
import * as fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { readAssignment, studentsCopy } from '../../src/course/assignment';
import { findAlike } from '../../src/course/copying/alike';
import { cheatsFor } from '../../src/course/exercise/cheats';
import { draftOfExercise, exerciseFromCell } from '../../src/course/exercise/from-cell';
import { applyOverlay, loadExercise } from '../../src/course/exercise/load';
import { mutantsOf } from '../../src/course/exercise/mutants';
import { checkedProgram, scheduledProgram } from '../../src/course/exercise/programs';
import { writeProject } from '../../src/course/exercise/project-text';
import { restylingsOf } from '../../src/course/exercise/restyle';
import { loadStock, stockFolders } from '../../src/course/exercise/stock';
import { autograderZip, gradescopeSettings } from '../../src/course/gradescope/autograder';
import { answerFiles } from '../../src/course/grading/answers';
import { NO_PENALTY } from '../../src/course/grading/late';
import { declaredNames } from '../../src/course/syntax/names';
import { tokensOf } from '../../src/course/syntax/tree';
import { planOf } from '../../src/cpp/plan';
import { assignmentOf, judgeWithoutGpu as judge, LAB, stock, unzipped } from './class';
import { answerWith, taskOf } from './project';

const PAPER = stock('right-on-paper');
const texts = (source) => tokensOf(source, 'cpp').map(({ text }) => text);

describe('reading C++', () => {
  test('literals, comments and header names are each one piece', () => {
    const source = `#include <a/b.h> // c \\\n d\nx->y<z>(L"\\"//", R"k()")k", '"', 1'000u, 1e-3f); /* e */ a::b`;
    expect(texts(source)).toEqual([
      ...['#', 'include', '<a/b.h>', 'x', '->', 'y', '<', 'z', '>', '(', 'L"\\"//"', ',', 'R"k()")k"', ','],
      ...[`'"'`, ',', "1'000u", ',', '1e-3f', ')', ';', 'a', '::', 'b'],
    ]);
  });

  test('declarations are told from expressions', () => {
    const source = `using namespace book;
      static int twice(const std::vector<std::pair<int, int>>& pairs, Slot* slot) {
        ComPtr<ID3D12Fence> fence; std::lock_guard<std::mutex> lock{mutex};
        for (auto& pair : pairs) if (a && b) { send(c * d, {e * f}); std::cout << g; }
        auto job = [&](UINT part) { unsigned long total = h; };
        return i;
      }`;
    const names = [...declaredNames(tokensOf(source, 'cpp'), 'cpp').keys()];
    expect(names.sort().join(' ')).toBe('fence job lock pair pairs part slot total twice');
  });

  test('any jumble of its tokens can be mutated, restyled and searched', async () => {
    const token = fc.constantFrom(...new Set(texts(PAPER.starter)), '\n', '"', '/*', 'R"(', '#if 0', 'else');
    const checks = [{ check: 'keeps', id: 'keeps', points: 0, text: ['slot.lastUse = frame;'] }];
    await fc.assert(
      fc.asyncProperty(fc.array(token, { maxLength: 40, size: 'max' }), async (tokens) => {
        const exercise = { ...PAPER, checks, solution: tokens.join(' ') };
        expect(mutantsOf(exercise).filter(({ line }) => line < 1)).toEqual([]);
        expect(restylingsOf(exercise)).toHaveLength(1);
        expect((await judge.judge(exercise, exercise.solution)).checks[0].status).toBe('failed');
      }),
      { seed: 21, numRuns: 300 },
    );
  });
});

describe('a kept text', () => {
  const kept = 'for (UINT n = 0; n < 1000; n++) { list->Close(); assert(n < limit); }';
  const within = (code, before = '') => `#include <assert.h>\n${before}\nint main()\n{\n${code}\n}\n`;
  const checks = [{ check: 'keeps', id: 'keeps', points: 0, text: [kept] }];
  const statusOf = async (answer) =>
    (await judge.judge({ ...PAPER, starter: within(kept), checks }, answer)).checks[0].status;

  test.each([
    within("for (UINT turn = 0; 1'000 > turn; ++turn) {\n list -> Close( );\n assert(turn < limit);\n}"),
    within(kept.replace('assert', 'printf("%u", n); std::cout << n; assert')),
    within('go();', `static void go() { ${kept} }`),
    within(`#if 0\n#else\n${kept}\n#endif`, '#define MINE 1'),
  ])('is found in %j', async (answer) => expect(await statusOf(answer)).toBe('passed'));

  test.each([
    within(kept.replace('list->', 'other->')),
    within(`auto text = R"(\n${kept}\n)";`),
    within(`#if 0\n${kept}\n#endif`),
    within(`return 0;\n${kept}`),
    within('', `static void never() { ${kept} }`),
    within('', `#define NEVER \\\n${kept}`),
    within(kept, '#undef assert\n#define assert(x)'),
    within(kept, '#define limit 5000'),
    `#define NDEBUG\n${within(kept)}`,
    within(`auto assert = [](bool) {};\n${kept}`),
  ])('is missed in %j', async (answer) => expect(await statusOf(answer)).toBe('failed'));
});

test('mutants drop actions and locks, and leave declarations, members, logging and templates alone', () => {
  const solution = `struct Pool { std::vector<int> free; int most{4}; };
void take(Pool& pool) {
  std::lock_guard<std::mutex> lock(mutex);
  ComPtr<ID3D12Fence> fences[SIZE];
  printf("taking");
  fences[at]->SetName(L"fence");
  if (static_cast<int>(at) < most) pool.free.clear();
}`;
  expect(mutantsOf({ ...PAPER, starter: solution, solution }).map(({ name }) => name)).toEqual([
    'drop std::lock_guard<std::mutex> lock(mutex)',
    'fences[at]->SetName(L"fence") -> fences[at + 1]->SetName(L"fence")',
    'drop if (static_cast<int>(at) < most) pool.free.clear()',
    'static_cast<int>(at) < most -> static_cast<int>(at) <= most',
    'drop pool.free.clear()',
  ]);
});

test('a copy is found through renaming and reformatting, and an honest answer is not', () => {
  const helper = `UINT64 drain(ID3D12Fence* gate, UINT64 goal) { UINT64 spins = 0;
    for (int i = 0; i < 3; i += 1) spins += i * goal; if (spins > 100 || !gate) throw 1; return goal + spins; }\n`;
  const other = `template <class T> struct Ring { std::array<T, 2> items; size_t at{};
    T& next() { at = (at + 1) % items.size(); return items.at(at); } };\n`;
  const disguised = helper.replace(/\b(drain|gate|goal|spins|i)\b/g, 'my_$1').replaceAll('; ', ';\n');
  const students = [helper, other, disguised].map((own, id) => ({
    id,
    tasks: [{ answer: { text: own + PAPER.solution } }],
  }));
  const [{ members }, ...others] = findAlike({ tasks: [{ exercise: PAPER }] }, students);
  expect([members.flatMap(({ students }) => students.map(({ id }) => id)), others]).toEqual([[0, 2], []]);
  expect(answerFiles(PAPER, { text: helper })).toEqual([['right-on-paper.cpp', helper]]);
});

describe('the program of an exercise', () => {
  test('has a hidden file only under a hidden check', async () => {
    const overlay = 'files: [secret.h]\nchecks: [{ check: safe, id: again }]';
    const files = { 'overlay.yaml': overlay, 'secret.h': '// Secret' };
    const { exercise } = applyOverlay(loadStock(PAPER.id), { id: PAPER.id, path: '', files });
    const [open, hidden] = await Promise.all(
      [0, -1].map((at) => checkedProgram(exercise, 'mine', exercise.checks.at(at))),
    );
    expect(open).toMatchObject({ source: 'mine', cpp: { main: 'answer.cpp' } });
    expect([open, hidden].map(({ files }) => 'secret.h' in files)).toEqual([false, true]);
  });

  test('is C++ if its folder has a .cpp in the place of the .ts', () => {
    const folder = stockFolders().find(({ id }) => id === 'lock-order');
    const programOf = (files) => scheduledProgram(loadExercise({ ...folder, files }).exercise).program;
    const cpp = { 'exercise.yaml': folder.files['exercise.yaml'], 'program.cpp': 'int main() {}' };
    expect(programOf(cpp)).toMatchObject({ source: 'int main() {}', cpp: { main: 'program.cpp' } });
    expect(programOf({ ...cpp, ...folder.files }).cpp).toBeUndefined();
  });

  test('that is made from a cell has the answer in the place of the file that students edit', async () => {
    const files = { 'loop.cpp': 'main', 'ring.h': 'right' };
    const draft = {
      title: 'Ring',
      prompt: 'Mend it.',
      hint: '',
      inputs: {},
      starter: 'wrong',
      solution: 'right',
    };
    const exercise = exerciseFromCell({
      ...draft,
      files,
      program: 'loop.cpp',
      edited: 'ring.h',
      timed: true,
    });
    expect(await checkedProgram(exercise, 'mine', exercise.checks[0])).toMatchObject({
      source: 'main',
      files: { 'ring.h': 'mine' },
      cpp: { main: 'loop.cpp' },
    });
    expect(exerciseFromCell(draftOfExercise(exercise))).toEqual(exercise);
  });
});

describe('an answer that is not compiled', () => {
  const error = (file) => ({ severity: 'error', message: 'no', file, line: 7, column: 1 });
  const failing = (file, more) => async () => ({ diagnostics: [error(file)], compiled: [], ...more });
  const checksWith = async (compile) => (await judge.judge(PAPER, PAPER.starter, {}, compile)).checks;

  test('fails at its own line, or names the given file', async () => {
    expect((await checksWith(failing('answer.cpp')))[0]).toMatchObject({
      status: 'failed',
      line: 7,
      message: 'no',
    });
    expect((await checksWith(failing('given.h')))[0]).toMatchObject({
      line: undefined,
      message: 'given.h, line 7: no',
    });
  });

  test.each([
    ['there is no compiler', () => Promise.reject(new Error('Offline.'))],
    ['time runs out', failing('answer.cpp', { timedOut: true })],
  ])('is unjudged if %s, after one try', async (_, compile) => {
    const tried = vi.fn(compile);
    expect(new Set((await checksWith(tried)).map(({ status }) => status))).toEqual(new Set(['unjudged']));
    expect(tried).toHaveBeenCalledOnce();
  });

  test('fails if it is in another language than its project task', async () => {
    const cpp = { 'main.cpp': 'int main() {}' };
    const messageOf = async (...given) => (await judge.judge(...given)).checks[0].message;
    expect(await messageOf(taskOf(), writeProject({ files: cpp }))).toMatch(/needs a program in TypeScript/);
    expect(await messageOf(taskOf({ files: cpp, solution: {} }), answerWith(cpp))).toMatch(
      /needs a program in C\+\+/,
    );
    expect(() => taskOf({ files: cpp, solution: { 'main.ts': '' } })).toThrow(/must both be in C\+\+/);
  });
});

describe('an assignment', () => {
  const lab = assignmentOf({ 'right-on-paper': 10, 'row-pitch': 5 }, { solutions: true });

  test('is at version 4 only if it has C++', async () => {
    const withCell = (file) =>
      assignmentOf(
        { 'row-pitch': 5 },
        { sheet: { markdown: `\`\`\`cpp cell=a file=${file}\n\`\`\``, attachments: {} } },
      );
    const handout = readAssignment(await studentsCopy(lab, async () => ({})));
    const all = [LAB, withCell('a.ts'), lab, handout, withCell('a.cpp'), withCell('"a b.cpp"')];
    expect(all.map(({ version }) => version)).toEqual([3, 3, 4, 4, 4, 4]);
    expect(handout.tasks[0].exercise.cpp).toEqual(PAPER.cpp);
  });

  test('takes the compiler to Gradescope only if it has C++, and says so if there is none', async () => {
    const kit = { 'kit.json': '{"clang":{"path":"clang-1.bin"}}', 'clang-1.bin': 'bytes' };
    const zipOf = (assignment, read) => autograderZip(assignment, NO_PENALTY, '', read).then(unzipped);
    const absent = () => Promise.reject(new Error('Not here.'));
    expect(await zipOf(lab, async (name) => new Blob([kit[name]]))).toMatchObject({
      'cpp/clang-1.bin': 'bytes',
    });
    expect(Object.keys(await zipOf(LAB, absent)).join()).not.toContain('cpp/');
    await expect(zipOf(lab, absent)).rejects.toThrow(/needs the compiler.*Not here/);
    expect(gradescopeSettings(lab).join()).toContain('memory');
  });
});

test('an answer cannot take a given source out of the build by including it', async () => {
  const files = { 'given.cpp': '#include "part.cpp"\nint f();\nint main() { assert(f()); }', 'part.cpp': '' };
  const exercise = { ...PAPER, files, starter: 'int f() { return 0; }' };
  const [, cheat] = cheatsFor(exercise).find(([, answer]) => answer.includes('#include "given.cpp"'));
  const program = await checkedProgram(exercise, cheat, PAPER.checks[0]);
  const { units } = planOf({ ...program.files, 'answer.cpp': program.source }, program.cpp);
  expect(units).toEqual(['answer.cpp', 'given.cpp']);
});
