// The bytes of attached files, named by their content, so that every version of a project can point to them.
import { signal } from '@preact/signals';
import { InputError } from '../text/input-error';
import { pointersIn, pointersOf, pointerTo } from '../text/pointers';
import type { StorageProblem } from './shelf';
import type { Vault } from './vault';

interface Stored {
  blob: Blob;
  /** When it was last attached. */
  at: number;
}

/** One that nothing stored points to may still be wanted by an open page. */
const SPARED_MS = 7 * 24 * 3600 * 1000;

export class Attachments {
  /** By pointer: why those bytes are only in this page. */
  readonly refused = signal<Record<string, StorageProblem>>({});
  /** Those that are not known to be stored. */
  private readonly held = new Map<string, Blob>();
  private readonly lenders = new Set<Attachments['find']>();

  constructor(private readonly vault: Pick<Vault, 'read' | 'write' | 'writeAll' | 'entries' | 'problem'>) {}

  /** Why some are only in this page. */
  get problem(): StorageProblem | undefined {
    return Object.values(this.refused.value)[0];
  }

  /** The same, for those that a JSON value points to. */
  problemWith(value: unknown): StorageProblem | undefined {
    return (
      this.problem &&
      pointersOf(value)
        .map((pointer) => this.refused.value[pointer])
        .find(Boolean)
    );
  }

  /** Gives its pointer. */
  async put(bytes: Uint8Array<ArrayBuffer>): Promise<string> {
    const [pointer, blob] = [pointerTo(bytes), new Blob([bytes])];
    this.held.set(pointer, blob);
    await this.saveHeld();
    return pointer;
  }

  /** What the store refused before is tried again, as there may be room now. */
  async saveHeld(): Promise<void> {
    const refused: Record<string, StorageProblem> = {};
    for (const [pointer, blob] of [...this.held]) {
      if (await this.vault.writeAll(new Map([[pointer, { blob, at: Date.now() } satisfies Stored]])))
        this.held.delete(pointer);
      else refused[pointer] = this.vault.problem.value ?? 'full';
    }
    this.refused.value = refused;
  }

  /** Until `signal` aborts, bytes that are someone else's can be found without being stored. */
  borrow(lender: Attachments['find'], signal: AbortSignal): void {
    if (signal.aborted) return;
    this.lenders.add(lender);
    signal.addEventListener('abort', () => this.lenders.delete(lender));
  }

  async find(pointer: string): Promise<Blob | undefined> {
    for (const lender of this.lenders) {
      const lent = await lender(pointer);
      if (lent) return lent;
    }
    return this.held.get(pointer) ?? (await this.vault.read<Stored>(pointer))?.blob;
  }

  /** `name` and `advice` are for the message, if it is not here. */
  async get(pointer: string, name: string, advice = 'Add the file again.'): Promise<Blob> {
    const blob = await this.find(pointer);
    if (blob) return blob;
    throw new InputError(`${name} is not in this browser. ${advice}`);
  }

  /** Erases what has long been unused. `stored` gives all that may point to one, or rejects. */
  async tidy(stored: () => Promise<string>): Promise<void> {
    const old = (await this.vault.entries<Stored>()).filter(([, { at }]) => Date.now() - at > SPARED_MS);
    const used = new Set(old.length > 0 ? pointersIn(await stored()) : []);
    for (const [pointer] of old) if (!used.has(pointer)) await this.vault.write(pointer, undefined);
  }
}
