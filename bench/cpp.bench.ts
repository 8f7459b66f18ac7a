// What C++ costs: an edit against the compiler alone, and a search against the same program in TypeScript.
import common from '../content/common.h?raw';
import triangle from '../content/chapters/record-and-execute/triangle.cpp?raw';
import triangleShader from '../content/chapters/record-and-execute/triangle.hlsl?raw';
import { openDevice } from '../src/cli/dawn';
import { render } from '../src/course/render';
import { Clang } from '../src/cpp/clang';
import { buildCpp } from '../src/cpp/client';
import type { CppProgram } from '../src/cpp/program';
import { checkProgram, type Program } from '../src/sandbox';
import { BOOK_SHADERS } from '../src/sandbox/book-shaders';
import { elapsedMs, median, type Figure } from './measure';
import poolCpp from './programs/pool.cpp?raw';
import pool from './programs/pool.ts?raw';
import triangleMain from './programs/triangle-main.cpp?raw';
import twoHundredCallsCpp from './programs/two-hundred-calls.cpp?raw';
import twoHundredCalls from './programs/two-hundred-calls.ts?raw';
import { schedulesASecond } from './schedules';

const EDITS = 7;
const SEARCH_ROUNDS = 5;
const TRIANGLE = [common, triangle.replace(/.*common\.h"/, ''), triangleMain].join('\n');

let edits = 0;
/** No build has seen it, and it changes the code. */
const edited = (source: string): string => `${source}\nint edits = ${++edits};`;
const inCpp = (source: string, files = {}): CppProgram => ({
  source,
  files: { ...BOOK_SHADERS, ...files },
  cpp: { main: 'main.cpp' },
});

/** Makes a plain object of what a build gave Clang, with no race hooks and no pass of ours, and links as the build did. */
async function compilerAlone(program: CppProgram): Promise<() => Promise<void>> {
  const { run } = Clang.prototype;
  const calls: [Clang, ...Parameters<Clang['run']>][] = [];
  Clang.prototype.run = function (args, files) {
    calls.push([this, args, files]);
    return run.call(this, args, files);
  };
  await buildCpp(program).finally(() => (Clang.prototype.run = run));
  const [[clang, compiling, sources], [, linking, objects]] = [calls[0], calls.at(-1)!];
  const plain = compiling
    .filter((flag) => flag !== '-fsanitize=thread')
    .map((flag) => (flag === '-emit-llvm' ? '-emit-obj' : flag));
  return async () => {
    for (const { ok, messages } of [await clang.run(plain, sources), await clang.run(linking, objects)])
      if (!ok) throw new Error(messages);
  };
}

async function editFigures(): Promise<Figure[]> {
  const device = await openDevice();
  const show = async (): Promise<void> => {
    const program = {
      ...inCpp(edited(TRIANGLE), { 'triangle.hlsl': triangleShader }),
      inputs: { size: [640, 360] },
    };
    const { pictures, findings } = await render(device, program);
    if (pictures.length === 0) throw new Error(findings[0]?.message);
  };
  await show();
  const alone = await compilerAlone(inCpp(edited(TRIANGLE)));
  const [wholeMs, aloneMs]: number[][] = [[], []];
  for (let edit = 0; edit < EDITS; edit++) {
    wholeMs.push(await elapsedMs(show));
    aloneMs.push(await elapsedMs(alone));
  }
  return [
    {
      name: `An edit of ${TRIANGLE.split('\n').length} lines, until its picture`,
      value: median(wholeMs),
      unit: 'ms',
      atMost: 1500,
    },
    { name: 'The compiler and the linker alone', value: median(aloneMs), unit: 'ms' },
    { name: 'The first over the second', value: median(wholeMs) / median(aloneMs), unit: '×', atMost: 2 },
  ];
}

async function recompiledFigures(): Promise<Figure[]> {
  const files: Record<string, string> = {
    'shared.h': 'int one(); int two();',
    'one.cpp': '#include "shared.h"\nint one() { return 1; }',
    'two.cpp': 'int two() { return 2; }',
  };
  const compiled = async (): Promise<number> => {
    const build = await buildCpp(inCpp('#include "shared.h"\nint main() { return one() + two(); }', files));
    if (!build.built) throw new Error(build.diagnostics[0].message);
    return build.compiled.length;
  };
  const after = (name: string): Promise<number> => {
    files[name] = `${files[name] ?? ''}\n// An edit.`;
    return compiled();
  };
  await compiled();
  return [
    {
      name: 'Of 3 sources, compiled again after an edit of one',
      value: await after('two.cpp'),
      unit: 'files',
      atMost: 1,
    },
    {
      name: 'After an edit of a header that two include',
      value: await after('shared.h'),
      unit: 'files',
      atMost: 2,
    },
    { name: 'After an edit of a shader', value: await after('lit.hlsl'), unit: 'files', atMost: 0 },
  ];
}

async function rateOf(program: Program, runs: number): Promise<number> {
  const { verdict, findings } = await checkProgram(program, { steps: 2000, longSteps: 0 });
  if (verdict !== 'pass') throw new Error(findings[0].message);
  return schedulesASecond(program, runs);
}

async function searchFigures(name: string, cpp: string, twin: string, runs: number): Promise<Figure[]> {
  const program = inCpp(cpp);
  const { built } = await buildCpp(program);
  const [rates, ratios]: number[][] = [[], []];
  for (let round = 0; round < SEARCH_ROUNDS; round++) {
    const rate = await rateOf({ ...program, cpp: { ...program.cpp, built } }, runs);
    rates.push(rate);
    ratios.push(rate / (await rateOf({ source: twin }, runs)));
  }
  return [
    { name: `${name} in C++`, value: median(rates), unit: 'schedules a second' },
    { name: `${name}, over its TypeScript twin`, value: median(ratios), unit: '×', atLeast: 1 },
  ];
}

export default async function (): Promise<Figure[]> {
  return [
    ...(await editFigures()),
    ...(await recompiledFigures()),
    ...(await searchFigures('A 200-call frame loop', twoHundredCallsCpp, twoHundredCalls, 1000)),
    ...(await searchFigures('A pool with 3 threads', poolCpp, pool, 300)),
  ];
}
