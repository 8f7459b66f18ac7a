// Compiles a C++ answer once for all of its checks, and tells the answer's faults from the compiler's.
import type { Build } from '../../cpp/program';
import { problemOf } from '../../cpp/stopped';
import { findingOf } from '../../findings/finding';
import type { Program } from '../../sandbox/protocol';
import { digest } from '../../text/digest';
import { failureAt, type Trial } from './trial';
import { Unjudged } from './verdict';

/** By the texts, since a hidden check may have more of them. */
const builds = new WeakMap<Trial, Map<string, Promise<Build>>>();

export async function compiled(program: Program, trial: Trial): Promise<Program> {
  const { source, files, cpp } = program;
  if (!cpp) return program;
  const known = builds.get(trial) ?? new Map<string, Promise<Build>>();
  builds.set(trial, known);
  const key = digest([source, files, cpp]);
  if (!known.has(key)) known.set(key, trial.compile({ source, files, cpp }));
  const build = await known.get(key)!.catch(({ message }: Error) => {
    throw new Unjudged(message);
  });
  if (build.built) return { ...program, cpp: { ...cpp, built: build.built } };
  const { rule, message, file, line } = problemOf(build);
  if (rule === 'NOT_JUDGED') throw new Unjudged(`${file}: ${message}`);
  throw failureAt(findingOf({ rule, message, file, line }));
}
