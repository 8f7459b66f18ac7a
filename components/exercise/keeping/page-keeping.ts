import { shelf } from '../../../src/storage/browser';
import { persisted } from '../../../src/storage/persistence';
import { Vault } from '../../../src/storage/vault';
import { download } from '../../ui/download';
import { Keeping } from '../../../src/student/keeping';

/** A second vault on the table of `keptFiles`: this one hears of the page's cells' writes, and they of its imports. */
export const keeping = new Keeping(
  shelf,
  import.meta.env.SSR ? undefined : new Vault('fenceline-files', 'files'),
);

/** Whether some work under this prefix is in no file, and in a browser that may lose it. */
export function isAtRisk(prefix = ''): boolean {
  return (persisted.value === false || Boolean(keeping.problem)) && keeping.hasUnfiled(prefix);
}

export async function exportWork(): Promise<void> {
  const file = await keeping.export();
  download(file.name, file, file.type);
}
