import type { Finding } from '../findings/finding';
import type { Step } from '../schedule/actor';
import { conflict, type Pending } from '../schedule/world';
import type { StoryLine } from './protocol';

const MAX_SENTENCES = 8;
const USUAL_STEPS_PER_SENTENCE = 3;
const MOST_STEPS_PER_SENTENCE = 5;

/** A step as it was when it was taken. */
export interface Told extends Pick<Step, 'label' | 'line' | 'touches'> {
  actor: string;
  byThread: boolean;
}

export function told({ actor, step: { label, line, touches } }: Pending): Told {
  return { actor: actor.name, byThread: actor.kind === 'thread', label, line, touches };
}

const list = new Intl.ListFormat('en-GB');

/** Keeps a turn's last step, then those that matter, then the latest of the rest. */
function sentence(steps: Told[], matters: (step: Told) => boolean): StoryLine {
  const last = steps.at(-1)!;
  const important = [...steps.slice(0, -1).filter(matters), last].slice(-MOST_STEPS_PER_SENTENCE);
  const spare = Math.max(USUAL_STEPS_PER_SENTENCE - important.length, 0);
  const rest = steps.filter((step) => !important.includes(step));
  const dropped = rest.slice(0, Math.max(rest.length - spare, 0));
  const labels = steps.filter((step) => !dropped.includes(step)).map(({ label }) => label);
  const { actor, line } = last;
  return { actor, line, text: `${actor} ${dropped.length > 0 ? 'runs on: it ' : ''}${list.format(labels)}.` };
}

/** The end of a failing schedule in a few sentences: one for each actor's turn, then who was left behind. */
export function tellStory(steps: Told[], behind: Told[], failure: Finding, culprit: string): StoryLine[] {
  const turns: Told[][] = [];
  for (const step of steps) {
    if (turns.at(-1)?.[0].actor === step.actor) turns.at(-1)!.push(step);
    else turns.push([step]);
  }
  const shown = turns.slice(-MAX_SENTENCES);
  const threadSteps = shown.flat().filter(({ byThread }) => byThread);
  const faultLines = [failure, ...(failure.related ?? [])].map(({ line }) => line);
  const matters = ({ actor, line, touches }: Told): boolean =>
    faultLines.includes(line) ||
    threadSteps.some((other) => other.actor !== actor && conflict(touches, other.touches));
  const lagging = behind.map(({ actor, label, line }) => ({
    actor,
    line,
    text: `${actor} has not moved on: next it ${label}.`,
  }));
  return [
    ...shown.map((turn, index) => {
      const line = sentence(turn, matters);
      return index === 0 && turns.length > shown.length
        ? { ...line, text: `After earlier steps, ${line.text}` }
        : line;
    }),
    ...lagging,
    { actor: culprit, line: failure.line, text: failure.message },
  ];
}
