// `npm run pictures [ID or PART OF A PATH…]` renews the pictures that readers without WebGPU see.
import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import sharp from 'sharp';
import { listCells, readCell } from '../src/cell/load';
import { pictured, picturePath } from '../src/cell/pictures';
import { openDevice } from '../src/cli/dawn';
import { drawPicture } from './draw-picture';

const cells = listCells(process.argv.slice(2));
let failed = cells.size === 0;
if (failed) console.error('No cell matches. Give ids, or parts of paths with a slash in them.');
const device = await openDevice({ software: true });

for (const path of cells.values()) {
  const cell = readCell(path);
  for (const misuse of pictured(cell)) {
    const file = picturePath(path, cell, misuse);
    const { pictures, findings, problems } = await drawPicture(device, cell, misuse);
    const { width, height, pixels } = pictures.at(-1) ?? {};
    const { shows } = cell.misuses.find(({ id }) => id === misuse) ?? cell;
    if (!pixels && shows !== 'nothing') {
      console.error(
        `${file}: nothing was presented, and \`shows: nothing\` is not declared. ${[...findings, ...problems][0]?.message ?? ''}`,
      );
      failed = true;
      continue;
    }
    const image = pixels
      ? sharp(pixels, { raw: { width: width!, height: height!, channels: 4 } })
      : sharp({ create: { width: 16, height: 16, channels: 3, background: 'black' } });
    mkdirSync(dirname(file), { recursive: true });
    const { size } = await image.removeAlpha().webp({ quality: 80, smartSubsample: true }).toFile(file);
    console.log(`${file} (${Math.ceil(size / 1000)} kB)`);
  }
}
// Dawn keeps the event loop alive.
process.exit(Number(failed));
