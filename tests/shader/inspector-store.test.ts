import { signal } from '@preact/signals';
import { expect, test, vi } from 'vitest';
import { InspectorStore } from '../../src/shader-tools/inspector/store';
import { Inspector } from '../../src/gpu/inspector';
import {
  buffer,
  compute,
  COVER,
  dispatch,
  draw,
  graphics,
  openPlayer,
  pixel,
  present,
  range,
  srv,
  texture,
  view,
} from '../gpu/traces';

const SHADE = `${COVER} float4 ps(Corner c) : SV_Target {
  float x = floor(c.position.x);
  if (x == 7) discard;
  float root = sqrt(x - 1);
  return x / 10; }`;
const TONE = `${COVER} Texture2D t : register(t0); float4 ps(Corner c) : SV_Target { return t[c.position.xy]; }`;
const COUNT = `RWStructuredBuffer<uint> data : register(u0);
  [numthreads(16, 1, 1)] void cs(uint id : SV_DispatchThreadID) { data[id] = id; }`;

function inFile(file, command) {
  for (const source of ['vs', 'ps', 'cs'].flatMap((stage) => command.pipeline[stage] ?? []))
    Object.assign(source, { file, files: { [file]: source.files['test.hlsl'] } });
  return command;
}

const FRAME = [
  dispatch(12, { 'cs:u0': range(3, 64) }),
  draw(10, {}, { targets: [view(2)] }),
  draw(11, { 'ps:t0': srv(2) }),
  present(),
];

async function open(tab) {
  const { player, play } = await openPlayer();
  const files = { 'shade.hlsl': SHADE, 'tone.hlsl': TONE, 'count.hlsl': COUNT };
  const cell = {
    tabs: Object.keys(files),
    files: signal(files),
    activeTab: signal(tab),
    broken: signal(false),
    ready: () => player.idle(),
    reveal: vi.fn(),
  };
  const inspector = new Inspector(player);
  const store = new InspectorStore(inspector, cell);
  const pipelines = [graphics(10, SHADE), graphics(11, TONE), compute(12, COUNT)];
  await play(
    ...pipelines.map((one, index) => inFile(cell.tabs[index], one)),
    texture(2),
    buffer(3, 64),
    FRAME,
  );
  const pointAt = (x) => store.point([(x + 0.5) / 8, 0.5]);
  const reading = (label) =>
    store.lines.value.flatMap(({ readings }) => readings).find((one) => one.label === label);
  return { store, cell, inspector, player, play, pointAt, reading };
}

test.each([
  ['shade.hlsl', 'shade.hlsl'],
  ['tone.hlsl', 'tone.hlsl'],
  ['program.ts', 'shade.hlsl'],
])('with %s on show, a click opens %s', async (tab, file) => {
  const { store, cell, pointAt } = await open(tab);
  expect(store.summary.value.kind).toBe('waiting');
  await pointAt(3);
  await pointAt(4);
  expect(store.answer.value.work.file).toBe(file);
  expect(cell.reveal.mock.calls).toMatchObject([[{ file, line: 1 }]]);
});

test('the summary names a NaN, a discard and an error, each while it holds', async () => {
  const { store, cell, pointAt, reading } = await open('shade.hlsl');
  await pointAt(0);
  expect(store.summary.value).toMatchObject({ faulty: { label: 'root' }, discard: undefined });
  await pointAt(7);
  expect(store.summary.value).toMatchObject({ faulty: undefined, discard: { line: 3 } });
  expect([reading('x').passes, reading('root')]).toEqual([[[7]], undefined]);
  cell.broken.value = true;
  expect(store.summary.value.kind).toBe('broken');
  cell.broken.value = false;
  expect(store.summary.value.kind).toBe('values');
});

test('a failure is told, and goes with the next answer', async () => {
  const { store, inspector, pointAt } = await open('shade.hlsl');
  await pointAt(2);
  vi.spyOn(inspector, 'values').mockRejectedValueOnce(new Error('No room.'));
  await pointAt(3);
  expect([store.summary.value, store.lines.value]).toEqual([{ kind: 'failed', reason: 'No room.' }, []]);
  await pointAt(3);
  expect(store.summary.value.kind).toBe('values');

  await store.show({ kind: 'variable', name: 'absent' });
  expect(store.outcome.value.refusal).toMatch(/absent/);
  await store.show(undefined);
  expect(store.outcome.value.refusal).toBeUndefined();
});

test('many moves make few questions, and the last is answered', async () => {
  const { inspector, pointAt, reading } = await open('shade.hlsl');
  const asked = vi.spyOn(inspector, 'values');
  await Promise.all([1, 2, 3, 4, 5].map(pointAt));
  expect([asked.mock.calls.length, reading('x').passes]).toEqual([1, [[5]]]);
});

test('the step stays at the end of a log, or where it was put', async () => {
  const { store, pointAt, reading } = await open('shade.hlsl');
  await pointAt(7);
  store.stepTo(store.log.value.length);
  await pointAt(5);
  expect(reading('root').passes).toEqual([[2]]);
  store.stepTo(3);
  await pointAt(4);
  expect([reading('x').passes, reading('root')]).toEqual([[[4]], undefined]);
});

test('an edit makes the values stale until it runs, and the picture follows its variable', async () => {
  const { store, cell, player, play, pointAt, reading } = await open('shade.hlsl');
  await pointAt(4);
  await store.toggleDrawn(reading('x'));
  await store.setEnd(1, 255);
  await store.setEnd(0, 255);
  cell.files.value = { ...cell.files.value, 'tone.hlsl': `\n${TONE}` };
  expect(store.stale.value).toBe(false);
  cell.files.value = { ...cell.files.value, 'shade.hlsl': `\n\n\n\n${SHADE}` };
  await store.ask();
  expect(store.stale.value).toBe(true);

  await play(inFile('shade.hlsl', graphics(10, `\n\n\n\n${SHADE}`)), FRAME);
  await store.ask();
  expect([store.stale.value, store.outcome.value.refusal]).toEqual([false, undefined]);
  expect(store.view.value).toMatchObject({ name: 'x', line: 6, range: [0, 255] });
  expect(pixel(await player.readPicture(), 5, 0)).toEqual([5, 5, 5]);
});

test('a row of threads is reached by its tab and its number, and has a cross only on its own picture', async () => {
  const { store, cell, pointAt, reading } = await open('shade.hlsl');
  await pointAt(4);
  cell.activeTab.value = 'count.hlsl';
  await store.followTab();
  await store.setCoordinate(0, 99);
  expect([reading('id').passes, store.cross.value]).toEqual([[[15]], undefined]);
  await store.toggleDrawn(reading('id'));
  await store.nudge([-1, -1]);
  expect([reading('id').passes, store.cross.value]).toEqual([[[10]], [0.625, 0.625]]);
  await store.toggleDrawn(reading('id'));
  await pointAt(2);
  expect(reading('x').passes).toEqual([[2]]);
});
