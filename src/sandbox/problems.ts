// The findings that come from the sandbox and the scheduler, and not from D3D12's rules.
import type { Finding } from '../d3d12/findings';
import type { Actor } from '../schedule/actor';
import type { Pending, Standstill } from '../schedule/world';
import { MEMORY_LIMIT_MB } from './engine/engine';

export type Problem = Pick<Finding, 'rule' | 'message' | 'fix'> & Partial<Finding>;

export function findingOf(problem: Problem, line: number, actor?: Actor): Finding {
  const { id = 0, time = 0, frame = 0 } = actor ?? {};
  return { severity: 'error', realLayer: 'silent', fatal: true, line, ...problem, actor: id, time, frame };
}

export function syntaxError(message: string, column: number): Problem {
  return { rule: 'SYNTAX_ERROR', message, column, fix: 'Correct this line, and the program runs again.' };
}

export function failedAssertion(message: string): Problem {
  return {
    rule: 'ASSERTION_FAILED',
    message,
    fix: 'Find the order of events that makes the condition false.',
  };
}

export function isLimit({ rule }: Pick<Finding, 'rule'>): boolean {
  return rule === 'STEP_LIMIT' || rule === 'MEMORY_LIMIT';
}

/** An error that the program did not catch, or could not. */
export function crash(name: string, message: string): Problem {
  if (message === 'interrupted') {
    return {
      rule: 'STEP_LIMIT',
      message: 'The program ran for millions of steps without waiting for anything, so it was stopped.',
      fix: 'Check that this loop can end. A loop that waits for another thread must read an Atomic or take a Mutex.',
    };
  }
  if (message === 'stack overflow') {
    return {
      rule: 'STEP_LIMIT',
      message: 'The program ran out of stack: a function keeps calling itself.',
      fix: 'Give the recursion a case in which it stops, or write it as a loop.',
    };
  }
  if (/^(out of memory|string too long|invalid array buffer length)/.test(message)) {
    return {
      rule: 'MEMORY_LIMIT',
      message: `The program asked for more than the sandbox's ${MEMORY_LIMIT_MB} MB, so it was stopped.`,
      fix: 'Look for an array or a string that grows without end.',
    };
  }
  const text = name === 'Error' ? message : `${name}: ${message}`;
  return { rule: 'RUNTIME_ERROR', message: text, fix: 'Correct this line, or catch the error.' };
}

function describeWait({ actor, step }: Pending): string {
  return step.blocked
    ? `${actor.name} is waiting for ${step.blocked.reason}`
    : `${actor.name} keeps looking at line ${step.line}`;
}

export function standstill(kind: Standstill, waiting: Pending[]): Problem {
  const related = waiting.map((pending) => {
    const { id: actor, time, frame } = pending.actor;
    return { actor, time, frame, line: pending.step.line, label: describeWait(pending) };
  });
  const waits = related.map(({ label }) => label).join('; ');
  if (kind === 'deadlock') {
    return {
      rule: 'DEADLOCK',
      message: `Nothing can move: ${waits}.`,
      fix: 'For each wait, find the call that should end it, and make sure that it is not stuck behind a wait itself.',
      related,
    };
  }
  if (kind === 'endless poll') {
    return {
      rule: 'ENDLESS_POLL',
      message: `What this loop polls will never change again: ${waits}.`,
      fix: 'Test for "at least", never for "equal": a fence can pass a value between two looks. Check that the value is signalled.',
      related,
    };
  }
  return {
    rule: 'STEP_LIMIT',
    message: 'The program went on for thousands of synchronising calls without ending.',
    fix: 'Write a frame loop as `while (running())`, so that a check can end it.',
  };
}
