// Moves the camera by drag, key and button. A plain wheel and a vertical swipe still scroll the page.
import { moveCamera, type Camera, type CameraMove } from '../../src/cell/camera';
import type { LiveCell } from './live-cell';

const RADIANS_PER_PIXEL = 0.008;

const ORBIT: Record<string, CameraMove> = {
  arrowleft: { turn: 0.1 },
  arrowright: { turn: -0.1 },
  arrowup: { tilt: 0.1 },
  arrowdown: { tilt: -0.1 },
  '+': { zoom: 1 / 1.15 },
  '=': { zoom: 1 / 1.15 },
  '-': { zoom: 1.15 },
};
const WALK: Record<string, CameraMove> = {
  w: { forward: 0.05 },
  s: { forward: -0.05 },
  a: { right: -0.05 },
  d: { right: 0.05 },
};

export function bindCamera(live: LiveCell): void {
  const { eye, target, wasd } = live.cell.camera!;
  const stage = live.part('stage');
  const canvas = stage.querySelector('canvas')!;
  const move = (change: CameraMove): void => {
    const now = { eye: live.inputs.eye, target: live.inputs.target } as Camera;
    live.setInputs({ ...moveCamera(now, { eye, target }, change) });
  };

  stage.dataset.camera = '';
  canvas.tabIndex = 0;
  canvas.setAttribute(
    'aria-description',
    `Arrow keys turn the camera; plus and minus zoom${wasd ? '; W, A, S and D move' : ''}.`,
  );
  for (const [name, change] of Object.entries({ ...WALK, in: ORBIT['+'], out: ORBIT['-'] })) {
    live.action(`camera-${name}`, () => move(change));
  }
  live.action('camera-home', () => live.setInputs({ eye, target }));

  canvas.addEventListener('keydown', (event) => {
    // By position, so that the four keys lie together on any keyboard.
    const change =
      ORBIT[event.key.toLowerCase()] ?? (wasd && WALK[event.code.replace('Key', '').toLowerCase()]);
    if (!change || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    move(change);
  });
  canvas.addEventListener('wheel', (event) => {
    if (!event.ctrlKey) return;
    event.preventDefault();
    move({ zoom: Math.exp(Math.max(-0.2, Math.min(0.2, event.deltaY / 100))) });
  });

  let last: PointerEvent | undefined;
  canvas.addEventListener('pointerdown', (event) => {
    if (!event.isPrimary) return;
    last = event;
    canvas.setPointerCapture(event.pointerId);
  });
  canvas.addEventListener('lostpointercapture', () => (last = undefined));
  canvas.addEventListener('pointermove', (event) => {
    if (last?.pointerId !== event.pointerId) return;
    move({
      turn: (event.clientX - last.clientX) * RADIANS_PER_PIXEL,
      tilt: (event.clientY - last.clientY) * RADIANS_PER_PIXEL,
    });
    last = event;
  });
}
