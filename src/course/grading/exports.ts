// The files that grading gives.
import { totalPoints, type Assignment } from '../assignment';
import { slug } from '../documents';
import { inert, writeCsv } from '../lms/csv';
import { fillGradebook, maximumOf, type Grade } from '../lms/fill';
import type { Gradebook } from '../lms/gradebook';
import { writeZip } from '../lms/zip';
import { feedbackPage } from './feedback';
import { adaptersOf, STATUS_LABELS, type StudentScore } from './scores';

export function scoresCsv({ tasks }: Assignment, students: StudentScore[]): string {
  const titles = tasks.map(({ exercise, points }) => inert(`${exercise.title} (${points})`));
  const rows = students.map((student) => [
    ...[student.id, student.name, STATUS_LABELS[student.status]].map(inert),
    ...student.tasks.map(({ points, overridden }) => (student.handIn || overridden ? (points ?? '') : '')),
    ...[student.raw, student.daysLate, student.penalty, student.score].map((value) => value ?? ''),
    ...[adaptersOf(student).join('; '), student.comment, student.notes.join(' ')].map(inert),
  ]);
  const totals = ['Raw score', 'Days late', 'Penalty', 'Score', 'Adapter', 'Comment', 'Notes'];
  // Excel takes a file that starts with "ID" for another format.
  return writeCsv([['Student id', 'Name', 'Status', ...titles, ...totals], ...rows]);
}

export function filledGradebook(
  assignment: Assignment,
  gradebook: Gradebook,
  students: StudentScore[],
): string {
  const grades = new Map<string, Grade>();
  for (const student of students) {
    const score = student.status === 'excused' ? 'excused' : student.score;
    if (score !== null) grades.set(student.id, { score, feedback: student.comment });
  }
  return fillGradebook(gradebook, assignment.title, totalPoints(assignment), grades);
}

/** Where the marks will go. It throws if they cannot, so ask before grading. */
export function describeFilling(assignment: Assignment, gradebook: Gradebook): string {
  const heading = gradebook.header[gradebook.columns.grade ?? -1];
  if (heading === undefined) return `The gradebook has no column "${assignment.title}", so one is added.`;
  const [maximum, total] = [maximumOf(gradebook, gradebook.students[0]), totalPoints(assignment)];
  const scaled = maximum && maximum !== total ? `, scaled from ${total} to ${maximum} points` : '';
  return `Marks go into the column "${heading}"${scaled}.`;
}

/** Each page is named as the LMS expects a returned file to be. */
export function feedbackZip(assignment: Assignment, students: StudentScore[]): Promise<Blob> {
  const pages = new Map<string, string>();
  for (const student of students) {
    if (student.status === 'missing') continue;
    const prefix = student.origin?.prefix ?? `${slug(student.name)}_${slug(student.id)}_`;
    const name = pages.has(`${prefix}feedback.html`) ? `feedback-${pages.size}.html` : 'feedback.html';
    pages.set(prefix + name, feedbackPage(assignment, student));
  }
  return writeZip(pages);
}
