import { expect, test } from 'vitest';
import { check, EARLY_RESET, FRAME_LOOP, run } from './support';

/** For each frame shown, the place of every pillar drawn. */
function pillars(trace) {
  const frames = [[]];
  for (const command of trace) {
    if (command.op === 'present') frames.push([]);
    if (command.op !== 'draw') continue;
    const { bytes } = command.bindings.find(({ register }) => register === 2).bound;
    frames.at(-1).push(new Float32Array(bytes.buffer, bytes.byteOffset, 2).join());
  }
  return frames.slice(0, -1);
}

test('the fenced loop draws every pillar once, and passes every schedule', async () => {
  const { findings, trace, status } = await run(FRAME_LOOP);
  expect(findings).toEqual([]);
  expect(status).toBe('ended');
  expect(pillars(trace).map((frame) => [frame.length, new Set(frame).size])).toEqual(
    Array(5).fill([127, 127]),
  );
  expect(await check(FRAME_LOOP)).toMatchObject({ verdict: 'pass', coverage: 'exhaustive', findings: [] });
});

test('an early reset leaves holes and doubles, and never removes the device', async () => {
  const { findings, trace, events, status } = await run(EARLY_RESET, { frames: 200 });
  expect(status).toBe('ended');
  expect(findings.filter(({ causedBy }) => !causedBy)).toMatchObject([
    { rule: 'COMMAND_ALLOCATOR_SYNC', id: 552, line: 9 },
  ]);
  expect(events.some(({ kind }) => kind === 'removed')).toBe(false);
  expect(events.some(({ kind }) => kind === 'collision')).toBe(true);
  const frames = pillars(trace);
  const damaged = frames.filter((frame) => new Set(frame).size < 120 && frame.length > new Set(frame).size);
  expect(damaged.length / frames.length).toBeGreaterThan(0.7);
});

test('a fast GPU saves the picture, and the race is still reported', async () => {
  const { findings, trace } = await run(EARLY_RESET, { gpuSpeed: 1000 });
  expect(pillars(trace).map((frame) => new Set(frame).size)).toEqual(Array(5).fill(127));
  expect(findings).toMatchObject([{ rule: 'COMMAND_ALLOCATOR_SYNC' }]);
});
