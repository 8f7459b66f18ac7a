// Opens what a teacher brings: zips from an LMS, and loose files. A bad file spoils only its own entry.
import { InputError, readJsonFile } from '../documents';
import { readHandIn, type HandIn } from '../hand-in';
import { originOf, type Origin } from '../lms/upload-names';
import { isZip, openZip, ZIP_LIMITS, type Allowance, type ZipEntry } from '../lms/zip';

export interface NamedFile {
  path: string;
  blob: Blob;
}

/** Has either a hand-in or a problem. */
export interface Upload {
  path: string;
  origin?: Origin;
  handIn?: HandIn;
  problem?: string;
}

/** The LMS's zip, and one that a student made. */
const MAX_ZIP_DEPTH = 2;
const CLUTTER = /(^|\/)(__MACOSX\/|\.DS_Store$|\._[^/]*$|Thumbs\.db$|desktop\.ini$)/i;

async function readEntry(
  { path, read }: ZipEntry,
  allowance: Allowance,
  depth: number,
  outer?: Upload,
): Promise<Upload[]> {
  // The outermost name is the LMS's. One inside a student's zip is the student's own choice.
  const origin = outer?.origin ?? originOf(path);
  const upload = { path: depth > 1 || outer?.origin ? `${outer!.path}/${path}` : path, origin };
  try {
    const blob = await read();
    if (!(await isZip(blob))) {
      return [{ ...upload, handIn: { ...readHandIn(await readJsonFile(blob)), handout: undefined } }];
    }
    if (depth === MAX_ZIP_DEPTH) throw new InputError('This is a zip inside a zip inside a zip.');
    const inner = await readEntries(await openZip(blob, allowance), allowance, depth + 1, upload);
    // A word processor's file is a zip too, and its parts are not worth listing.
    if (!origin || inner.some(({ handIn }) => handIn)) return inner;
    throw new InputError('The zip or document holds no hand-in.');
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return [{ ...upload, problem: error.message }];
  }
}

async function readEntries(
  entries: ZipEntry[],
  allowance: Allowance,
  depth: number,
  outer?: Upload,
): Promise<Upload[]> {
  const uploads: Upload[] = [];
  for (const entry of entries) {
    if (!CLUTTER.test(entry.path)) uploads.push(...(await readEntry(entry, allowance, depth, outer)));
  }
  return uploads;
}

/** Throws only if there is nothing at all to grade. */
export async function readUploads(files: NamedFile[]): Promise<Upload[]> {
  const entries = files.map(({ path, blob }) => ({ path: path.normalize('NFC'), read: async () => blob }));
  const uploads = await readEntries(entries, { bytes: ZIP_LIMITS.totalBytes }, 0);
  if (uploads.some(({ handIn, origin }) => handIn || origin)) return uploads;
  const [first] = uploads;
  throw new InputError(first ? `${first.path}: ${first.problem}` : 'There are no files to grade.');
}
