// A cell's C++, compiled: lately in this page, ahead by the site, or else by the compiler.
import type { Cell } from '../../../src/cell/cell';
import { buildCpp } from '../../../src/cpp/client';
import { gunzip } from '../../../src/cpp/gunzip';
import type { Build, CppProgram, Progress } from '../../../src/cpp/program';
import { buildKey, readBuildFile } from '../../../src/cpp/stock';
import { findingsOf } from '../../../src/run/diagnostics';
import type { Counted } from '../../../src/run/messages';
import type { Program } from '../../../src/sandbox/protocol';

export interface Compiled {
  /** For the program to run with. Unset if it does not compile. */
  cpp?: Program['cpp'];
  /** What the compiler said, errors first. */
  findings: Counted[];
}

const MOST_KEPT = 12;

/** By key, with the latest last. */
const kept = new Map<string, Build>();

async function fetchBuild(url: string): Promise<Build> {
  const response = await fetch(url).catch(() => undefined);
  if (!response?.ok) throw new Error('Its program could not be fetched. Check your connection.');
  return readBuildFile(await gunzip(await response.blob()));
}

function keep(key: string, build: Build): void {
  kept.delete(key);
  kept.set(key, build);
  if (kept.size > MOST_KEPT) kept.delete(kept.keys().next().value!);
}

/** Rejects, with words fit to show, if the compiler is needed and cannot be had. */
export async function compiled(
  { builds = {} }: Cell,
  given: Program,
  onProgress?: (progress: Progress) => void,
  signal?: AbortSignal,
): Promise<Compiled> {
  const program = given as CppProgram;
  const key = buildKey(program);
  const build =
    kept.get(key) ?? (await (builds[key] ? fetchBuild(builds[key]) : buildCpp(program, onProgress, signal)));
  const { built, diagnostics } = build;
  if (built) keep(key, build);
  return { cpp: built && { ...program.cpp, built }, findings: findingsOf(diagnostics) };
}
