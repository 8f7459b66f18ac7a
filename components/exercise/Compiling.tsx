import type { VNode } from 'preact';
import { wordsOf } from '../../src/cpp/progress';
import { compiling } from './judge';

/** What the compiler is doing for a judge. */
export function Compiling(): VNode | null {
  const progress = compiling.value;
  if (!progress) return null;
  return (
    <p class="compiling" role="status">
      {wordsOf(progress)}
      {progress.stage === 'download' && (
        <progress aria-label="Fetched" max={progress.total} value={progress.bytes} />
      )}
    </p>
  );
}
