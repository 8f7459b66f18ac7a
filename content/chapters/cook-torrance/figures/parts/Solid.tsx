import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { onDrag } from '../../../../../components/instrument/drag';
import type { Pose } from './lobe-solid';

/** The lobe on a canvas. Three is large, so the rest of the figure does not wait for it. */
export function Solid({ onTurn, ...pose }: Pose & { onTurn(turn: number): void }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [solid, setSolid] = useState<{ show(pose: Pose): void } | 'failed'>();
  useEffect(() => {
    import('./lobe-solid')
      .then(({ solidOn }) => setSolid({ show: solidOn(canvas.current!) }))
      .catch(() => setSolid('failed'));
  }, []);
  useEffect(() => void (typeof solid === 'object' && solid.show(pose)));
  // A drag counts from where it began, since the pose lags behind it while the GPU measures.
  const grip = useRef(0);
  const { onPointerDown, onPointerMove } = onDrag<HTMLCanvasElement>(({ clientX }) =>
    onTurn(Math.round(grip.current + clientX)),
  );
  if (solid === 'failed') return <p>The lobe could not be drawn in three dimensions, which needs WebGL.</p>;
  return (
    <canvas
      ref={canvas}
      class="draggable"
      role="img"
      aria-label="The same lobe in three dimensions."
      onPointerDown={(event) => {
        grip.current = pose.turn - event.clientX;
        onPointerDown(event);
      }}
      onPointerMove={onPointerMove}
    />
  );
}
