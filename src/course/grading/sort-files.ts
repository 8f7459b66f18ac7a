// Tells apart the files that a teacher drops on the grading page all at once.
import { readAssignment, readTeachersAssignment } from '../assignment';
import { digest } from '../digest';
import { formatOf, InputError, naming, readJsonFile } from '../documents';
import { originOf } from '../lms/upload-names';
import { isZip } from '../lms/zip';
import type { NamedFile } from './uploads';

export interface SortedFiles {
  assignment?: NamedFile & { id: string };
  gradebook?: NamedFile;
  marks: unknown[];
  submissions: NamedFile[];
}

/**
 * `open` is the id of the assignment being graded. Among loose hand-ins, any file may be a student's,
 * so there none counts as marks or replaces that assignment.
 */
export async function sortFiles(files: NamedFile[], open?: string): Promise<SortedFiles> {
  const values = await Promise.all(files.map(({ blob }) => readJsonFile(blob).catch(() => undefined)));
  const loose = values.some((value) => formatOf(value) === 'fenceline-hand-in');
  const isTeachers = (value: unknown): boolean => {
    if (!loose) return true;
    try {
      const { id, copy } = readAssignment(value);
      return copy === 'teacher' && id !== open;
    } catch {
      return false;
    }
  };
  const sorted: SortedFiles = { marks: [], submissions: [] };
  for (const [index, file] of files.entries()) {
    const value = values[index];
    const format = originOf(file.path) ? undefined : formatOf(value);
    if (format === 'fenceline-assignment' && isTeachers(value)) {
      if (sorted.assignment)
        throw new InputError(
          `${sorted.assignment.path} and ${file.path} are both assignments. Add only yours.`,
        );
      sorted.assignment = { ...file, id: naming(file.path, () => readTeachersAssignment(value)).id };
    } else if (format === 'fenceline-marks' && !loose) sorted.marks.push(value);
    else if (/\.(csv|tsv)$/i.test(file.path) && !sorted.gradebook) sorted.gradebook = file;
    else sorted.submissions.push(file);
  }
  return sorted;
}

/** A zip replaces its namesake, as a later download does. Loose files of one name may be two students', so both stay. */
export async function withSubmissions(earlier: NamedFile[], added: NamedFile[]): Promise<NamedFile[]> {
  const files = new Map(earlier.map((file) => [file.path, file]));
  const contentOf = async ({ blob }: NamedFile): Promise<string> =>
    digest(new Uint8Array(await blob.arrayBuffer()));
  for (const file of added) {
    const namesake = files.get(file.path);
    const differs =
      namesake && !(await isZip(file.blob)) && (await contentOf(namesake)) !== (await contentOf(file));
    const path = differs ? `${file.path} (${(await contentOf(file)).slice(0, 6)})` : file.path;
    files.set(path, { ...file, path });
  }
  return [...files.values()];
}
