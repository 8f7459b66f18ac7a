// Opens the inspector on every cell that draws and is not broken on purpose. `CELLS=` picks some.
import { expect, onTestFinished, test } from 'vitest';
import type { Cell } from '../../src/cell/cell';
import { listCells, readCell } from '../../src/cell/load';
import { variantOf } from '../../src/cell/variant';
import { Inspector } from '../../src/gpu/inspector';
import { Player } from '../../src/gpu/player';
import type { Work } from '../../src/gpu/work';
import { gatherFiles } from '../../src/hlsl/includes';
import { openSession } from '../../src/sandbox';
import { testDevice } from '../support/gpu';
import { changedShare } from '../support/pictures';

const WIDTH = 32;
/** The inputs that size a cell's costly passes. */
const SMALL = { cubeSize: 32, rays: 2, shadowSize: 32, bodies: 256 };

/** As in a page, the inspector misses the first frame, and a program that has ended is run again. */
async function inspectLate(cell: Cell) {
  const program = await variantOf(cell, undefined, WIDTH);
  for (const name in SMALL) if (name in program.inputs) program.inputs[name] = SMALL[name];
  const player = new Player(await testDevice(), { inspectable: true, races: false, loopLimit: 10_000 });
  onTestFinished(() => player.destroy());
  async function start() {
    const session = await openSession(program, { strategy: { kind: 'timed' }, draws: true });
    onTestFinished(() => session.close());
    player.reset();
    return async function playFrame() {
      const { trace, readback, status } = session.advance({ presents: 1, ms: 500 });
      await player.play(trace);
      if (!readback) return status;
      session.answer(await player.readBuffer(readback));
      return playFrame();
    };
  }
  let playFrame = await start();
  await playFrame();
  const inspector = new Inspector(player);
  if ((await playFrame()) !== 'running') playFrame = await start();
  await playFrame();
  await player.idle();
  return { inspector, player, files: program.files };
}

/** Each shader of the frame, with a pixel or a thread that it ran for. */
async function placesIn(inspector: Inspector) {
  const nameOf = ({ file, entry }: Work) => `${file} ${entry}`;
  const places = new Map<string, [Work, number[]]>();
  const all = inspector.work();
  for (const work of all) if (work.threads) places.set(nameOf(work), [work, [0, 0, 0]]);
  const shares = [0.5, 0.35, 0.65, 0.2, 0.8];
  for (const spot of shares.flatMap((y) => shares.map((x) => [x, y]))) {
    const files = [...places.values()].map(([{ file }]) => file);
    if (all.every(({ file }) => files.includes(file))) break;
    const at = inspector.size.map((side, axis) => Math.floor(side * spot[axis]));
    for (const work of await inspector.drawsAt(at[0], at[1]))
      if (!places.has(nameOf(work))) places.set(nameOf(work), [work, at]);
  }
  // One entry point of a file is enough: building its variants is what takes the time.
  return [...new Map([...places.values()].map((place) => [place[0].file, place])).values()];
}

const cells = [...listCells(process.env.CELLS?.split(','))]
  .map(([id, path]) => [id, readCell(path)] as const)
  .filter(([, cell]) => cell.picture && !cell.expect);

test.each(cells)('%s', async (_, cell) => {
  const { inspector, player, files } = await inspectLate(cell);
  const real = await player.readPicture();
  const places = await placesIn(inspector);
  const tabsOf = (pipelines) => {
    const roots = pipelines.flatMap(({ sources }) => sources.map(({ file }) => file));
    const read = roots.flatMap((file) => Object.keys(gatherFiles(file, files[file], (path) => files[path])));
    return Object.keys(cell.tabs).filter((tab) => read.includes(tab));
  };
  expect(places.length, 'shaders that a click reaches').toBeGreaterThan(0);
  expect(tabsOf(places.map(([{ pipeline }]) => pipeline))).toEqual(
    tabsOf([...player.engine.pipelines.values()]),
  );

  for (const [work, at] of places) {
    const { values } = await inspector.values(work, at);
    expect(values.length, `the values of ${work.entry}`).toBeGreaterThan(0);
    const {
      label: name,
      file,
      line,
    } = values.find(
      ({ label, type }) => /^[\w.]+$/.test(label) && label !== 'return' && /^(float|u?int)\d?$/.test(type),
    ) ?? {};
    if (!name) continue;
    // With so wide a range every value is a middle grey, which no failure would draw.
    await inspector.focusOn(work);
    expect(await inspector.view({ kind: 'variable', name, file, line, range: [-1e9, 1e9] })).toBeUndefined();
    const { pixels } = await player.readPicture();
    expect(
      pixels.some((value, at) => at % 4 === 0 && (value === 127 || value === 128)),
      `${name} of ${work.entry}`,
    ).toBe(true);
    await inspector.view();
  }

  await inspector.focusOn(undefined);
  expect(await inspector.view({ kind: 'nonFinite' })).toBeUndefined();
  if (!inspector.work().some(({ op }) => op === 'draw')) return;
  expect(inspector.substitute()).toBeDefined();
  expect(changedShare((await player.readPicture()).pixels, real.pixels), 'unmarked pixels stay').toBeLessThan(
    0.1,
  );
});
