// An orbiting camera, in left-handed coordinates with y up.

export interface Camera {
  eye: number[];
  target: number[];
}

export interface CameraMove {
  /** Radians around the target. */
  turn?: number;
  tilt?: number;
  /** Multiplies the distance. */
  zoom?: number;
  /** Shares of the distance, along the ground. Both eye and target move. */
  forward?: number;
  right?: number;
}

const STEEPEST = 1.5;
/** How far the distance may stray from the cell's own, as a factor. */
const ZOOM_RANGE = 8;

function offsetOf({ eye, target }: Camera): number[] {
  return eye.map((value, axis) => value - target[axis]);
}

export function moveCamera(
  camera: Camera,
  home: Camera,
  { turn = 0, tilt = 0, zoom = 1, forward = 0, right = 0 }: CameraMove,
): Camera {
  const [x, y, z] = offsetOf(camera);
  const usual = Math.hypot(...offsetOf(home));
  const distance = Math.min(Math.max(Math.hypot(x, y, z) * zoom, usual / ZOOM_RANGE), usual * ZOOM_RANGE);
  const yaw = Math.atan2(x, z) + turn;
  const pitch = Math.min(Math.max(Math.atan2(y, Math.hypot(x, z)) + tilt, -STEEPEST), STEEPEST);
  const [sin, cos] = [Math.sin(yaw), Math.cos(yaw)];
  const walk = [-forward * sin - right * cos, 0, -forward * cos + right * sin];
  const target = camera.target.map((value, axis) => value + distance * walk[axis]);
  const direction = [sin * Math.cos(pitch), Math.sin(pitch), cos * Math.cos(pitch)];
  return { target, eye: target.map((value, axis) => value + distance * direction[axis]) };
}
