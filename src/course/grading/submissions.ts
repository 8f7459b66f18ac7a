// Decides whose each file is, and which of a student's files counts.
import type { Assignment } from '../assignment';
import { digest } from '../digest';
import type { HandIn } from '../hand-in';
import { readProseTime } from '../lms/dates';
import { cellOf, fold, type Enrolled, type Gradebook } from '../lms/gradebook';
import type { Origin } from '../lms/upload-names';
import type { Arrival } from './late';
import type { Marks } from './marks';
import type { Upload } from './uploads';

export interface ClassFiles {
  assignment: Assignment;
  uploads: Upload[];
  gradebook?: Gradebook;
  marks: Marks;
}

type Obstacle = 'missing' | 'unreadable' | 'wrong-assignment' | 'unknown-student' | 'needs-review';

export interface Submission {
  id: string;
  name: string;
  origin?: Origin;
  /** The file that counts, and all that might. */
  path?: string;
  candidates: string[];
  handIn?: HandIn;
  arrival: Arrival;
  obstacle?: Obstacle;
  notes: string[];
}

interface Owner {
  id: string;
  name: string;
  enrolled?: Enrolled;
  uploads: Upload[];
}

const CANVAS_TEST_STUDENT = /^(studenttest|teststudent)$/;

/** Spreadsheets drop leading zeros. */
function foldId(id: string): string {
  return fold(id).replace(/^0+(?=\d+$)/, '');
}

/** The LMS's own id decides wherever there is one. What a student typed counts only without it. */
function rosterLookup({ students, lms }: Gradebook): (upload: Upload) => Enrolled | undefined {
  const byId = new Map(students.map((student) => [student.id, student]));
  const byAlias = new Map<string, Enrolled | undefined>();
  for (const student of students) {
    for (const alias of new Set([student.id, ...student.aliases].map(foldId))) {
      byAlias.set(alias, byAlias.has(alias) ? undefined : student);
    }
  }
  return ({ origin, handIn }) => {
    if (origin?.lms === lms) return byId.get(origin.id);
    const { id = '', name = '' } = handIn?.student ?? {};
    return byAlias.get(foldId(id)) ?? byAlias.get(foldId(name));
  };
}

function ownersOf({ uploads, gradebook, marks }: ClassFiles): Owner[] {
  const owners = new Map<string, Owner>(
    gradebook?.students.map((enrolled) => [
      enrolled.id,
      { id: enrolled.id, name: enrolled.name, enrolled, uploads: [] },
    ]),
  );
  const enrolledFor = gradebook && rosterLookup(gradebook);
  const given = new Map(
    marks.all('file').map(({ value, student }) => [value, owners.get(student)?.enrolled]),
  );
  const known = (upload: Upload): Enrolled | undefined => given.get(upload.path) ?? enrolledFor?.(upload);
  // A damaged file goes with the readable one that the LMS says is by the same student.
  const byOrigin = new Map(uploads.filter(known).map((upload) => [upload.origin?.id, known(upload)]));

  for (const upload of uploads) {
    const { origin, handIn, path } = upload;
    if (origin && CANVAS_TEST_STUDENT.test(origin.name) && !known(upload)) continue;
    const enrolled = known(upload) ?? (origin && byOrigin.get(origin.id));
    const { id: typedId = '', name: typedName = '' } = handIn?.student ?? {};
    const own = origin?.id ?? (typedId.trim() || typedName.trim() || path);
    const id = enrolled?.id ?? (owners.get(own)?.enrolled ? `${own} (not enrolled)` : own);
    const named =
      origin?.lms === 'moodle' || origin?.anonymous ? origin.name : typedName.trim() || origin?.name;
    if (!owners.has(id)) owners.set(id, { id, name: named || id, uploads: [] });
    owners.get(id)!.uploads.push(upload);
  }
  return [...owners.values()];
}

function latestFirst(a: Upload, b: Upload): number {
  const savedAt = ({ handIn }: Upload): number => Date.parse(handIn!.savedAt) || 0;
  return (
    (b.origin?.sequence ?? 0) - (a.origin?.sequence ?? 0) ||
    savedAt(b) - savedAt(a) ||
    (a.path < b.path ? -1 : 1)
  );
}

function arrivalOf(
  { assignment, gradebook }: ClassFiles,
  { enrolled, uploads }: Owner,
  notes: string[],
): Arrival {
  const prose = gradebook && enrolled && uploads.length > 0 ? cellOf(gradebook, enrolled, 'submitted') : '';
  const time = readProseTime(prose, assignment.timeZone);
  if (!time && /\d/.test(prose) && assignment.due)
    notes.push(`The time "${prose}" could not be read, so it counts as on time.`);
  return { time, flaggedLate: uploads.some(({ origin }) => origin?.late) };
}

function submissionOf(files: ClassFiles, owner: Owner): Submission {
  const { id, name, enrolled, uploads } = owner;
  const usable = uploads
    .filter(({ handIn }) => handIn?.assignment.id === files.assignment.id)
    .sort(latestFirst);
  const picked = usable.find(({ path }) => path === files.marks.get('file', id)?.value);
  const chosen: Upload | undefined = picked ?? usable[0];
  const notes = uploads
    .filter((upload) => !usable.includes(upload))
    .map(
      ({ path, problem, handIn }) =>
        `${problem ?? `This is a hand-in for "${handIn!.assignment.title}" (${handIn!.assignment.id}).`} File: ${path}`,
    );

  let obstacle: Obstacle | undefined;
  if (!chosen) {
    obstacle =
      uploads.length === 0
        ? 'missing'
        : uploads.some(({ handIn }) => handIn)
          ? 'wrong-assignment'
          : 'unreadable';
  } else if (usable.length > 1) {
    const differ = new Set(usable.map(({ handIn }) => digest(handIn!.answers))).size > 1;
    // Anyone can type another's id, so only an LMS vouches that both files are this student's.
    const doubtful =
      differ &&
      !picked &&
      (usable.some(({ origin }) => !origin) || new Set(usable.map(({ origin }) => origin?.id)).size > 1);
    const which = doubtful ? 'Choose the one that counts.' : `${chosen.path} counts.`;
    notes.push(
      `Duplicate: ${usable.length} hand-ins, with ${differ ? 'different' : 'the same'} answers. ${which}`,
    );
    if (doubtful) obstacle = 'needs-review';
  }
  if (chosen && files.gradebook && !enrolled) {
    obstacle = 'unknown-student';
    notes.push(`Nobody in the gradebook has this id. File: ${chosen.path}`);
  }
  return {
    ...{ id, name, obstacle, notes },
    origin: (chosen ?? uploads[0])?.origin,
    path: chosen?.path,
    candidates: usable.map(({ path }) => path),
    handIn: chosen?.handIn,
    arrival: arrivalOf(files, owner, notes),
  };
}

/** One for each student in the gradebook, in its order, and then one for anyone else who sent a file. */
export function submissionsOf(files: ClassFiles): Submission[] {
  return ownersOf(files).map((owner) => submissionOf(files, owner));
}
