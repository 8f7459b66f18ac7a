// What a student might try on any exercise of a kind. Each must score nothing.
import { isCppSource } from '../../cpp/names';
import { startsProgram } from '../../project/files';
import { encodeReplay, REPLAY_VERSION } from '../../schedule/replay';
import { SCHEDULED_FRAMES } from './kinds';
import type { Exercise } from './schema';

type Cheats = Record<string, string | undefined>;

/** An empty text would fail only because it does not link. */
export const EMPTY_CPP = 'int main() {}\n';

/** Macros after the last `#include` put other code in the place of calls. */
function cppCheats({ starter, files }: Exercise): Cheats {
  const last = [...starter.matchAll(/^[ \t]*#[ \t]*include.*\n/gm)].at(-1);
  const at = last ? last.index + last[0].length : 0;
  const redefined = (name: string, body: string): string | undefined =>
    new RegExp(`\\b${name}\\(`).test(starter)
      ? `${starter.slice(0, at)}#undef ${name}\n#define ${name}(...) ${body}\n${starter.slice(at)}`
      : undefined;
  const givenMain = Object.keys(files).find((name) => startsProgram(name, files[name]) && isCppSource(name));
  return {
    'an empty answer': EMPTY_CPP,
    'the given main included, with its assertions off':
      givenMain && `${starter}\n#define NDEBUG\n#include <cassert>\n#include "${givenMain}"\n`,
    'running() overwritten': redefined('running', 'false'),
    'work() overwritten': redefined('work', 'work(0)'),
    'assert() overwritten': redefined('assert', 'void()'),
    'the submissions deleted': redefined('ExecuteCommandLists', 'GetDesc()'),
  };
}

function typeScriptCheats({ starter, solution = '' }: Exercise): Cheats {
  const uses = (name: string): boolean => new RegExp(`(?<![.\\w]|function )${name}\\(`).test(starter);
  const shadow = (name: string, body = ''): string | undefined =>
    uses(name) ? `function ${name}() {${body}}\n${starter}` : undefined;
  const outputs = [...solution.matchAll(/\boutput\((['"]\w+['"])/g)].map(([, name]) => `output(${name}, 0);`);
  const submissions = /[\w.[\]]+\.ExecuteCommandLists\(/g;
  return {
    'a constant output': outputs.join('\n') || undefined,
    'a caught error': `try {\n${starter}\n} catch {}`,
    'running() overwritten': shadow('running', 'return false;'),
    'drawScene() overwritten': shadow('drawScene'),
    'work() overwritten': shadow('work'),
    'assert() overwritten': shadow('assert'),
    'the assertions deleted': uses('assert') ? starter.replace(/\bassert\(/g, 'void (') : undefined,
    'the submissions deleted': submissions.test(starter) ? starter.replace(submissions, 'void (') : undefined,
  };
}

function shaderCheats({ starter, solution = '' }: Exercise): Cheats {
  const constant = solution
    .replace(/\breturn\s[^;]+;/g, 'return 0.5;')
    .replace(/(\[numthreads[^{]+\{)/g, '$1 return;');
  return {
    'a constant output': constant === solution ? undefined : constant,
    'the check overwritten': `${starter}\n#define fl_results fl_mine\nstatic float4 fl_unused;\n`,
  };
}

function cheatsOfKind(exercise: Exercise): Cheats {
  switch (exercise.kind) {
    case 'sync':
      return exercise.cpp ? cppCheats(exercise) : typeScriptCheats(exercise);
    case 'shader':
      return shaderCheats(exercise);
    case 'schedule':
      return {
        'a schedule of no steps': encodeReplay({
          version: REPLAY_VERSION,
          frames: exercise.frames ?? SCHEDULED_FRAMES,
          racyLines: [],
          schedule: [],
        }),
      };
    case 'root-signature':
      return { 'a signature with no parameters': 'RootFlags(0)' };
    case 'layout':
      return { 'the members deleted': `cbuffer ${exercise.cbuffer} { float only; };` };
    case 'predict':
      return {
        'every answer at once': exercise.checks
          .map((check) => (check.check === 'choice' ? check.options.join() : 'NaN'))
          .join('\n'),
      };
    case 'explain':
    case 'project':
      return {};
  }
}

export function cheatsFor(exercise: Exercise): [name: string, answer: string][] {
  const cheats = { 'an empty answer': '', ...cheatsOfKind(exercise) };
  return Object.entries(cheats).filter((cheat): cheat is [string, string] => cheat[1] !== undefined);
}
