// Whether the browser has promised to keep readers' work, and the asking for that promise.
import { signal, type ReadonlySignal } from '@preact/signals';

/** Outside `fenceline:`, so that a backup does not carry it to a browser that was never asked. */
const ASKED = 'fenceline-asked-to-persist';

/** There is none over plain HTTP, nor while a page is being built. */
const manager: StorageManager | undefined = globalThis.navigator?.storage;
const promised = signal<boolean | undefined>(undefined);

/** Undefined until the browser has said. False means that it may erase the work. */
export const persisted: ReadonlySignal<boolean | undefined> = promised;

async function follow(answer: Promise<boolean> | undefined): Promise<void> {
  const granted = await answer?.catch(() => false);
  promised.value ||= granted ?? false;
}

/** Firefox prompts, so a browser is asked once. An installed book asks once more, as that sways the others. */
function claimTurnToAsk(): boolean {
  const key = matchMedia('(display-mode: standalone)').matches ? `${ASKED}:installed` : ASKED;
  try {
    if (localStorage.getItem(key)) return false;
    localStorage.setItem(key, 'true');
    return true;
  } catch {
    return false;
  }
}

/** Call when work has been stored. What a page stores before the reader touches it is not theirs yet. */
export function askToPersist(): void {
  if (!manager || promised.peek() || !navigator.userActivation.hasBeenActive) return;
  if (claimTurnToAsk()) void follow(manager.persist());
}

// This never prompts.
if (typeof window === 'object') void follow(manager?.persisted());
