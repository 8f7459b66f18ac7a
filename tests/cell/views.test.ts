import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { moveCamera } from '../../src/cell/camera';
import { History, KEPT_FRAMES } from '../../src/run/history';
import { Ledger } from '../../src/run/ledger';
import { Messages } from '../../src/run/messages';
import { frameStatistics } from '../../src/run/readings';
import { Scope } from '../../src/run/scope';

const lanes = [
  { id: 0, kind: 'thread', name: 'main' },
  { id: 1, kind: 'queue', name: 'queue' },
];
const write = (from, to, frame, start = 0, end = start) => ({
  kind: 'slots',
  access: 'write',
  allocator: 1,
  name: 'a',
  actor: 0,
  from,
  to,
  start,
  end,
  frame,
});

/** Ten milliseconds: four on the CPU, then six on the GPU. */
function frameOf(frame) {
  const began = 10 * (frame - 1);
  const span = (actor, activity, start, end) => ({
    kind: 'span',
    actor,
    activity,
    start: began + start,
    end: began + end,
    frame,
    line: 1,
    label: '',
  });
  return [
    { kind: 'reset', allocator: 1, name: 'a', actor: 0, time: began, frame, line: 1 },
    write(0, 100, frame, began, began + 4),
    span(0, 'record', 0, 4),
    span(0, 'wait', 4, 10),
    span(1, 'execute', 4, 10),
    { kind: 'presented', actor: 1, time: began + 10, began, frame },
  ];
}

function played(frames, history = new History()) {
  for (let frame = 1; frame <= frames; frame++) history.add(frameOf(frame), 10 * frame);
  return history;
}

test('the ledger’s stretches agree with an array of slots', async () => {
  const writes = fc.array(
    fc.tuple(fc.nat(20), fc.integer({ min: 1, max: 8 }), fc.integer({ min: 1, max: 3 })),
    { minLength: 1 },
  );
  await fc.assert(
    fc.property(writes, (runs) => {
      const [ledger, slots, drawn] = [new Ledger(), Array(30).fill(0), Array(30).fill(0)];
      for (const [from, length, frame] of runs) {
        ledger.apply(write(from, from + length, frame), 0);
        slots.fill(frame, from, from + length);
      }
      for (const { from, to, frame } of ledger.allocators.get(1).stretches) drawn.fill(frame, from, to);
      expect(drawn).toEqual(slots);
    }),
    { seed: 5 },
  );
});

test('a long run keeps a bounded history, and still knows what memory holds', () => {
  const history = played(10_000);
  expect(history.events.length).toBeLessThan(10 * KEPT_FRAMES);
  expect(history.ledgerAt(99_991).allocators.get(1).stretches).toEqual([
    { from: 0, to: 25, frame: 10_000, stale: false },
    { from: 25, to: 100, frame: 9999, stale: true },
  ]);
});

test('statistics come from the spans', () => {
  const expected = { frameTime: 10, latency: 10, cpuIdle: expect.closeTo(0.6), gpuIdle: expect.closeTo(0.4) };
  expect(frameStatistics(played(20), lanes)).toEqual(expected);
});

test('a step goes to the next thing that happened, and scrubbing stops at the oldest', () => {
  const scope = new Scope();
  played(100, scope.history);
  scope.scrub(991);
  scope.step(1);
  expect(scope.shot.at).toBe(994);
  scope.scrub(0);
  expect(scope.shot.at).toBe(scope.history.start);
  expect(scope.step(-1)).toBe(false);
});

test('consequences fold under their cause, and only what stops a program outlives the debug layer', () => {
  const messages = new Messages();
  const causedBy = { rule: 'COMMAND_ALLOCATOR_SYNC', line: 1 };
  const findings = [
    { rule: 'UPLOAD_RACE', causedBy },
    { rule: 'COMMAND_ALLOCATOR_SYNC' },
    { rule: 'DEADLOCK', fatal: true, causedBy },
  ];
  messages.add(findings.map((finding) => ({ severity: 'error', line: 1, count: 1, ...finding })));
  const rules = (layer) =>
    messages
      .list(layer)
      .map(({ finding, consequences }) => [finding, ...consequences].map(({ rule }) => rule));
  expect(rules(true)).toEqual([['COMMAND_ALLOCATOR_SYNC', 'UPLOAD_RACE'], ['DEADLOCK']]);
  expect(rules(false)).toEqual([['DEADLOCK']]);
});

test('the camera is left-handed: looking along +z, right is +x', () => {
  const home = { eye: [0, 0, -4], target: [0, 0, 0] };
  const near = (values) => values.map((value) => expect.closeTo(value));
  expect(moveCamera(home, home, { right: 0.5, forward: 0.25 }).eye).toEqual(near([2, 0, -3]));
  expect(moveCamera(home, home, { turn: Math.PI / 2 }).eye).toEqual(near([-4, 0, 0]));
  expect(moveCamera(home, home, { zoom: 1000 }).eye).toEqual(near([0, 0, -32]));
});
