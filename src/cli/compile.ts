// Makes a subject's program ready to run. C++ is compiled here, and not by the sandbox, to have all that Clang says.
import { buildCpp } from '../cpp/client';
import type { Build, CppProgram, Diagnostic, Progress } from '../cpp/program';
import { wordsOf } from '../cpp/progress';
import { problemOf } from '../cpp/stopped';
import { findingOf, type Finding } from '../findings/finding';
import type { Program } from '../sandbox/protocol';
import { printable } from './output';
import { placed, type Subject } from './subject';

export interface Compiled {
  /** Or the finding that says why there is none. */
  program: Program | Finding;
  /** Only C++ has them. */
  diagnostics?: Diagnostic[];
}

async function buildWithProgress(program: CppProgram): Promise<Build> {
  const { stderr } = process;
  if (!stderr.isTTY) return buildCpp(program);
  const show = (text: string): void => {
    stderr.cursorTo(0);
    stderr.clearLine(1);
    stderr.write(printable(text).slice(0, stderr.columns ? stderr.columns - 1 : undefined));
  };
  try {
    return await buildCpp(program, (progress: Progress) => show(wordsOf(progress)));
  } finally {
    show('');
  }
}

export async function compile(subject: Subject, software?: boolean): Promise<Compiled> {
  const program = await subject.program(software);
  if ('rule' in program || !program.cpp) return { program };
  const { source, files, cpp } = program;
  (await import('../cpp/in-node')).keepUnitsOnDisk();
  const build = await buildWithProgress({ source, files, cpp });
  const { built, diagnostics } = build;
  return {
    program: built ? { ...program, cpp: { ...cpp, built } } : findingOf(problemOf(build)),
    diagnostics: diagnostics.map((each) => placed(subject, each)),
  };
}
