// The script time that the player takes for a frame of the stock scene. Dawn validates inside these calls,
// which a browser does in another process.
import { openDevice } from '../src/cli/dawn';
import { Player } from '../src/gpu/player';
import { openSession } from '../src/sandbox';
import { BOOK_SHADERS } from '../src/sandbox/book-shaders';
import source from '../tests/gpu/programs/stock-scene.ts?raw';
import type { Figure } from './measure';

const WARM_UP = 100;
const FRAMES = 300;

export default async function benchmark(): Promise<Figure[]> {
  const player = new Player(await openDevice(), { keep: 120 });
  const program = { source, files: BOOK_SHADERS, inputs: { size: [160, 90] } };
  const session = await openSession(program, { strategy: { kind: 'timed' }, draws: true });
  const samples: number[] = [];
  for (let frame = 0; frame < WARM_UP + FRAMES; frame++) {
    const { trace } = session.advance({ presents: 1 });
    const start = process.threadCpuUsage();
    void player.play(trace);
    // The thread's own time: a software adapter competes with it for the cores.
    const { user, system } = process.threadCpuUsage(start);
    samples.push((user + system) / 1000);
    await player.idle();
  }
  session.close();
  player.destroy();
  // A mean, because the system counts a thread's time in coarse ticks.
  const value = samples.slice(WARM_UP).reduce((sum, ms) => sum + ms) / FRAMES;
  return [{ name: 'Playing a frame of the stock scene, with validation', value, unit: 'ms', atMost: 2 }];
}
