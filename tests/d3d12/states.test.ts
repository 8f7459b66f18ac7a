import { expect, test } from 'vitest';
import { runAfterSetUp as run } from './support';

const state = (text: string) => text.replace(/\$/g, 'D3D12_RESOURCE_STATE_');
const WRONG = ['INVALID_SUBRESOURCE_STATE'];
const MISMATCH = ['RESOURCE_BARRIER_BEFORE_AFTER_MISMATCH'];

test.each([
  ['a buffer decays between submissions', 'const a = buffer(1); write(a); submit(); read(a);', []],
  [
    'but not between two lists of one',
    'const a = buffer(1); write(a); list.Close(); const first = list; { const list = device.CreateCommandList(0, 0, allocator); list.CopyResource(buffer(1), a); list.Close(); queue.ExecuteCommandLists([first, list]); } list.Reset(allocator);',
    WRONG,
  ],
  ['a promoted write needs a barrier before a read', 'const a = buffer(1); write(a); read(a);', WRONG],
  ['a promoted read needs a barrier before a write', 'const a = buffer(1); read(a); write(a);', WRONG],
  [
    'a promotable state may be named as the one before',
    'const a = buffer(1); move(a, $COPY_DEST, $COPY_SOURCE); read(a);',
    [],
  ],
  [
    'a buffer decays even from an explicit state',
    'const a = buffer(1); move(a, $COMMON, $COPY_SOURCE); submit(); write(a);',
    [],
  ],
  ['a texture promoted to a read decays', 'const a = texture(); read(a); submit(); write(a);', []],
  ['a texture promoted to COPY_DEST does not', 'const a = texture(); write(a); submit(); read(a);', WRONG],
  [
    'nor does one that was transitioned',
    'const a = texture(); move(a, $COMMON, $COPY_SOURCE); submit(); move(a, $COMMON, $COPY_DEST);',
    MISMATCH,
  ],
  [
    'a texture is not promoted to RENDER_TARGET',
    'const a = texture(0, 1); move(a, $RENDER_TARGET, $COMMON);',
    MISMATCH,
  ],
  [
    'unless it allows simultaneous access',
    'const a = texture(0, 0x21); move(a, $RENDER_TARGET, $COMMON);',
    [],
  ],
  [
    'each subresource has its own state',
    'const a = texture($COPY_DEST, 0, 2); move(a, $COPY_DEST, $COMMON, 0); move(a, $COPY_DEST, $COMMON, 1);',
    [],
  ],
  [
    'and all must match',
    'const a = texture($COPY_DEST, 0, 2); move(a, $COPY_DEST, $COPY_SOURCE, 1); move(a, $COPY_DEST, $COMMON);',
    MISMATCH,
  ],
  [
    'a subresource is off limits during a split',
    'const a = texture($COPY_DEST); move(a, $COPY_DEST, $COPY_SOURCE, 0, 1); write(a);',
    WRONG,
  ],
  [
    'a texture from the copy queue needs a fence and no barrier',
    `const a = texture(); const copyQueue = device.CreateCommandQueue({ Type: 3 });
    const copies = device.CreateCommandList(0, 3, device.CreateCommandAllocator(3));
    copies.CopyResource(a, texture()); copies.Close(); copyQueue.ExecuteCommandLists([copies]);
    copyQueue.Signal(fence, 1); queue.Wait(fence, 1); read(a);`,
    [],
  ],
])('%s', async (_, body, expected) => {
  const { rules } = await run(`
    const like = (a) => (a.GetDesc().Dimension === 1 ? buffer(DEFAULT) : texture());
    const write = (a) => list.CopyResource(a, like(a));
    const read = (a) => list.CopyResource(like(a), a);
    const move = (...args) => list.ResourceBarrier([Transition(...args)]);
    ${state(body)} submit();`);
  expect(rules).toEqual(expected);
});
