import { UNREADABLE, type SavedTexts } from '../../src/storage/saved-texts';
import { STORAGE_PROBLEMS } from '../../src/storage/shelf';

/** What the reader must be told about these texts' keeping, if anything. */
export function storageWarning({
  problem,
  unreadable,
}: Partial<Pick<SavedTexts, 'problem' | 'unreadable'>>): string | undefined {
  return problem ? STORAGE_PROBLEMS[problem] : unreadable ? UNREADABLE : undefined;
}
