// The chapter on async compute quotes its cells, and invites edits. These tests try each.
import { expect, test } from 'vitest';
import { ms, prose, run, search } from './quoting';

const text = prose('async-compute');

test('quotes the frame time of one queue and of two', async () => {
  const time = async (queues) => ms((await run('one-queue-or-two', { inputs: { queues } })).frameTime);
  expect(text).toContain(`to the next, is ${await time(1)}`);
  expect(text).toContain(`the frame time is ${await time(2)}`);
});

test('waiting for the frame just before is correct, but slower', async () => {
  const edit = (source) => source.replace('gpu.drawn, step - 2', 'gpu.drawn, step - 1');
  const [careful, overlapped] = [await run('handshake', { edit }), await run('handshake')];
  expect(careful.rules).toEqual([]);
  expect(careful.frameTime).toBeGreaterThan(1.4 * overlapped.frameTime);
});

test('a missing wait is reported at the speed where it does no harm', async () => {
  const { rules } = await run('handshake', { misuse: 'step-without-waiting', inputs: { vsync: 0 } });
  expect(rules).toContain('OBJECT_ACCESSED_WHILE_STILL_IN_USE');
});

test('the handshake passes every schedule, with its barriers or without', async () => {
  const withoutBarriers = (source) => source.replaceAll(/^ {2}barrier\(gpu.*$/gm, '');
  for (const edit of [String, withoutBarriers])
    expect(await search('handshake', undefined, edit)).toMatchObject({
      verdict: 'pass',
      coverage: 'exhaustive',
    });
});

test("the sample's protocol runs, and can both hang and race", async () => {
  expect((await run('mailbox')).rules).toEqual([]);
  expect((await search('mailbox')).rules).toEqual(
    expect.arrayContaining(['DEADLOCK', 'OBJECT_ACCESSED_WHILE_STILL_IN_USE']),
  );
});

test("a mutex around each decision mends the sample's protocol", async () => {
  const edit = (source) =>
    `const mutex = new Mutex();\n${source}`
      .replace(/(?<=function simulate.*\n)|(?=const frame = mailbox|mailbox\.store\(frame)/g, 'mutex.lock();')
      .replace(/(?<=queue\.Signal.*;)|(?<=current\.store.*\n {2}\})/g, 'mutex.unlock();');
  expect(await search('mailbox', undefined, edit)).toMatchObject({ verdict: 'pass', coverage: 'exhaustive' });
});
