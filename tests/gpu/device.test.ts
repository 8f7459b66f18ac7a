import { expect, test } from 'vitest';
import { isSoftware, requestDevice } from '../../src/gpu/device';
import { testDevice } from '../support/gpu';

test('the device has more than the default limits and features', async () => {
  const device = await testDevice();
  expect(isSoftware(device)).toBe(true);
  expect(device.limits.maxStorageBufferBindingSize).toBeGreaterThan(128 << 20);
  expect(device.features.has('float32-filterable')).toBe(true);
});

test('a browser without WebGPU gives no device', async () => {
  expect(await requestDevice(undefined)).toBeUndefined();
});
