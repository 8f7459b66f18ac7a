import { InputError } from '../../src/course/documents';
import { LinkError } from '../../src/text/pack';

/** Hands over what is chosen in a file input, even before this call. It can then take the same file again. */
export function onFiles(input: HTMLInputElement, take: (files: File[]) => void): void {
  const handOver = (): void => {
    const files = [...input.files!];
    input.value = '';
    if (files.length > 0) take(files);
  };
  input.addEventListener('change', handOver);
  handOver();
}

/** Runs `action`, and shows in `alert` why its input could not be used. */
export async function reporting(alert: Element, action: () => unknown): Promise<void> {
  alert.textContent = '';
  try {
    await action();
  } catch (error) {
    const expected = error instanceof InputError || error instanceof LinkError;
    alert.textContent = expected ? error.message : `This failed: ${String(error)}`;
    alert.scrollIntoView({ block: 'nearest' });
    if (!expected) reportError(error);
  }
}
