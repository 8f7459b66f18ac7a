// WebGPU outside a browser: Dawn, on a real GPU or on the software adapter that comes with Chromium.
import { existsSync, realpathSync } from 'node:fs';
import { constants, tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { requestDevice } from '../gpu/device';
import { UsageError } from './output';

// In the autograder's one script a static import would come first, even where no task needs Dawn.
const { create, globals } = await import('webgpu');

const BROWSERS = ['chromium', 'chromium-browser', 'google-chrome'];

// Dawn shuts down when its instance is collected, so each lives as long as its device.
const instances = new WeakMap<GPUDevice, GPU>();

export function softwareDriver(): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const browsers = [
    process.env.FENCELINE_CHROMIUM ?? '',
    ...BROWSERS.flatMap((name) => folders.map((folder) => join(folder, name))),
  ];
  return browsers
    .filter(existsSync)
    .map((browser) => dirname(realpathSync(browser)))
    .flatMap((folder) => [folder, join(folder, '../lib/chromium'), join(folder, '../lib/chromium-browser')])
    .map((folder) => join(folder, 'vk_swiftshader_icd.json'))
    .find(existsSync);
}

/** Dawn looks for Vulkan's loader by name. A system may lack it, so the one beside the driver is loaded first. */
function preloadLoader(driver: string): void {
  const stayLoaded = constants.dlopen.RTLD_NOW | 0x1000;
  try {
    process.dlopen({ exports: {} }, join(dirname(driver), 'libvulkan.so.1'), stayLoaded);
  } catch {
    // It always throws, as the loader is no module of Node's. RTLD_NODELETE has kept it.
  }
}

async function open(options: string[]): Promise<GPUDevice | undefined> {
  // Dawn rounds timestamps, as a browser must, unless it is told not to.
  const instance = create([...options, 'disable-dawn-features=timestamp_quantization']);
  const device = await requestDevice(instance);
  if (device) instances.set(device, instance);
  return device;
}

/**
 * Opens the machine's GPU, or the software adapter if there is none. `software` asks for the latter
 * outright, which gives the same numbers on every machine.
 */
export async function openDevice({ software = false } = {}): Promise<GPUDevice> {
  Object.assign(globalThis, globals);
  // Mesa's drivers complain on standard error when this is unset, as it is on servers.
  process.env.XDG_RUNTIME_DIR ??= tmpdir();
  const driver = softwareDriver();
  if (driver) preloadLoader(driver);
  const real = software ? undefined : await open([]);
  if (real) return real;

  if (driver) process.env.VK_ICD_FILENAMES = process.env.VK_DRIVER_FILES = driver;
  const device = await open(driver ? ['backend=vulkan'] : []);
  if (device) return device;
  throw new UsageError(
    'No WebGPU adapter was found. Install Chromium (on Debian: apt install chromium), whose software ' +
      'adapter will be used, or set FENCELINE_CHROMIUM to the path of a Chromium or Chrome.',
  );
}
