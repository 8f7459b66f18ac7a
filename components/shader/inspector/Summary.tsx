import type { VNode } from 'preact';
import type { SourceLine } from '../../../src/hlsl/pipeline';
import { counted } from '../../../src/text/counted';
import { LinkButton } from '../../ui/widgets';
import { faultOf } from '../../../src/shader-tools/inspector/readings';
import type { InspectorStore } from '../../../src/shader-tools/inspector/store';

const SAYINGS = {
  waiting: 'Running the shader again, with a log…',
  broken: 'The values will be back when the error is put right.',
  nothing: 'No shader ran here.',
};

export function Summary({
  store,
  onReveal,
}: {
  store: InspectorStore;
  onReveal(at: SourceLine): void;
}): VNode {
  const summary = store.summary.value;
  if (summary.kind === 'failed')
    return (
      <>
        <b data-fault="failure">The values could not be read.</b> {summary.reason}
      </>
    );
  if (summary.kind !== 'values') return <>{SAYINGS[summary.kind]}</>;
  const { count, faulty, discard, cut, truncated } = summary;
  const fault = faulty && faultOf(faulty.values);
  const link = (at: SourceLine): VNode => (
    <LinkButton onClick={() => onReveal(at)}>{`${at.file}:${at.line}`}</LinkButton>
  );
  return (
    <>
      {discard && <>The pixel was discarded at {link(discard)}. </>}
      {faulty ? (
        <>
          <b data-fault={fault}>{fault === 'nan' ? 'NaN' : 'Infinity'}</b> first appears in{' '}
          <code>{faulty.label}</code>, at {link(faulty)}.
        </>
      ) : (
        count > 0 && `${counted(count, 'value')}, all finite.`
      )}
      {cut && <> The loop at {link(cut)} was cut short.</>}
      {truncated && ' The log is full, so later values are missing.'}
    </>
  );
}
