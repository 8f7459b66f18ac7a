// Compiling is slow, so one program in programs/ holds many cases, and an input chooses which runs.
import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { buildCpp } from '../../src/cpp/client';
import { checkProgram, openSession } from '../../src/sandbox';

const read = (name: string) => readFileSync(new URL(`programs/${name}`, import.meta.url), 'utf8');

export async function compileCases(main: string, files: Record<string, string> = {}) {
  const source = read(main);
  const program = { source, files: { 'cases.h': read('cases.h'), ...files }, cpp: { main } };
  const { built, diagnostics } = await buildCpp(program);
  expect(diagnostics.filter(({ severity }) => severity === 'error')).toEqual([]);
  const programOf = (name: string) => {
    expect(source).toContain(`CASE(${name})`);
    return { ...program, cpp: { main, built }, inputs: { [name]: 1 } };
  };
  return {
    programOf,
    /** The first line of the case that has this mark in a comment. */
    lineOf(name: string, mark = 'here') {
      const at = source.indexOf(`// ${mark}`, source.indexOf(`CASE(${name})`));
      return source.slice(0, at).split('\n').length;
    },
    async play(name: string) {
      const session = await openSession(programOf(name), { strategy: { kind: 'timed' }, frames: 3 });
      const { log, findings } = session.advance();
      return { printed: log.map(({ text }) => text), findings };
    },
    check: (name: string, options = {}) =>
      checkProgram(programOf(name), { steps: 20_000, longSteps: 0, ...options }),
  };
}
