// Everything that a reader has saved on the site, as one file.
import * as z from 'zod';
import { digest } from './digest';
import { readDocument } from './documents';
import { MARGIN_PREFIX } from './margins';
import { mergeWork, parseWork, WORK_PREFIX } from './saved-work';

const PREFIX = 'fenceline:';

const backupSchema = z.object({
  format: z.literal('fenceline-backup'),
  version: z.literal(1),
  entries: z.record(z.string().startsWith(PREFIX), z.string()),
});

export type Backup = z.infer<typeof backupSchema>;
type Entries = Record<string, string>;

export interface Import {
  /** To write. They lose nothing that is here. */
  merged: Entries;
  /** Edits of cells that are edited differently here. They replace those, so the reader decides. */
  clashing: Entries;
}

export function createBackup(stored: Entries): Backup {
  const entries = Object.fromEntries(Object.entries(stored).filter(([key]) => key.startsWith(PREFIX)));
  return { format: 'fenceline-backup', version: 1, entries };
}

export function planImport(stored: Entries, file: unknown, at: string): Import {
  const plan: Import = { merged: {}, clashing: {} };
  for (const [key, incoming] of Object.entries(
    readDocument('fenceline-backup', backupSchema, file).entries,
  )) {
    const mine = stored[key];
    if (mine === incoming) continue;
    if (mine === undefined) plan.merged[key] = incoming;
    else if (key.startsWith(WORK_PREFIX))
      plan.merged[key] = JSON.stringify(mergeWork(parseWork(mine), parseWork(incoming), at));
    else if (key.startsWith(MARGIN_PREFIX)) plan.merged[`${key}-${digest(incoming).slice(0, 6)}`] = incoming;
    else plan.clashing[key] = incoming;
  }
  return plan;
}
