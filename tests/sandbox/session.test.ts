import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { openSession } from '../../src/sandbox';
import { check, frameLoop, outputsOf, rulesOf, run, WAIT } from './support';

describe('the frame loop', () => {
  test('passes every schedule with its wait', async () => {
    expect(await check(frameLoop(WAIT), { frames: 3 })).toMatchObject({
      verdict: 'pass',
      coverage: 'exhaustive',
      findings: [],
    });
  });

  test('passes with a spin-wait, and says that the search was bounded', async () => {
    const report = await check(frameLoop('while (fence.GetCompletedValue() < frame);'), { frames: 3 });
    expect(report).toMatchObject({ verdict: 'pass', coverage: 'bounded', findings: [] });
  });

  test('fails without it, on a schedule that replays', async () => {
    const [finding] = (await check(frameLoop(''))).findings;
    expect(finding).toMatchObject({ rule: 'COMMAND_ALLOCATOR_SYNC', line: 8 });
    expect(finding.story.length).toBeGreaterThan(1);
    const replayed = await run(frameLoop(''), { strategy: { kind: 'replay', replay: finding.replay } });
    expect(replayed.findings[0]).toMatchObject({ rule: finding.rule, line: 8, message: finding.message });
  });

  test('keeps running in virtual time without it, with one cause', async () => {
    const { status, findings, statistics } = await run(frameLoop(''), { frames: 120 });
    expect([status, statistics.presents]).toEqual(['ended', 120]);
    expect(rulesOf({ findings: findings.filter(({ causedBy }) => !causedBy) })).toEqual([
      'COMMAND_ALLOCATOR_SYNC',
    ]);
  });

  test('shows its wait from the last call to the signal', async () => {
    const { events } = await run(frameLoop(WAIT), { frames: 1 });
    const spans = events.filter(({ kind, actor }) => kind === 'span' && actor === 0);
    const wait = spans.find(({ activity }) => activity === 'wait');
    const lastCall = Math.max(...spans.filter(({ start }) => start < wait.start).map(({ end }) => end));
    expect(wait.start).toBeCloseTo(lastCall, 1);
    expect(wait.end - wait.start).toBeGreaterThan(8);
  });

  test('draws each pillar once a frame, however the scene is split', async () => {
    const split = frameLoop(WAIT).replace(
      'drawScene(list, frame)',
      '[0, 1, 2].forEach((part) => drawScene(list, frame, part, 3))',
    );
    for (const source of [frameLoop(WAIT), split]) {
      expect((await run(source, { frames: 39 })).statistics.draws).toBe(127 * 39);
    }
  });
});

test('a still program parks until an input changes', async () => {
  const source = 'while (running()) output("", input("gain", 1));';
  const session = await openSession({ source }, { strategy: { kind: 'timed' }, still: true });
  expect(session.advance()).toMatchObject({ status: 'parked', outputs: [{ value: 1 }] });
  expect(session.advance().outputs).toEqual([]);
  session.setInputs({ gain: 3 });
  expect(session.advance()).toMatchObject({ status: 'parked', outputs: [{ value: 3 }] });
  session.close();
});

test('the reader schedules by hand, sees variables, and can go back', async () => {
  const source = `const n = new Atomic(0);
function add() { const seen = n.load(); n.store(seen + 1); }
const other = new Thread(add); add(); other.join();
assert(n.load() === 2);`;
  const session = await openSession({ source }, { strategy: { kind: 'hand', replay: '' } });
  session.advance();
  session.choose(0);
  const bothLoaded = session.choose(1);
  expect(bothLoaded.actors[1]).toMatchObject({ next: { line: 2 }, variables: { seen: '0', n: 'Atomic(0)' } });
  expect(session.choose(0).actors[0]).toMatchObject({ status: 'blocked', blocked: { on: [1] } });
  expect([1, 1, 0, 0].flatMap((actor) => rulesOf(session.choose(actor)))).toEqual(['ASSERTION_FAILED']);
  session.close();
  expect((await run(source, { strategy: { kind: 'hand', replay: bothLoaded.replay } })).actors).toEqual(
    bothLoaded.actors,
  );
});

test('DirectXMath agrees with three', async () => {
  const three = await import('three');
  const camera = new three.PerspectiveCamera(60, 1.5, 0.5, 40);
  camera.coordinateSystem = three.WebGPUCoordinateSystem;
  camera.position.set(1, 2, 3);
  camera.lookAt(0, 1, 0);
  camera.updateProjectionMatrix();
  camera.updateMatrixWorld();
  const turn = new three.Matrix4()
    .makeRotationFromEuler(new three.Euler(0.3, 0.5, 0.7, 'ZYX'))
    .setPosition(4, 5, 6);
  const matrices = await outputsOf(`
    const view = XMMatrixLookAtRH([1, 2, 3], [0, 1, 0], [0, 1, 0]);
    const projection = XMMatrixPerspectiveFovRH(XMConvertToRadians(60), 1.5, 0.5, 40);
    const turn = [XMMatrixRotationX(0.3), XMMatrixRotationY(0.5), XMMatrixRotationZ(0.7), XMMatrixTranslation(4, 5, 6)].reduce(XMMatrixMultiply);
    for (const m of [view, projection, XMMatrixInverse(view), XMMatrixInverse(projection), turn, XMMatrixOrthographicRH(4, 2, 1, 9)]) output('', m);`);
  const box = new three.Matrix4().makeOrthographic(-2, 2, 1, -1, 1, 9, three.WebGPUCoordinateSystem);
  // three stores columns and multiplies on the other side, which gives the same sixteen numbers.
  const expected = [
    camera.matrixWorldInverse,
    camera.projectionMatrix,
    camera.matrixWorld,
    camera.projectionMatrixInverse,
    turn,
    box,
  ];
  expect(matrices).toEqual(expected.map(({ elements }) => elements.map((value) => expect.closeTo(value, 5))));
});

test('a fresh advance does not stop at the present of a frame that was already drawn', async () => {
  const source = readFileSync('content/home/frame-loop.ts', 'utf8');
  const opsAfterTheDraws = async (fresh) => {
    const session = await openSession({ source }, { strategy: { kind: 'timed' }, draws: true });
    const { draws } = session.advance({ presents: 1 }).statistics;
    while (session.advance({ ms: 0.01 }).statistics.draws < 2 * draws);
    const { trace } = session.advance({ presents: 1, fresh });
    session.close();
    return [...new Set(trace.map(({ op }) => op).filter((op) => op === 'draw' || op === 'present'))];
  };
  expect(await opsAfterTheDraws(false)).toEqual(['present']);
  expect(await opsAfterTheDraws(true)).toEqual(['present', 'draw']);
});
