import type { VNode } from 'preact';
import { shelf } from '../../src/storage/browser';
import { STORAGE_PROBLEMS } from '../../src/storage/shelf';

/** Says so while anything under this prefix is held only in memory. */
export function StorageNotice({ prefix }: { prefix: string }): VNode {
  const problem = shelf.problem(prefix);
  return (
    <p class="notice" role="alert">
      {problem && STORAGE_PROBLEMS[problem]}
    </p>
  );
}
