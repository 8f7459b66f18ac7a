import type { Program } from '../../sandbox/protocol';
import type { Check } from '../exercise/checks';
import { checkedProgram } from '../exercise/programs';
import { compiled } from './compiled';
import type { Trial } from './trial';

async function sourceProgram(trial: Trial, check: Check): Promise<Program> {
  if (trial.exercise.kind !== 'project') return checkedProgram(trial.exercise, trial.answer, check);
  const program = await (await import('./project-program')).projectProgram(trial);
  const { inputs, capabilities } = check as Partial<Program>;
  return {
    ...program,
    inputs: { ...program.inputs, ...inputs },
    capabilities: { ...program.capabilities, ...capabilities },
  };
}

/** The program as `check` runs it. */
export async function trialProgram(trial: Trial, check: Check): Promise<Program> {
  return compiled(await sourceProgram(trial, check), trial);
}
