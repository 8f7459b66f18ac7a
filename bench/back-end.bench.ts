// The script time that the player takes for a frame of the stock scene. Dawn validates inside these calls,
// which a browser does in another process.
import { openDevice } from '../src/cli/dawn';
import { Player } from '../src/gpu/player';
import { openSession } from '../src/sandbox';
import { BOOK_SHADERS } from '../src/sandbox/book-shaders';
import source from '../tests/gpu/programs/stock-scene.ts?raw';
import { type Figure, median } from './measure';

const FRAMES = 200;

export default async function benchmark(): Promise<Figure[]> {
  const player = new Player(await openDevice(), { keep: 120 });
  const program = { source, files: BOOK_SHADERS, inputs: { size: [160, 90] } };
  const session = await openSession(program, { strategy: { kind: 'timed' }, draws: true });
  const samples: number[] = [];
  for (let frame = 0; frame < FRAMES; frame++) {
    const { trace } = session.advance({ presents: 1 });
    const start = performance.now();
    void player.play(trace);
    samples.push(performance.now() - start);
    await player.idle();
  }
  session.close();
  player.destroy();
  return [{ name: 'Playing a frame of the stock scene', value: median(samples), unit: 'ms', atMost: 2 }];
}
