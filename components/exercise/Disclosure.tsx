import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';

/** Its contents are made only while it is open. */
export function Disclosure({
  summary,
  children,
}: {
  summary: ComponentChildren;
  children(): ComponentChildren;
}): VNode {
  const [open, setOpen] = useState(false);
  return (
    <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{summary}</summary>
      {open && children()}
    </details>
  );
}
