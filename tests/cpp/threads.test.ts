import { expect, test } from 'vitest';
import { openSession } from '../../src/sandbox';
import { compileCases } from './cases';

const { check, lineOf, programOf } = await compileCases('threads.cpp');

test.each(
  'locked timedWait published threadLocals onlyOnce lastOwner reusedMemory futures newerWaits win32 manyThreads exceptions sharedByRight ordered libraryExceptions'.split(
    ' ',
  ),
)('%s has no fault in any schedule tried', async (name) => {
  expect(await check(name)).toMatchObject({ findings: [], verdict: 'pass' });
});

test.each([
  ['plainRace', 'DATA_RACE', '`sums.total`'],
  ['libraryRace', 'DATA_RACE', '`text`'],
  ['stackRace', 'DATA_RACE', '`frame`'],
  ['jobOnTheStack', 'DATA_RACE', '`job`'],
  ['checkThenAct', 'ASSERTION_FAILED', 'count == 2'],
  ['lostWakeUp', 'DEADLOCK', 'ready to be notified'],
])('%s is a %s at its line', async (name, rule, message) => {
  const [first] = (await check(name)).findings;
  expect(first).toMatchObject({ rule, line: lineOf(name), message: expect.stringContaining(message) });
});

test('a race is followed to its harm, and that schedule can be replayed', async () => {
  const { rule, line, replay } = (await check('plainRace')).findings.at(-1)!;
  expect({ rule, line }).toEqual({ rule: 'ASSERTION_FAILED', line: lineOf('plainRace', 'harm') });
  const session = await openSession(programOf('plainRace'), { strategy: { kind: 'replay', replay } });
  expect(session.advance().findings.at(-1)).toMatchObject({ rule, line });
});

test("a deadlock names each mutex by the reader's variable", async () => {
  const [{ message }] = (await check('inversion')).findings;
  expect(message).toContain(
    'main is waiting for second, which thread 1 holds; thread 1 is waiting for first',
  );
});

test("stepping by hand shows each thread's whole numbers as they are now, and none of a function that has returned", async () => {
  const session = await openSession(programOf('variables'), { strategy: { kind: 'hand', replay: '' } });
  const [main, other] = session.advance().actors;
  expect(main.variables).toEqual({ turn: '2', 'ring.values[]': '6, 8', frame: '7' });
  expect(other.variables).toEqual({ seen: '1', frame: '7' });
});

test('a relaxed atomic orders nothing', async () => {
  expect((await check('relaxed')).findings[0]).toMatchObject({
    rule: 'DATA_RACE',
    message: expect.stringContaining('`data`'),
  });
});
