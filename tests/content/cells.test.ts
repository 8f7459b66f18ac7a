// Holds every cell to what its file declares. `CELLS=chapters/fences/,first-break` picks some.
import { existsSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import type { Cell } from '../../src/cell/cell';
import { listCells, readCell } from '../../src/cell/load';
import { pictured, pictureFrame, picturePath } from '../../src/cell/pictures';
import { variantOf } from '../../src/cell/variant';
import { render } from '../../src/course/render';
import { checkProgram } from '../../src/sandbox';
import { testDevice } from '../support/gpu';
import { changedShare } from '../support/pictures';

const WIDTH = 128;
/** Enough for the first schedules of a search, which already show any race that happens-before can. */
const STOCK_STEPS = 1500;
const CLEARLY = 0.005;

async function play(cell: Cell, misuse?: string) {
  const presents = pictureFrame(cell);
  // A program that presents nothing must be stopped in another way.
  const settings = { gpuSpeed: cell.gpuSpeed, frames: cell.picture ? undefined : presents };
  const options = { presents, settings, every: false };
  const { pictures, findings, problems } = await render(
    await testDevice(),
    await variantOf(cell, misuse, WIDTH),
    options,
  );
  return { picture: pictures.at(-1), faults: [...findings, ...problems] };
}

async function search(cell: Cell, misuse?: string, options = {}) {
  return (await checkProgram(await variantOf(cell, misuse, WIDTH), { ...cell.check, ...options })).findings;
}

const errorsIn = (faults) =>
  faults
    .filter(({ severity }) => severity === 'error')
    .map(({ rule, line, message }) => `${rule} at line ${line}: ${message}`);
const rulesIn = (faults) => faults.map(({ rule }) => rule);

/** A search is dear, so it is made only for a rule that the live run did not meet. */
async function expectRule(cell: Cell, misuse: string | undefined, faults, rule: string) {
  let all = faults;
  if (!rulesIn(all).includes(rule)) all = [...all, ...(await search(cell, misuse))];
  if (!rulesIn(all).includes(rule)) all = [...all, ...(await search(cell, misuse, { keepGoing: true }))];
  expect(rulesIn(all), errorsIn(all).join('\n')).toContain(rule);
}

const cells = listCells(process.env.CELLS?.split(','));

test('there are cells', () => expect(cells.size).toBeGreaterThan(0));

for (const [id, path] of cells) {
  describe(id, () => {
    let cell: Cell;
    try {
      cell = readCell(path);
    } catch (error) {
      return void test('is valid', () => Promise.reject(error));
    }
    let played: ReturnType<typeof play> | undefined;
    const stock = () => (played ??= play(cell));

    test(cell.expect ? `raises ${cell.expect}` : 'raises no error', async () => {
      const { picture, faults } = await stock();
      if (cell.expect) return expectRule(cell, undefined, faults, cell.expect);
      expect(errorsIn(faults)).toEqual([]);
      expect(errorsIn(await search(cell, undefined, { steps: STOCK_STEPS }))).toEqual([]);
      if (cell.picture)
        expect(
          picture?.pixels.some((value, at) => at % 4 < 3 && value > 0),
          'a picture',
        ).toBe(true);
    });

    for (const { id: misuse, rule, changesPicture } of cell.misuses) {
      test(`misuse ${misuse} raises ${rule}${changesPicture === true ? ' and changes the picture' : ''}`, async () => {
        const { picture, faults } = await play(cell, misuse);
        if (rule === 'none') expect(errorsIn(faults)).toEqual([]);
        else await expectRule(cell, misuse, faults, rule);
        if (changesPicture !== true) return;
        const right = (await stock()).picture!;
        // A picture that has stopped short of the right one's frame has changed too.
        const share = picture?.frame === right.frame ? changedShare(picture.pixels, right.pixels) : 1;
        expect(share, 'the share of pixels that change').toBeGreaterThan(CLEARLY);
      });
    }

    if (!cell.picture) return;
    test('has its stored pictures', () => {
      const missing = pictured(cell)
        .map((misuse) => picturePath(path, cell, misuse))
        .filter((file) => !existsSync(file));
      expect(missing, `run: npm run pictures -- ${id}`).toEqual([]);
    });
  });
}
