// What an exercise's card has besides its words, in the book and in an assignment.
import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../ui/widgets';
import { PROGRESS_LABELS, type Progress } from '../../src/student/progress';

export function ProgressBadge({
  progress,
  labels = PROGRESS_LABELS,
}: {
  progress: Progress;
  labels?: typeof PROGRESS_LABELS;
}): VNode {
  return (
    <span class={`badge progress-badge ${progress === 'solved' ? 'good' : ''}`}>
      {progress !== 'new' && labels[progress]}
    </span>
  );
}

/** Its children are drawn when it first opens, and live on when it closes. */
export function Opener({ progress, children }: { progress: Progress; children: ComponentChildren }): VNode {
  const [open, setOpen] = useState<boolean>();
  return (
    <>
      <Button class="start no-print" aria-expanded={Boolean(open)} onClick={() => setOpen(!open)}>
        {open ? 'Close' : { new: 'Start', started: 'Continue', solved: 'Open' }[progress]}
      </Button>
      <div class="workspace-slot no-print" hidden={!open}>
        {open !== undefined && children}
      </div>
    </>
  );
}
