import { signal } from '@preact/signals';

/** Why the last thing that was tried could not be done. */
export class Trouble {
  readonly message = signal('');

  async attempt(action: () => unknown): Promise<void> {
    this.message.value = '';
    try {
      await action();
    } catch (error) {
      // These bring the file readers with them, which a chapter does not otherwise need.
      const known = await Promise.all([import('../course/documents'), import('../text/pack')]).catch(
        () => undefined,
      );
      const expected = known && (error instanceof known[0].InputError || error instanceof known[1].LinkError);
      this.message.value = expected ? error.message : `This failed: ${String(error)}`;
      if (!expected) console.error(error);
    }
  }
}
