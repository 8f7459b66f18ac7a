// The cross on the picture. A pointer drags it, and the arrow keys move it.
import { el } from '../../cell/dom';

/** A place on the picture, as shares of its width and height, which hold when it changes size. */
export type Spot = [number, number];

const ARROWS: Record<string, Spot> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const FAST = 10;

interface Moves {
  to(spot: Spot): void;
  by(pixels: Spot): void;
}

export function createMarker(stage: HTMLElement, { to, by }: Moves): HTMLElement {
  const marker = el('button', {
    type: 'button',
    class: 'shader-marker',
    'aria-label': 'The inspected pixel',
    'aria-description': 'Arrow keys move it, by ten with Shift.',
  });
  marker.addEventListener('keydown', (event) => {
    const arrow = ARROWS[event.key];
    if (!arrow) return;
    event.preventDefault();
    by(arrow.map((pixels) => pixels * (event.shiftKey ? FAST : 1)) as Spot);
  });
  marker.addEventListener('pointerdown', ({ pointerId }) => marker.setPointerCapture(pointerId));
  marker.addEventListener('pointermove', (event) => {
    if (marker.hasPointerCapture(event.pointerId)) to(spotOf(stage, event));
  });
  stage.append(marker);
  return marker;
}

export function spotOf(stage: HTMLElement, { clientX, clientY }: MouseEvent): Spot {
  const { left, top, width, height } = stage.getBoundingClientRect();
  return [(clientX - left) / width, (clientY - top) / height];
}
