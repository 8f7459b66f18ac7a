// The book's saved copy, as this tab finds it.
import { signal } from '@preact/signals';
import { href } from '../../src/site/href';

export type OfflineState =
  | 'unavailable'
  | 'none'
  | 'saving'
  | 'failed'
  | 'saved'
  /** Saved, but this tab bypassed the copy or shows another edition. */
  | 'saved-after-reload'
  | 'update-waits';

async function ourRegistration(): Promise<ServiceWorkerRegistration | undefined> {
  const registration = await navigator.serviceWorker.getRegistration(href('/'));
  return registration && new URL(registration.scope).pathname === href('/') ? registration : undefined;
}

/** A script's name holds a hash of all that it may load, so a copy that has this page's scripts has the rest. */
async function holdsThisPage(): Promise<boolean> {
  const scripts = Array.from(document.scripts, ({ src }) => src).filter((src) =>
    src.startsWith(location.origin),
  );
  const copies = await Promise.all(scripts.map((src) => caches.match(src, { ignoreSearch: true })));
  return copies.every(Boolean);
}

/** Resolves once the worker has fetched every file, or has given up. */
function installed(worker: ServiceWorker): Promise<boolean> {
  return new Promise((resolve) => {
    worker.addEventListener('statechange', () => resolve(worker.state !== 'redundant'), { once: true });
  });
}

/**
 * While a tab still uses a removed copy's worker, Chromium answers its address by reviving it, with no files.
 * So each save has an address of its own, and does not wait for that worker.
 */
async function install(): Promise<void> {
  const registration = await navigator.serviceWorker.register(href(`/sw.js?saved=${Date.now()}`));
  const worker = registration.installing!;
  if (await installed(worker)) worker.postMessage({ type: 'SKIP_WAITING' });
  else await registration.unregister();
}

export class OfflineCopy {
  readonly state = signal<OfflineState>('none');
  private looks = 0;
  private installing = false;

  /** Another tab may save or remove the copy, and a save outlives the page that began it. */
  follow(): void {
    navigator.serviceWorker?.addEventListener('controllerchange', this.refresh);
    document.addEventListener('visibilitychange', this.refresh);
    void this.refresh();
  }

  async save(): Promise<void> {
    this.installing = true;
    this.state.value = 'saving';
    // The button may have been pressed before it knew of a copy, whose edition must not be replaced.
    await this.look()
      .then((found) => (found === 'none' ? install() : undefined))
      .catch(console.error);
    this.installing = false;
    await this.refresh();
  }

  async remove(): Promise<void> {
    const registration = await ourRegistration();
    if (registration) {
      await registration.unregister();
      // Workbox ends a cache's name with the scope, which spares other books on the same host.
      const ours = (await caches.keys()).filter((name) => name.endsWith(registration.scope));
      await Promise.all(ours.map((name) => caches.delete(name)));
    }
    await this.refresh();
  }

  private readonly refresh = async (): Promise<void> => {
    const turn = ++this.looks;
    // Plain HTTP has no service workers, and a browser that blocks storage refuses them.
    const found = await this.look().catch((): OfflineState => 'unavailable');
    if (turn !== this.looks || this.installing) return;
    const wasTried = this.state.value === 'saving' || this.state.value === 'failed';
    this.state.value = found === 'none' && wasTried ? 'failed' : found;
  };

  private async look(): Promise<OfflineState> {
    const registration = await ourRegistration();
    if (!registration) return 'none';
    const { installing, waiting, active } = registration;
    registration.addEventListener('updatefound', this.refresh);
    const workers = [installing, waiting, active].filter((worker) => worker && worker.state !== 'redundant');
    for (const worker of workers) worker!.addEventListener('statechange', this.refresh);
    if (workers.length === 0) return 'none';
    if (active?.state !== 'activated') return 'saving';
    if (navigator.serviceWorker.controller !== active || !(await holdsThisPage()))
      return 'saved-after-reload';
    // One with another address is about to replace a removed copy's.
    if (waiting && waiting.scriptURL !== active.scriptURL) return 'saving';
    return waiting ? 'update-waits' : 'saved';
  }
}
