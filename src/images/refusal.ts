// How a reader of images or models says no.
import { InputError } from '../text/input-error';

/** Its message follows the file's name: "is 0 × 0." */
export class Refusal extends Error {}

export const damaged = (cause: string): Refusal => new Refusal(`is damaged (${cause}).`);

export const CUT_SHORT = 'it ends too soon';

/** What follows a file's name, for anything that a reader throws. */
export function reasonOf(error: unknown): string {
  const cause = String((error as Error).message ?? error).replace(/^THREE\.\w+: |[.:]$/g, '');
  return (error instanceof Refusal ? error : damaged(cause)).message;
}

/** Whatever goes wrong in `read` becomes an `InputError` that names the file. */
export async function reading<T>(name: string, read: () => T | Promise<T>): Promise<T> {
  try {
    return await read();
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(`${name} ${reasonOf(error)}`, { cause: error });
  }
}
