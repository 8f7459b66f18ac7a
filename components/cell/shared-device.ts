import { requestDevice } from '../../src/gpu/device';

let shared: Promise<GPUDevice | undefined> | undefined;

/** The page's one device, or nothing without WebGPU. After a loss, the next call opens another. */
export function sharedDevice(): Promise<GPUDevice | undefined> {
  return (shared ??= requestDevice(navigator.gpu).then(
    (device) => {
      void device?.lost.then(() => (shared = undefined));
      return device;
    },
    () => undefined,
  ));
}
