import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Select } from '../ui/fields';
import { listsFor, USES, type ListType, type Use } from './barrier-pair';

const OPTIONS = Object.entries(USES).map(([name, use]) => [use, name] as const);
const either = new Intl.ListFormat('en-GB', { type: 'disjunction' });

function Side(props: { title: string; lists: ListType[]; children: ComponentChildren }): VNode {
  return (
    <div>
      <span class="label">{props.title}</span>
      {props.children}
      <p>On a {either.format(props.lists).toLowerCase()} list.</p>
    </div>
  );
}

function Barriers({ before, after }: { before: Use; after: Use }): VNode {
  const same = before === after;
  if (same && before.state !== 'UNORDERED_ACCESS')
    return <p>The state stays as it is, so there is no transition. Choose two different uses.</p>;
  const { legacy, enhanced } = listsFor(before, after);
  const row = (label: string, field: keyof Use, hue: number): VNode => {
    const [from, to] = [before, after].map((use) => (
      <code data-hue={hue}>{use[field].split(/(?<=_)/).map((word) => [word, <wbr />])}</code>
    ));
    return (
      <div class="field">
        <span>{label}</span>
        {from}
        <span>→</span>
        {to}
      </div>
    );
  };
  return (
    <>
      <Side title={same ? 'Legacy: a UAV barrier' : 'Legacy: a transition'} lists={legacy}>
        {row('State', 'state', 8)}
      </Side>
      <Side title="Enhanced: a texture barrier" lists={enhanced}>
        {row('Sync', 'sync', 2)}
        {row('Access', 'access', 3)}
        {row('Layout', 'layout', 4)}
      </Side>
    </>
  );
}

export default function BarrierFigure(): VNode {
  const [before, setBefore] = useState(USES['Drawn to']);
  const [after, setAfter] = useState(USES['Read by a pixel shader']);
  return (
    <>
      <div class="settings">
        <Select label="Before" options={OPTIONS} value={before} onChange={setBefore} />
        <Select label="After" options={OPTIONS} value={after} onChange={setAfter} />
      </div>
      <div class="result" aria-live="polite">
        <Barriers before={before} after={after} />
      </div>
    </>
  );
}
