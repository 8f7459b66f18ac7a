// A compute shader's variable as a picture, with a patch for each thread.
import type { Dispatch } from '../d3d12/trace';
import type { Instrument } from '../hlsl/pipeline';
import { REPORT_HEADER_WORDS } from '../hlsl/report';
import { Buffer } from './buffer';
import type { Engine } from './engine';
import { plainTexture, Texture } from './texture';
import { gridOf, isFlat, type Work } from './work';

export interface ThreadView {
  instrument: Instrument;
  work: Work;
  /** The z of the threads that are drawn. */
  layer: number;
  size: number[];
}

/** Runs the whole of `command`. The caller destroys the texture. */
export async function drawThreads(engine: Engine, command: Dispatch, view: ThreadView): Promise<Texture> {
  const { stream } = engine;
  const { instrument, work, layer, size } = view;
  const [columns, rows] = gridOf(work, size);
  const threads = columns * rows;
  const report = new Buffer(stream, 'a picture of threads', 4 * (REPORT_HEADER_WORDS + threads));
  await engine.execute(
    { ...command, part: undefined },
    { instrument, at: isFlat(work) ? [threads, 1, layer] : [columns, rows, layer], reportFor: () => report },
  );
  const colours = new Uint32Array(
    await stream.readBuffer(stream.retire(report).gpu),
    4 * REPORT_HEADER_WORDS,
  );

  // Scaled here, since a blit would blur one thread into the next.
  const [width, height] = size;
  const pixels = new Uint32Array(width * height);
  for (let y = 0; y < height; y++) {
    const row = Math.floor(((y + 0.5) * rows) / height) * columns;
    for (let x = 0; x < width; x++)
      pixels[y * width + x] = colours[row + Math.floor(((x + 0.5) * columns) / width)];
  }
  const texture = new Texture(stream, plainTexture('R8G8B8A8_UNORM', width, height));
  stream.device.queue.writeTexture({ texture: texture.gpu }, pixels, { bytesPerRow: 4 * width }, size);
  return texture;
}
