import { counted } from '../../src/text/counted';
import { createBackup, planImport } from '../../src/course/backup';
import { InputError, readJsonFile, toJson } from '../../src/course/documents';
import { download } from '../cell/dom';
import { reporting } from './files';
import { keep, NOT_KEPT, storedEntries } from './storage';

export function exportWork(): void {
  download(
    'fenceline-work.json',
    toJson(createBackup(Object.fromEntries(storedEntries()))),
    'application/json',
  );
}

export function importWork(file: File, panel: HTMLElement): Promise<void> {
  return reporting(panel.querySelector('[role=alert]')!, async () => {
    const { merged, clashing } = planImport(
      Object.fromEntries(storedEntries()),
      await readJsonFile(file),
      new Date().toISOString(),
    );
    const clashes = Object.keys(clashing).length;
    const replaces =
      clashes > 0 &&
      confirm(
        `${clashes} of your edited cells or settings differ from those in the file. Replace them with the file's?`,
      );
    const entries = Object.entries({ ...merged, ...(replaces && clashing) });
    if (!entries.every(([key, value]) => keep(key, value)))
      throw new InputError(`${NOT_KEPT} Keep the file.`);
    // Exercises and notes follow this as they follow another tab. Cells read their edits when the page opens.
    dispatchEvent(new StorageEvent('storage'));
    panel.querySelector('[role=status]')!.textContent =
      entries.length > 0
        ? `Imported ${counted(entries.length, 'item')}. Reload the page to see edited cells.`
        : 'Nothing was new.';
  });
}
