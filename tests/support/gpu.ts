// What tests need of a GPU. Importing this makes an unexpected WebGPU error fail the test that caused it.
import { afterAll, afterEach, expect } from 'vitest';
import { openDevice } from '../../src/cli/dawn';

let opened: Promise<GPUDevice> | undefined;
const errors: string[] = [];

/** The software adapter, shared by a file's tests. Without an adapter it fails; it never skips. */
export function testDevice() {
  opened ??= openDevice({ software: true }).then((device) => {
    device.addEventListener('uncapturederror', (event) => errors.push(event.error.message));
    return device;
  });
  return opened;
}

afterEach(async () => {
  await (await opened)?.queue.onSubmittedWorkDone();
  expect(errors.splice(0), 'WebGPU errors').toEqual([]);
});

afterAll(async () => (await opened)?.destroy());
