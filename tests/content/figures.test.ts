import { globSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import * as fc from 'fast-check';
import { renderToString } from 'preact-render-to-string';
import { expect, test } from 'vitest';
import { loadView } from '../../components/figures/load-view';
import { measure } from '../../components/figures/measure';
import { InstrumentState } from '../../components/instrument/state';

const LEAST_FIGURES = 4;

const viewsIn = (chapter: string) =>
  new Set(
    [...readFileSync(chapter, 'utf8').matchAll(/<Instrument\s+view="([^"]+)"/g)].map(([, view]) => view),
  );
const chapters = globSync('content/chapters/*/index.mdx');

function endsOf(control) {
  return 'min' in control ? [control.min, control.max] : [0, (control.options?.length ?? 2) - 1];
}

function valuesOf(control) {
  const [min, max] = endsOf(control);
  if (!('min' in control)) return fc.integer({ min, max });
  return fc.integer({ min: 0, max: 200 }).map((step) => min + ((max - min) * step) / 200);
}

test.each(chapters)('%s has figures to move', (chapter) => {
  expect(viewsIn(chapter).size).toBeGreaterThanOrEqual(LEAST_FIGURES);
});

test.each(globSync('content/chapters/*/figures/*.tsx'))(
  '%s is shown, and draws at any setting',
  async (path) => {
    const name = basename(path, '.tsx');
    expect(chapters.some((chapter) => viewsIn(chapter).has(name))).toBe(true);
    const view = await loadView(name);
    const state = new InstrumentState(view, { measured: await measure(name) });
    const drawings = new Set();

    await fc.assert(
      fc.asyncProperty(fc.tuple(...view.controls.map(valuesOf)), async (values) => {
        await Promise.all(view.controls.map((control, index) => state.set(control.name, values[index])));
        await state.redraw();
        expect(state.shown.value.fault).toBeUndefined();
        const html = renderToString(state.shown.value.drawing);
        expect(html).not.toMatch(/NaN|Infinity|undefined(?! behaviour)|\[object|(width|height):-/);
        drawings.add(html);
      }),
      {
        seed: 17,
        numRuns: 20,
        examples: [0, 1].map((end) => [view.controls.map((control) => endsOf(control)[end])]),
      },
    );
    expect(drawings.size).toBeGreaterThanOrEqual(view.controls.length > 0 ? 2 : 1);
  },
);
