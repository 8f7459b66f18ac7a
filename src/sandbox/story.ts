import type { Finding } from '../d3d12/findings';
import type { Pending } from '../schedule/world';
import type { StoryLine } from './protocol';

const MAX_SENTENCES = 6;
const MAX_STEPS_PER_SENTENCE = 3;

/** A step as it was when it was taken. */
export interface Told {
  actor: string;
  label: string;
  line: number;
}

export function told({ actor, step }: Pending): Told {
  return { actor: actor.name, label: step.label, line: step.line };
}

const list = new Intl.ListFormat('en-GB');

function sentence(steps: Told[]): StoryLine {
  const { actor, line } = steps.at(-1)!;
  const labels = steps.slice(-MAX_STEPS_PER_SENTENCE).map(({ label }) => label);
  const skipped = steps.length > labels.length ? 'runs on, then ' : '';
  return { actor, line, text: `${actor} ${skipped}${list.format(labels)}.` };
}

/** The end of a failing schedule in a few sentences: one for each actor's turn, then who was left behind. */
export function tellStory(steps: Told[], behind: Told[], failure: Finding, culprit: string): StoryLine[] {
  const turns: Told[][] = [];
  for (const step of steps) {
    if (turns.at(-1)?.[0].actor === step.actor) turns.at(-1)!.push(step);
    else turns.push([step]);
  }
  const lagging = behind.map(({ actor, label, line }) => ({
    actor,
    line,
    text: `${actor} has not moved on: next it ${label}.`,
  }));
  return [
    ...turns.slice(-MAX_SENTENCES).map(sentence),
    ...lagging,
    { actor: culprit, line: failure.line, text: failure.message },
  ];
}
