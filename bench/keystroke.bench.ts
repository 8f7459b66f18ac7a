// From a key press in a shader to its pixels, beside what the browser alone needs for the same WGSL.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import type { CellElement } from '../components/cell/element';
import { stopHotReload } from '../scripts/chromium.mjs';
import { withSite } from './browser';
import { spyOnWebGpu, type SpiedWindow } from './keystroke/spy';
import { median, type Figure } from './measure';

const FRAME_MS = 1000 / 60;
const WARM_UP = 2;
const REST_MS = 400;
/** A key may come at any point of a playing frame, so the rests before the keys differ by up to this. */
const REST_SPREAD_MS = 50;
/** Numbers that change no pixel and can be found in the WGSL. Each key press replaces the last digit. */
const MARKS = [7000, 7200, 7400];

interface Case {
  name: string;
  path: string;
  file: string;
  /** The pixel shader's colour, as it is returned. */
  colour: string;
  paused?: boolean;
}

const LAKE = { path: 'playground/', file: 'lake.hlsl', colour: 'float4(colour, 1.0)' };
const CASES: Case[] = [
  {
    name: 'a lit sphere, still',
    path: 'embed/plain-sphere/',
    file: 'plain.hlsl',
    colour: 'neutral(direct + occlusion * ambient)',
  },
  { name: 'the lake, paused', ...LAKE, paused: true },
  { name: 'the lake, playing', ...LAKE },
  { ...LAKE, name: 'the triangle, playing', path: 'playground/triangle/', file: 'corners.hlsl' },
  { ...LAKE, name: 'the lit mesh, playing', path: 'playground/lit-mesh/', file: 'knot.hlsl' },
  {
    name: 'the home page, playing',
    path: './',
    file: 'scene.hlsl',
    colour: 'float4(lerp(wall, top, inside), 1)',
  },
];

async function prepare(page: Page, { file, colour }: Case, mark: number): Promise<void> {
  await page.locator('canvas[data-frame]').waitFor();
  await page.getByRole('tab', { name: file }).click();
  await page.getByRole('tab', { name: 'WGSL' }).waitFor();
  await page
    .locator('live-cell')
    .evaluate(
      ({ live }: CellElement, { file, colour, mark }) =>
        live!.store.change(
          { texts: { [file]: live!.texts[file].replace(colour, `min(${colour}, ${mark}.0)`) } },
          { typed: true },
        ),
      { file, colour, mark },
    );
}

async function pressKey(
  page: Page,
  { file, paused = false }: Case,
  mark: number,
  digit: number,
): Promise<number[]> {
  const cell = page.locator('live-cell');
  await cell.evaluate(
    async (host: CellElement, { file, paused, before, after }) => {
      host.paused = paused;
      const { view, text } = await host.live!.code.open(file);
      const head = text.indexOf(before) + before.length;
      view.dispatch({ selection: { anchor: head - 1, head }, scrollIntoView: true });
      view.focus();
      (window as SpiedWindow).spy!.awaitShader(after);
    },
    { file, paused, before: `${mark + digit - 1}`, after: `${mark + digit}` },
  );
  // Asked for before the key, so that Playwright's own work falls in neither time.
  const times = cell.evaluate(async (host: CellElement) => {
    const spy = (window as SpiedWindow).spy!;
    const ours = await spy.msToPixels();
    host.paused = true;
    await new Promise((wake) => setTimeout(wake, 300));
    await host.live!.screen!.idle();
    return [ours, await spy.msForBrowserAlone()];
  });
  await sleep(REST_MS + (REST_SPREAD_MS * digit) / 9);
  await page.keyboard.press(String(digit));
  return times;
}

export default function keystroke(): Promise<Figure[]> {
  return withSite(async ({ browser, url }) => {
    const figures: Figure[] = [];
    for (const each of CASES) {
      const samples: number[][] = [];
      for (const mark of MARKS) {
        const page = await browser.newPage({
          viewport: { width: 1360, height: 900 },
          serviceWorkers: 'block',
        });
        await stopHotReload(page.context());
        await page.addInitScript(spyOnWebGpu);
        await page.goto(url + each.path);
        await prepare(page, each, mark);
        for (let digit = 1; digit <= 9; digit++) {
          const pair = await pressKey(page, each, mark, digit);
          if (digit > WARM_UP) samples.push(pair);
        }
        await page.close();
      }
      const [ours, alone] = [0, 1].map((side) => median(samples.map((pair) => pair[side])));
      figures.push(
        {
          name: `Keystroke to new pixels: ${each.name}`,
          value: ours,
          unit: 'ms',
          atMost: Math.round(1.25 * alone + FRAME_MS),
        },
        { name: 'The browser alone, to build and draw that WGSL', value: alone, unit: 'ms' },
      );
    }
    return figures;
  });
}
