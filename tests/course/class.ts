// A small class whose exercises need no sandbox, for tests of everything around the judging.
import { createAssignment } from '../../src/course/assignment';
import { loadStock } from '../../src/course/exercise/stock';
import { Marks } from '../../src/course/grading/marks';
import { regrade } from '../../src/course/grading/regrade';
import { scoreClass } from '../../src/course/grading/scores';
import { readUploads } from '../../src/course/grading/uploads';
import { createHandIn } from '../../src/course/hand-in';
import { LocalJudge } from '../../src/course/judge/judge';
import { Unjudged } from '../../src/course/judge/verdict';
import { readGradebook } from '../../src/course/lms/gradebook';
import { writeZip } from '../../src/course/lms/zip';

export const stock = (id) => loadStock(id).exercise;
export const judgeWithoutGpu = new LocalJudge(() => Promise.reject(new Unjudged('There is no adapter.')));

export function assignmentOf(points, terms = {}) {
  const tasks = Object.entries(points).map(([id, points]) => ({ exercise: stock(id), points }));
  const defaults = {
    id: 'lab-3',
    title: 'Lab 3',
    instructions: '',
    timeZone: 'Europe/Paris',
    hints: true,
    solutions: false,
  };
  return createAssignment({ ...defaults, due: '2027-03-12T22:59:00Z', ...terms, tasks });
}

export const LAB = assignmentOf({ 'row-pitch': 12, 'pack-a-light': 8 });
export const RIGHT = {
  'row-pitch': stock('row-pitch').solution,
  'pack-a-light': stock('pack-a-light').solution,
};
/** Earns 4 of 20. */
export const POOR = { 'row-pitch': '512\n25600\n' };

export function handIn(
  answers,
  { name = '', id = '', assignment = LAB, claimed = {}, savedAt = '2027-03-12T10:00:00Z' } = {},
) {
  return JSON.stringify(createHandIn(assignment, { student: { name, id }, savedAt, answers, claimed }));
}

export const CANVAS = `Student,ID,SIS User ID,SIS Login ID,Section,Lab 2 (88100),Lab 3 (88214),Current Score
,,,,,,Manual Posting,
    Points Possible,,,,,10.00,20.00,(read only)
"One, Sample",101,0017,sample1,GFX,9.50,,95.00
"Двойка, Образец",102,0042,sample2,GFX,7.00,,70.00
样例三,103,0043,sample3,GFX,,,
"Student, Test",999,,9f2c41d7,GFX,,,
`;

export const MOODLE = `Identifier,"Full name","Email address",Status,Grade,"Maximum Grade","Last modified (submission)","Last modified (grade)","Feedback comments"
"Participant 11","Sample One",one@example.edu,Submitted,,100.00,"Friday, 12 March 2027, 11:59 PM",-,
"Participant 12","Образец Двойка",two@example.edu,Submitted,,100.00,"Sunday, 14 March 2027, 12:30 AM",-,
"Participant 13","样例三",three@example.edu,"No submission",,100.00,-,-,
`;

/** Grades a zip of `files`, which maps paths to texts. */
export async function gradeFiles(
  files,
  { gradebook, assignment = LAB, marks = new Marks(assignment.id), ...options } = {},
) {
  const inputs = {
    assignment,
    marks,
    uploads:
      options.uploads ??
      (await readUploads([{ path: 'submissions.zip', blob: await writeZip(Object.entries(files)) }])),
    gradebook: gradebook && readGradebook(gradebook, assignment.title),
    verdicts: options.verdicts ?? new Map(),
  };
  await regrade({ judges: [judgeWithoutGpu], keep() {}, ...options, ...inputs });
  const students = scoreClass(inputs);
  return { inputs, students, rows: students.map(({ id, status, score }) => [id, status, score]) };
}
