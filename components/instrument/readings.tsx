// What stands under or beside a drawing and says what it shows now.
import type { VNode } from 'preact';
import { Prose } from '../ui/widgets';
import type { Linked } from './board';

/** A sentence or two, in which backticks mark code. It keeps room for 120 letters, so that nothing below it moves. */
export function Outcome({ text, tone }: { text: string; tone?: 'good' | 'fault' }): VNode {
  return (
    <p class="outcome" role="status" data-tone={tone}>
      <span>
        <Prose text={text} />
      </span>
    </p>
  );
}

export function Readouts({ of }: { of: (Linked & { name: string; value: string | number })[] }): VNode {
  return (
    <dl class="readouts">
      {of.map(({ name, value, hue, part }) => (
        <div data-hue={hue} data-part={part}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

interface Line extends Linked {
  text: string;
  look?: 'current' | 'faint' | 'fault' | 'removed';
}

/** A few lines of code, of up to 40 columns. */
export function Lines({ of }: { of: Line[] }): VNode {
  return (
    <ol class="lines">
      {of.map(({ text, look, hue, part }) => (
        <li
          class={look}
          aria-current={look === 'current' ? 'step' : undefined}
          data-hue={hue}
          data-part={part}
        >
          <code>{text}</code>
        </li>
      ))}
    </ol>
  );
}

/** Lines that run in order: the one at index `at` is running, and those after it are still to come. */
export function Program({ lines, at }: { lines: string[]; at: number }): VNode {
  const lookOf = (index: number): Line['look'] =>
    index === at ? 'current' : index > at ? 'faint' : undefined;
  return <Lines of={lines.map((text, index) => ({ text, look: lookOf(index) }))} />;
}
