// The assignments that this browser has opened, so that a student finds them again without the link.
import { readAssignment, type Assignment } from '../../src/course/assignment';
import { InputError } from '../../src/course/documents';
import { keep, storedEntries } from '../exercise/storage';

const PREFIX = 'fenceline:assignment:';

export function readHandout(value: unknown): Assignment {
  const assignment = readAssignment(value);
  if (assignment.copy === 'student') return assignment;
  throw new InputError(
    "This is the teacher's copy, which holds the answers. Students need the link or the students' file.",
  );
}

export function rememberHandout(handout: Assignment): boolean {
  return keep(PREFIX + handout.id, JSON.stringify(handout));
}

export function rememberedHandouts(): Assignment[] {
  return storedEntries(PREFIX).flatMap(([, stored]) => {
    try {
      return readHandout(JSON.parse(stored));
    } catch {
      return [];
    }
  });
}
