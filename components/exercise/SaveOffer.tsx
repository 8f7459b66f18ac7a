// A quiet offer, made only while there is work that no file holds and that the browser has not promised to keep.
import './save-offer.css';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../ui/widgets';
import { useTrouble } from './Alert';
import { exportWork, isAtRisk } from './keeping/page-keeping';

export default function SaveOffer(): VNode | null {
  const trouble = useTrouble();
  // Once pressed, the button stays, and so does the focus.
  const [pressed, setPressed] = useState(false);
  const atRisk = isAtRisk();
  if (!atRisk && !pressed) return null;
  const save = (): void => {
    setPressed(true);
    void trouble.attempt(exportWork);
  };
  return (
    <p class="save-offer no-print">
      <Button icon="download" onClick={save}>
        Save my work to a file
      </Button>
      <span aria-live="polite">
        {trouble.message.value ||
          (atRisk ? 'This browser may erase it.' : '“Import my work”, at any chapter’s end, brings it back.')}
      </span>
    </p>
  );
}
