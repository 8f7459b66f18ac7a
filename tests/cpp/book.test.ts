// book.h against its twin, the TypeScript helpers.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { render } from '../../src/course/render';
import { checkProgram, type Batch } from '../../src/sandbox';
import { BOOK_SHADERS } from '../../src/sandbox/book-shaders';
import { frameLoop, run } from '../sandbox/support';
import { testDevice } from '../support/gpu';
import { changedShare } from '../support/pictures';

const CPP = { cpp: { main: 'main.cpp' }, files: BOOK_SHADERS };
const LOOP = readFileSync('content/reference/frame-loop.cpp', 'utf8');
const TWIN = frameLoop('fence.SetEventOnCompletion(frame, null);');

const reversedParts = (source: string) =>
  source.replace(
    /drawScene\((.*), frame\);/,
    'drawScene($1, frame, 0, 3); drawScene($1, frame, 2, 3); drawScene($1, frame, 1, 3);',
  );

/** For each frame, how far it fills the reader's allocator. */
function slotsOf({ events }: Batch) {
  const slots: number[] = [];
  for (const event of events)
    if (event.kind === 'slots' && event.access === 'write' && event.name === 'allocator')
      slots[event.frame] = event.to;
  return slots;
}

describe.each([
  ['whole', LOOP, TWIN],
  ['in three parts', reversedParts(LOOP), reversedParts(TWIN)],
])('the scene, %s,', (_name, source, twin) => {
  test.each([false, true])('makes the records of its twin, and no finding (sketch: %s)', async (sketch) => {
    const [ours, theirs] = [await run(source, { sketch }, CPP), await run(twin, { sketch })];
    expect(ours).toMatchObject({ status: 'ended', findings: [] });
    expect(slotsOf(ours)).toHaveLength(6);
    expect(slotsOf(ours)).toEqual(slotsOf(theirs));
  });

  test('draws the picture of its twin', async () => {
    const inputs = { size: [160, 90] };
    const [device, options] = [await testDevice(), { presents: 6, every: false }];
    const [ours] = (await render(device, { ...CPP, source, inputs }, options)).pictures;
    const [theirs] = (await render(device, { source: twin, inputs }, options)).pictures;
    expect(changedShare(ours.pixels, theirs.pixels, 1)).toBe(0);
  });
});

test('the helpers leave a correct program correct in every order, to the end of its shutdown', async () => {
  expect(await checkProgram({ ...CPP, source: LOOP })).toMatchObject({ verdict: 'pass', findings: [] });
});

test.each([
  ['presents', 'present(queue.Get());'],
  ['does not present', ''],
])('a program that %s may leave its last wait to a global’s destructor', async (_name, presenting) => {
  const ring = readFileSync('content/chapters/command-allocators/frame-ring.cpp', 'utf8');
  const source = ring
    .replace('int main()', '#include <optional>\nstd::optional<FrameRing> kept;\nint main()')
    .replace('FrameRing ring(', 'FrameRing& ring = kept.emplace(')
    .replace('present(queue.Get());', presenting);
  expect(await run(source, {}, CPP)).toMatchObject({ status: 'ended', findings: [] });
});

test('inputs, outputs, work and uploads reach the model, and a failure is thrown', async () => {
  const source = `#include <book.h>
    #include <chrono>
    #include <cstdio>
    #include <stdexcept>
    using namespace book;
    int main() {
      const auto sun = input("sun", std::array<float, 3>{});
      output("inputs", {double(input("count", 2)), input("absent", 0.5), sun[2], double(pictureSize().height)});
      const auto start = std::chrono::steady_clock::now();
      work(40);
      output("worked", std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count());
      const int numbers[] = {3, 9};
      const auto buffer = uploadBuffer(createDevice().Get(), numbers, sizeof numbers);
      int* mapped;
      ThrowIfFailed(buffer->Map(0, nullptr, (void**)&mapped));
      output("uploaded", mapped[1]);
      try { ThrowIfFailed(E_INVALIDARG); } catch (const std::exception& error) { std::puts(error.what()); }
    }`;
  const inputs = { count: 7, sun: [1, 2, 4], size: [64, 48] };
  expect(await run(source, {}, { ...CPP, inputs })).toMatchObject({
    findings: [],
    outputs: [{ value: [7, 0.5, 4, 48] }, { value: expect.closeTo(40, 0) }, { value: 9 }],
    log: [{ text: 'HRESULT 0x80070057' }],
  });
});
