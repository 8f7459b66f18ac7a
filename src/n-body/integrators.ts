// Ways to step in time, on the CPU with float32 state, and how far each lets energy and momentum drift.
import { clusters, FLOATS_PER_BODY, SAMPLE, VELOCITY, type Vector } from './bodies';
import { exactPull, type Law } from './forces';

const COUNT = 40;
const AXES = [0, 1, 2];
const EVERY_BODY = Array.from({ length: COUNT }, (_, index) => index);

/** Long enough for the clusters to fall together and rebound. */
export const DURATION = 40;
const READINGS = 50;

class System {
  readonly bodies = clusters(COUNT);

  constructor(private readonly law: Law) {}

  pulls(indices = EVERY_BODY): Vector[] {
    return indices.map((index) => exactPull(this.bodies, index, this.law).acceleration);
  }

  kick(time: number, indices = EVERY_BODY, pulls = this.pulls(indices)): void {
    indices.forEach((index, at) => {
      for (const axis of AXES)
        this.bodies[index * FLOATS_PER_BODY + VELOCITY + axis] += pulls[at][axis] * time;
    });
  }

  move(time: number, indices = EVERY_BODY): void {
    for (const index of indices) {
      const body = index * FLOATS_PER_BODY;
      for (const axis of AXES) this.bodies[body + axis] += this.bodies[body + VELOCITY + axis] * time;
    }
  }

  /** Each for a unit of mass. */
  totals(): { energy: number; momentum: number[]; speed: number } {
    const vectorsAt = (offset: number): number[][] =>
      EVERY_BODY.map((index) => AXES.map((axis) => this.bodies[index * FLOATS_PER_BODY + offset + axis]));
    const [positions, velocities] = [vectorsAt(0), vectorsAt(VELOCITY)];
    let [energy, speed] = [0, 0];
    positions.forEach(([x, y, z], index) => {
      energy += Math.hypot(...velocities[index]) ** 2 / 2;
      speed += Math.hypot(...velocities[index]);
      for (const [u, v, w] of positions.slice(0, index))
        energy -=
          this.law.mass / Math.sqrt((x - u) ** 2 + (y - v) ** 2 + (z - w) ** 2 + this.law.softening ** 2);
    });
    return { energy, speed, momentum: AXES.map((axis) => velocities.reduce((sum, v) => sum + v[axis], 0)) };
  }
}

const INTEGRATORS = {
  explicit(system: System, time: number): void {
    const pulls = system.pulls();
    system.move(time);
    system.kick(time, EVERY_BODY, pulls);
  },
  semiImplicit(system: System, time: number): void {
    system.kick(time);
    system.move(time);
  },
  leapfrog(system: System, time: number): void {
    system.move(time / 2);
    system.kick(time);
    system.move(time / 2);
  },
  /** Semi-implicit, with each body moved before the next is looked at. */
  inPlace(system: System, time: number): void {
    for (const index of EVERY_BODY) {
      system.kick(time, [index]);
      system.move(time, [index]);
    }
  },
};

export type Integrator = keyof typeof INTEGRATORS;

/** The errors are shares: of the first energy, and of the sum of the first speeds. */
export interface Reading {
  time: number;
  energy: number;
  momentum: number;
}

export function drift(integrator: Integrator, timeStep: number, softening: number): Reading[] {
  const system = new System({ mass: SAMPLE.totalMass / COUNT, softening });
  const first = system.totals();
  const readings: Reading[] = [];
  for (let step = 1; readings.length < READINGS; step++) {
    INTEGRATORS[integrator](system, timeStep);
    if (step * timeStep < ((readings.length + 1) * DURATION) / READINGS) continue;
    const { energy, momentum } = system.totals();
    readings.push({
      time: step * timeStep,
      energy: Math.abs(energy / first.energy - 1),
      momentum: Math.hypot(...momentum.map((value, axis) => value - first.momentum[axis])) / first.speed,
    });
  }
  return readings;
}
