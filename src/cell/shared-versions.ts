// Edits to versions of a cell that came by link. Each is stored with its link, so it opens again without it.
import { batch } from '@preact/signals';
import { SavedTexts } from '../storage/saved-texts';
import type { Shelf } from '../storage/shelf';
import type { Edits } from './version';

/** Stored among the texts, under names that no file has. */
const LINK = '#link';
const EDITED_AT = '#at';
const SHOWN = '#shown';

export interface EditedLink {
  packed: string;
  at: string;
  /** The reader has not gone back to their own version since. */
  shown: boolean;
}

export class SharedVersions {
  private readonly prefix: string;

  constructor(
    private readonly shelf: Shelf,
    cell: string,
  ) {
    this.prefix = `fenceline:shared:${cell}:`;
  }

  /** The latest first. */
  get edited(): EditedLink[] {
    return this.shelf
      .entries(this.prefix)
      .map(([key]) => new SavedTexts(this.shelf, key).texts)
      .filter((texts) => LINK in texts)
      .map((texts) => ({ packed: texts[LINK], at: texts[EDITED_AT], shown: SHOWN in texts }))
      .sort((a, b) => Date.parse(b.at) - Date.parse(a.at));
  }

  editsOf(packed: string): Edits {
    const saved = this.savedFor(packed);
    return {
      key: saved.key,
      get texts() {
        return saved.texts;
      },
      get problem() {
        return saved.problem;
      },
      change(changes, withFiles) {
        const texts = Object.entries({ ...saved.texts, ...changes });
        const edited = withFiles || texts.some(([name, text]) => !name.startsWith('#') && text !== undefined);
        const about = { [LINK]: packed, [EDITED_AT]: new Date().toISOString(), [SHOWN]: '' };
        const none = { [LINK]: undefined, [EDITED_AT]: undefined, [SHOWN]: undefined };
        saved.change({ ...changes, ...(edited ? about : none) });
      },
    };
  }

  /** Notes which is on show, if any, for the next visit. */
  show(wanted?: string): void {
    batch(() => {
      for (const { packed, shown } of this.edited)
        if (shown !== (packed === wanted)) this.savedFor(packed).change({ [SHOWN]: shown ? undefined : '' });
    });
  }

  /** A packed state ends in its checksum. */
  private savedFor(packed: string): SavedTexts {
    return new SavedTexts(this.shelf, `${this.prefix}${packed.length}-${packed.slice(-16)}`);
  }
}
