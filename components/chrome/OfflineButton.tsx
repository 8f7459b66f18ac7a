import type { VNode } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { lazy } from '../ui/lazy';
import { Button } from '../ui/widgets';
import { OfflineCopy, type OfflineState } from './offline-copy';

const CompilerCopy = lazy(() => import('./CompilerCopy'));

const STATES: Record<Exclude<OfflineState, 'unavailable'>, { saved: boolean; caption?: string }> = {
  none: { saved: false },
  saving: { saved: false, caption: 'Saving…' },
  failed: { saved: false, caption: 'The book could not be saved. Check your connection and free space.' },
  saved: { saved: true, caption: 'Saved: the whole book opens without a connection.' },
  'saved-after-reload': { saved: true, caption: 'Saved. Reload this tab to use it without a connection.' },
  'update-waits': {
    saved: true,
    caption: 'Saved. A newer edition starts once you close every tab of the book.',
  },
};

export default function OfflineButton(): VNode | null {
  const copy = useMemo(() => new OfflineCopy(), []);
  useLayoutEffect(() => copy.follow(), []);
  const state = copy.state.value;
  if (state === 'unavailable') return null;
  const { saved, caption } = STATES[state];
  const busy = state === 'saving';
  return (
    <>
      <Button
        icon="download"
        aria-disabled={busy || undefined}
        onClick={() => busy || (saved ? copy.remove() : copy.save())}
      >
        {saved ? 'Remove the offline copy' : 'Save for offline use'}
      </Button>
      <p role="status">{caption}</p>
      {saved && <CompilerCopy />}
    </>
  );
}
