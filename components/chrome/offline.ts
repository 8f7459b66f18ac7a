import { href } from '../../src/site/href';

const SAVED = 'Saved: the whole book opens without a connection.';
const UPDATE_WAITS = 'Saved. A newer edition starts once you close every tab of the book.';
const FAILED = 'The book could not be saved. Check your connection and free space.';

/** Resolves once the worker has fetched every file, or has given up. */
function installed(worker: ServiceWorker): Promise<boolean> {
  return new Promise((resolve) => {
    worker.addEventListener('statechange', () => resolve(worker.state !== 'redundant'), { once: true });
  });
}

async function save(): Promise<boolean> {
  const { installing } = await navigator.serviceWorker.register(href('/sw.js'));
  return installing ? installed(installing) : true;
}

async function remove(registration: ServiceWorkerRegistration): Promise<void> {
  await registration.unregister();
  // Workbox ends a cache's name with the scope, which spares other books on the same host.
  const ours = (await caches.keys()).filter((name) => name.endsWith(registration.scope));
  await Promise.all(ours.map((name) => caches.delete(name)));
}

async function savedCopy(): Promise<ServiceWorkerRegistration | undefined> {
  const registration = await navigator.serviceWorker.getRegistration(href('/'));
  const isOurs = registration && new URL(registration.scope).pathname === href('/');
  return isOurs && (registration.active ?? registration.waiting) ? registration : undefined;
}

export async function offerOffline(panel: HTMLElement): Promise<void> {
  const button = panel.querySelector('button')!;
  const status = panel.querySelector('p')!;
  let copy: ServiceWorkerRegistration | undefined;

  async function refresh(): Promise<void> {
    copy = await savedCopy();
    button.querySelector('span')!.textContent = copy ? 'Remove the offline copy' : 'Save for offline use';
    status.textContent = !copy ? '' : copy.active && copy.waiting ? UPDATE_WAITS : SAVED;
  }

  button.addEventListener('click', async () => {
    if (button.ariaDisabled) return;
    button.ariaDisabled = 'true';
    if (copy) {
      await remove(copy);
      await refresh();
    } else {
      status.textContent = 'Saving…';
      if (await save().catch(() => false)) await refresh();
      else status.textContent = FAILED;
    }
    button.ariaDisabled = null;
  });

  // Plain HTTP has no service workers, and a browser that blocks storage refuses them.
  await refresh().catch(() => (panel.hidden = true));
}
