import type { Locator, Page } from '@playwright/test';
import { PICTURE_WIDTH } from '../../src/cell/pictures';
import { expect } from './support';

export const WAIT = '  WaitForSingleObject(done, INFINITE);\n';

/** Opens a page and gives its first cell, running. */
export async function openCell(page: Page, path = 'embed/first-break/') {
  await page.goto(path);
  return readyCell(page);
}

export async function readyCell(page: Page) {
  const cell = page.locator('[data-cell]').first();
  await cell.scrollIntoViewIfNeeded();
  await expect(cell).toHaveAttribute('data-state', 'ready');
  await expect(cell).toHaveAttribute('data-status');
  return cell;
}

export const misuseSwitch = (cell: Locator) => cell.getByRole('switch', { name: /^Misuse/ }).first();
export const message = (cell: Locator, rule: string) => cell.locator(`[data-rule="${rule}"]`).first();
export const textOf = (cell: Locator) => cell.evaluate(({ live }) => live.texts[live.code.active.value]);

/** On the home page: switches the misuse on, and has its race found. */
export async function breakFirstCell(page: Page) {
  const cell = await readyCell(page);
  await misuseSwitch(cell).click();
  await expect(message(cell, 'COMMAND_ALLOCATOR_SYNC')).toBeVisible();
  await cell.getByRole('button', { name: 'Find a race' }).click();
  await expect(cell.locator('.explore-story').first()).toContainText('allocator');
  return cell;
}

/** Selects the first `find` in the open editor, and types over it. */
export async function typeOver(cell: Locator, find: string, text: string) {
  await cell.evaluate(async ({ live }, find) => {
    const { view, text } = await live.code.open();
    const anchor = text.indexOf(find);
    if (anchor < 0) throw new Error(`The editor does not hold ${find}`);
    view.dispatch({ selection: { anchor, head: anchor + find.length } });
    view.focus();
  }, find);
  const { keyboard } = cell.page();
  await (text ? keyboard.insertText(text) : keyboard.press('Delete'));
}

export async function chooseFromMenu(cell: Locator, name: string | RegExp) {
  await cell.getByLabel('More', { exact: true }).click();
  await cell.locator('.cell-menu').getByText(name, { exact: true }).click();
}

const COPY = { width: 192, height: 96 };

/** One of `framesOnCanvas`. */
export const asImage = (pixels?: number[]) => pixels && { ...COPY, pixels };

/** Makes the cell draw at the size and with the inputs of its stored pictures. */
export function drawAsStored(cell: Locator) {
  return cell.evaluate(({ live }, width) => {
    const { aspect, pictureInputs } = live.cell;
    live.driver.fitted.value = { size: [width, 2 * Math.round(width / aspect / 2)], ...pictureInputs };
  }, PICTURE_WIDTH);
}

/** Runs the cell afresh for so many frames, and gives what its canvas shows for each from `first` on. */
export function framesOnCanvas(cell: Locator, first: number, last: number, kind = 'timed') {
  return cell.evaluate(
    async (host, [first, last, kind, { width, height }]) => {
      const { live } = host;
      host.paused = true;
      const times = new Map();
      const { driver, state } = live;
      await driver.runner.work;
      const earlier = state.count.value;
      await new Promise((resolve) => {
        const stop = driver.onBatch(({ trace, status }) => {
          if (state.count.value === earlier) return;
          for (const { op, time } of trace)
            if (op === 'present' && times.size < last) times.set(times.size + 1, time);
          if (times.size < last && status === 'running') driver.runner.advance({ ms: 500, presents: 1 });
          else if (status !== 'reading') resolve(stop());
        });
        // A paused cell would catch up by several frames, and one with no views keeps only its last picture.
        driver.start({ kind }).then(() => driver.runner.advance({ ms: 500, presents: 1 }));
      });
      const { screen } = live;
      await screen.idle();
      screen.calm = false;
      const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
      context.imageSmoothingQuality = 'high';
      return [...times]
        .filter(([frame]) => frame >= first)
        .map(([, time]) => {
          screen.show(time);
          context.drawImage(screen.canvas, 0, 0, width, height);
          return [...context.getImageData(0, 0, width, height).data];
        });
    },
    [first, last, kind, COPY],
  );
}
