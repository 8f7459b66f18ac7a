// A figure's controls: a slider, a scrubber, a switch or a choice.
import type { VNode } from 'preact';
import { useContext, useEffect, useState } from 'preact/hooks';
import { Select } from '../ui/fields';
import { Host } from '../ui/host';
import { Choice, IconButton, Slider, Switch } from '../ui/widgets';
import type { Control, Scale } from './view';

/** More than this, and they are a list. */
const MOST_BUTTONS = 4;

interface Props<Kind> {
  control: Kind;
  value: number;
  set(value: number): void;
}

function Scrubber({ control, value, set }: Props<Scale>): VNode {
  const { min, max, step = (max - min) / 100, seconds, label } = control;
  const host = useContext(Host);
  const [from, playFrom] = useState<number>();
  const snapped = (to: number): number =>
    Number((min + Math.floor((to - min) / step + 1e-6) * step).toFixed(6));
  const move = (to: number): void => (playFrom(undefined), set(to));

  useEffect(() => {
    if (from === undefined) return;
    let at = from;
    // The reader has asked for this motion, whatever the page's switch says.
    host!.paused = false;
    return host!.onFrame((elapsedMs) => {
      at += ((max - min) * elapsedMs) / (1000 * seconds!);
      if (at >= max) move(max);
      else set(snapped(at));
    });
  }, [from]);

  return (
    <div class="scrubber">
      <Slider scale={control} value={value} onInput={move} />
      {seconds ? (
        <IconButton
          icon={from === undefined ? 'play' : 'pause'}
          label={`${from === undefined ? 'Play' : 'Pause'}: ${label}`}
          onClick={() => playFrom(from !== undefined ? undefined : value < max ? value : min)}
        />
      ) : (
        <>
          <IconButton
            icon="back"
            label={`Back: ${label}`}
            aria-disabled={value <= min}
            onClick={() => move(value - step)}
          />
          <IconButton
            icon="step"
            label={`On: ${label}`}
            aria-disabled={value >= max}
            onClick={() => move(value + step)}
          />
        </>
      )}
    </div>
  );
}

export function Knob({ control, value, set }: Props<Control>): VNode {
  if ('min' in control) {
    if (control.seconds || control.steps) return <Scrubber control={control} value={value} set={set} />;
    return <Slider scale={control} value={value} onInput={set} />;
  }
  if (!control.options) {
    return (
      <Switch on={Boolean(value)} onChange={(on) => set(Number(on))}>
        {control.label}
      </Switch>
    );
  }
  const Field = control.options.length > MOST_BUTTONS ? Select : Choice;
  const options = control.options.map((words, index) => [index, words] as const);
  return <Field label={control.label} options={options} value={value} onChange={set} />;
}
