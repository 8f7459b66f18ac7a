// Draws a picture of every cell, most of which have never run, and then prints.
import { pictureFrame, pictureSize, PICTURE_WIDTH } from '../../src/cell/pictures';
import { defaultInputs, type Cell } from '../../src/cell/cell';
import { CellStore } from '../../src/cell/store';
import { isSoftware } from '../../src/gpu/device';
import { Player } from '../../src/gpu/player';
import { cellOf } from '../../src/notebook/cells';
import type { Desk } from '../../src/notebook/desk';
import { Runner } from '../../src/run/runner';
import { Assets } from '../cell/live/assets';
import { runnable } from '../cell/runnable';
import { sharedDevice } from '../cell/shared-device';
import { formulasSet } from '../markdown/Formula';

const MOST_MS = 10_000;
const ignore = (): void => undefined;

async function pictureOf(cell: Cell, runner: Runner, device: GPUDevice): Promise<string | undefined> {
  const store = new CellStore(cell);
  const width = isSoftware(device) ? PICTURE_WIDTH / 2 : PICTURE_WIDTH;
  const inputs = {
    size: pictureSize(cell, width),
    ...defaultInputs(cell, isSoftware(device)),
    ...store.setup.inputs,
  };
  const [given] = await Promise.all([new Assets(cell).with(store.setup), store.fetchBookShaders()]);
  const { program } = await runnable(cell, { ...store.programOf(store.texts, inputs), ...given });
  if (!program) return undefined;
  const player = new Player(device, { onProblem: ignore });
  try {
    runner.start(program, { strategy: { kind: 'timed' }, still: cell.still }, player);
    runner.advance({ ms: MOST_MS, presents: pictureFrame(cell) });
    await runner.work;
    await player.idle();
    const picture = await player.readPicture();
    if (!picture) return undefined;
    const canvas = Object.assign(document.createElement('canvas'), {
      width: picture.width,
      height: picture.height,
    });
    canvas
      .getContext('2d')!
      .putImageData(new ImageData(new Uint8ClampedArray(picture.pixels), picture.width), 0, 0);
    return canvas.toDataURL('image/webp', 0.9);
  } finally {
    player.destroy();
  }
}

export async function printNotebook({ notebook, pictures, printing, said }: Desk): Promise<void> {
  if (printing.value) return;
  printing.value = true;
  const device = await sharedDevice();
  const runner = new Runner({ started: ignore, batch: ignore, swapped: ignore, broke: reportError });
  const drawn: Record<string, string> = {};
  const keys = device ? notebook.order.value.filter((key) => notebook.block(key)!.kind === 'cell') : [];
  for (const [index, key] of keys.entries()) {
    const block = notebook.block(key);
    if (block?.kind !== 'cell' || block.settings.picture === false) continue;
    said.value = `Drawing picture ${index + 1} of ${keys.length} for printing…`;
    // A cell that cannot run is printed without its picture.
    const picture = await pictureOf(cellOf(block, notebook.shared.value), runner, device!).catch(ignore);
    if (picture) drawn[key] = picture;
  }
  runner.stop();
  said.value = '';
  pictures.value = drawn;
  await new Promise((laidOut) => setTimeout(laidOut));
  await formulasSet();
  await Promise.allSettled(
    [...document.querySelectorAll<HTMLImageElement>('.notebook img')].map((image) => image.decode()),
  );
  print();
  printing.value = false;
}
