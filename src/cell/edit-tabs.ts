import type { Texts } from './cell';
import { applyEdits, EditError } from '../text/edits';
import type { CellFile } from './schema';
import type { Complain } from '../text/yaml';

/** Makes a file's list of edits. One that names no tab is made in `program`. */
export function editTabs(tabs: Texts, program: string, edits: CellFile['edits'], complain: Complain): Texts {
  edits.forEach(({ file = program }, index) => {
    if (!Object.hasOwn(tabs, file)) throw complain([index, 'file'], `no tab "${file}"`);
  });
  const entries = Object.entries(tabs).map(([name, text]) => {
    const own = edits.filter(({ file = program }) => file === name);
    try {
      return [name, applyEdits(text, own)];
    } catch (error) {
      if (!(error instanceof EditError)) throw error;
      throw complain([edits.indexOf(error.edit), 'find'], `${error.message} in ${name}`);
    }
  });
  return Object.fromEntries(entries);
}
