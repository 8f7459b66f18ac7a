// The cross on the picture. A pointer drags it, and the arrow keys move it.
import type { TargetedPointerEvent, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Spot } from '../../../src/gpu/probing';
import type { InspectorStore } from '../../../src/shader-tools/inspector/store';

const ARROWS: Record<string, Spot> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const FAST = 10;

interface Props {
  store: InspectorStore;
  takesFocus: boolean;
  onOtherKey(event: KeyboardEvent): void;
}

export function Marker({ store, takesFocus, onOtherKey }: Props): VNode {
  const marker = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => void (takesFocus && marker.current!.focus({ preventScroll: true })), []);

  function step(event: KeyboardEvent): void {
    const arrow = ARROWS[event.key];
    if (!arrow) return onOtherKey(event);
    event.preventDefault();
    void store.nudge(arrow.map((pixels) => pixels * (event.shiftKey ? FAST : 1)));
  }

  function drag({ currentTarget, pointerId, clientX, clientY }: TargetedPointerEvent<HTMLElement>): void {
    if (!currentTarget.hasPointerCapture(pointerId)) return;
    const { left, top, width, height } = currentTarget.parentElement!.getBoundingClientRect();
    void store.point([(clientX - left) / width, (clientY - top) / height]);
  }

  const [left, top] = store.cross.value?.map((share) => `${100 * share}%`) ?? [];
  return (
    <button
      ref={marker}
      type="button"
      class="shader-marker"
      aria-label="The inspected pixel"
      aria-description="Arrow keys move it, by ten with Shift."
      hidden={!left}
      style={{ left, top }}
      onKeyDown={step}
      onPointerDown={({ currentTarget, pointerId }) => currentTarget.setPointerCapture(pointerId)}
      onPointerMove={drag}
    />
  );
}
