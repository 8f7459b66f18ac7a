// How the tests, the benchmarks and the picture scripts start Chromium.
const QUIET = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  '--no-first-run',
];

// With the first flag alone the device is lost. With none there is no adapter.
const SOFTWARE_WEBGPU = [
  '--enable-unsafe-webgpu',
  '--use-webgpu-adapter=swiftshader',
  '--enable-features=Vulkan',
  '--use-vulkan=swiftshader',
  '--use-angle=swiftshader',
];

export function launchOptions({ webgpu = true } = {}) {
  return {
    executablePath: process.env.FENCELINE_CHROMIUM,
    args: [...QUIET, ...(webgpu ? SOFTWARE_WEBGPU : [])],
  };
}

/** Keeps the dev server from reloading a context's pages when a file changes. */
export function stopHotReload(context) {
  return context.routeWebSocket(/\?token=/, () => {});
}
