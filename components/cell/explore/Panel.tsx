// The strip in which "Find a race" and "Be the scheduler" take turns.
import './explore.css';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Button } from '../../ui/widgets';
import { useCell, usePassingPart } from '../context';

interface Props {
  title: string;
  status: ComponentChildren;
  tools: ComponentChildren;
  children?: ComponentChildren;
}

export function Panel({ title, status, tools, children }: Props): VNode {
  const live = useCell();
  const heading = useRef<HTMLElement>(null);
  useLayoutEffect(() => void (live.host!.contains(document.activeElement) && heading.current!.focus()), []);
  return (
    <>
      <div class="explore-head" ref={usePassingPart()}>
        <b ref={heading} tabIndex={-1}>
          {title}
        </b>
        <p role="status">{status}</p>
        <div class="explore-tools">{tools}</div>
        <Button class="quiet" onClick={() => live.explore()}>
          Close
        </Button>
      </div>
      <div class="explore-body" tabIndex={0} role="group" aria-label={title}>
        {children}
      </div>
    </>
  );
}
