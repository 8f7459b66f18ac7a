import type { Check } from './checks';

export const LEVELS = ['easy', 'medium', 'hard'] as const;

interface KindFacts {
  label: string;
  /** The file that a student starts from, for kinds that are answered in an editor. */
  starter?: string;
  checks: Check['check'][];
}

export type Kind =
  'sync' | 'schedule' | 'root-signature' | 'layout' | 'shader' | 'predict' | 'explain' | 'project';

export const KINDS: Record<Kind, KindFacts> = {
  sync: {
    label: 'Program',
    starter: 'starter.ts',
    checks: ['safe', 'sameWork', 'sameOutputs', 'measure', 'keeps'],
  },
  schedule: { label: 'Break it', checks: ['breaks'] },
  'root-signature': {
    label: 'Root signature',
    starter: 'starter.txt',
    checks: ['covers', 'dwords', 'binds'],
  },
  layout: { label: 'Layout', starter: 'starter.hlsl', checks: ['members', 'size', 'offsets'] },
  shader: {
    label: 'Shader',
    starter: 'starter.hlsl',
    checks: ['function', 'picture', 'kernel', 'frame', 'keeps'],
  },
  predict: { label: 'Predict', checks: ['value', 'choice'] },
  explain: { label: 'Explain', checks: ['rubric'] },
  project: { label: 'Project', checks: ['safe', 'samePicture', 'sameOutputs', 'measure', 'rubric'] },
};

/** Those that are written as folders. A project task is made from a notebook's cell. */
export type FolderKind = Exclude<Kind, 'project'>;
export const FOLDER_KINDS = Object.keys(KINDS).filter((kind) => kind !== 'project') as FolderKind[];

/** The file that holds a schedule exercise's program. */
export function scheduledFile({ cpp }: { cpp?: { main: string } }): string {
  return cpp?.main ?? 'program.ts';
}

/** The file that a `sync` exercise's answer stands for. */
export function answerFile({ cpp }: { cpp?: { main: string; answer?: string } }): string {
  return cpp ? (cpp.answer ?? cpp.main) : 'answer.ts';
}

export const SCHEDULED_FRAMES = 2;

/** A project's is that of all its texts and its prose. */
export function maxAnswerLength({ kind }: { kind: Kind }): number {
  return kind === 'project' ? 1_000_000 : 100_000;
}

export function needsWebGpu({ kind, checks = [] }: { kind: Kind; checks?: Check[] }): boolean {
  return kind === 'shader' || checks.some(({ check }) => check === 'samePicture');
}

/** The checks that a person decides. */
export function rubricOf({ checks }: { checks: Check[] }): Check[] {
  return checks.filter(({ check }) => check === 'rubric');
}

export function describeExercise(exercise: {
  kind: Kind;
  level: string;
  minutes: number;
  chapter: string;
  cpp?: object;
}): string {
  const { kind, level, minutes, chapter, cpp } = exercise;
  return [
    KINDS[kind].label,
    ...(cpp && kind !== 'shader' ? ['C++'] : []),
    // One that is made in the browser has no chapter, and nobody was asked for its level or length.
    ...(chapter ? [level, `${minutes} min`] : []),
    ...(needsWebGpu(exercise) ? ['needs WebGPU'] : []),
  ].join(' · ');
}
