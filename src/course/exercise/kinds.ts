import type { Check } from './checks';

export const LEVELS = ['easy', 'medium', 'hard'] as const;

interface KindFacts {
  label: string;
  /** The file that a student starts from, for kinds that are answered in an editor. */
  starter?: string;
  checks: Check['check'][];
}

export type Kind = 'sync' | 'schedule' | 'root-signature' | 'layout' | 'shader' | 'predict' | 'explain';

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
};

/** The file that holds a schedule exercise's program. */
export const SCHEDULED_PROGRAM = 'program.ts';

export const SCHEDULED_FRAMES = 2;

export const MAX_ANSWER_LENGTH = 100_000;

export function needsWebGpu({ kind }: { kind: Kind }): boolean {
  return kind === 'shader';
}

export function describeExercise(exercise: { kind: Kind; level: string; minutes: number }): string {
  const { kind, level, minutes } = exercise;
  return [
    KINDS[kind].label,
    level,
    `${minutes} min`,
    ...(needsWebGpu(exercise) ? ['needs WebGPU'] : []),
  ].join(' · ');
}
