import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { Trouble } from '../../src/student/trouble';

export function useTrouble(): Trouble {
  return useState(() => new Trouble())[0];
}

export function Alert({ trouble }: { trouble: Trouble }): VNode {
  const view = useRef<HTMLParagraphElement>(null);
  const message = trouble.message.value;
  useEffect(() => void (message && view.current!.scrollIntoView({ block: 'nearest' })), [message]);
  return (
    <p ref={view} class="notice fault" role="alert">
      {message || null}
    </p>
  );
}
