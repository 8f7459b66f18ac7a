// tests/content/cells.test.ts compares the pictures of every misuse. This does so through the page's own
// switches and canvas: for all of the part on binding, and elsewhere for each chapter's cell that has the most.
import { globSync, readFileSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { parse } from 'yaml';
import type { Misuse } from '../../src/cell/cell';
import { pictureFrame, picturePath } from '../../src/cell/pictures';
import { cellFileSchema } from '../../src/cell/schema';
import { assertLooksLike, isBlank } from '../support/pictures';
import { asImage, drawAsStored, framesOnCanvas, openCell } from './cell-support';
import { expect, test } from './support';

const MISUSES_PER_CELL = 3;
const BINDING = /\/(root-signatures|descriptor-heaps|barriers|texture-upload|pipeline-state)\//;

const cells = globSync('content/chapters/*/*.cell.yaml')
  .sort()
  .map((path) => {
    const file = cellFileSchema.parse(parse(readFileSync(path, 'utf8')));
    return { path, file, visible: file.misuses.filter(({ changesPicture }) => changesPicture === true) };
  })
  .filter(({ visible }) => visible.length > 0)
  .sort((a, b) => a.visible.length - b.visible.length);

test.use({ viewport: { width: 680, height: 900 }, reducedMotion: 'reduce' });

const chosen = new Map(cells.map((cell) => [BINDING.test(cell.path) ? cell.path : dirname(cell.path), cell]));

for (const { path, file, visible } of chosen.values()) {
  const id = basename(path, '.cell.yaml');
  test(`the canvas of ${id} shows its stored pictures, and those of its misuses`, async ({ page }) => {
    test.slow();
    const cell = await openCell(page, `embed/${id}/`);
    const frame = pictureFrame(file);
    const expectPicture = async ({ id: misuse, shows }: Partial<Misuse> = {}) => {
      const frames = await framesOnCanvas(cell, shows ? 1 : frame, frame);
      const picture = asImage(frames.at(-1));
      if (shows === 'nothing') return expect(isBlank(picture), `${misuse} shows nothing`).toBe(true);
      if (shows) expect(frames.length, `the frames of ${misuse}`).toBeLessThan(frame);
      await assertLooksLike(picture, picturePath(path, { id }, misuse));
    };
    const on = cell.getByRole('switch', { name: /^Misuse/, checked: true });
    while (await on.count()) await on.first().click();
    await drawAsStored(cell);
    await expectPicture();
    for (const misuse of BINDING.test(path) ? visible : visible.slice(0, MISUSES_PER_CELL)) {
      const toggle = cell.locator(`[data-misuse="${misuse.id}"]`);
      await toggle.click();
      await expectPicture(misuse);
      await toggle.click();
    }
  });
}
