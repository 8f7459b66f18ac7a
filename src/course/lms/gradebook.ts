// Reads a teacher's own export: a Canvas gradebook, a Moodle grading worksheet or a plain roster.
import { InputError } from '../documents';
import { DELIMITERS, parseCsv } from './csv';

export const COLUMN_ROLES = ['id', 'name', 'grade', 'maximum', 'submitted', 'feedback'] as const;
export type ColumnRole = (typeof COLUMN_ROLES)[number];

/** Headings by role, for a table whose own are in another language. */
export type ColumnNames = Partial<Record<ColumnRole, string>>;

export interface Enrolled {
  id: string;
  name: string;
  /** Other ids, logins and addresses by which the student may sign a hand-in. */
  aliases: string[];
  cells: string[];
}

export interface Gradebook {
  lms: 'canvas' | 'moodle' | 'roster';
  delimiter: string;
  header: string[];
  /** Canvas's rows between the header and the students. */
  preamble: string[][];
  students: Enrolled[];
  /** Indices into a row. Without `grade`, a column is added. */
  columns: Partial<Record<ColumnRole, number>>;
}

/** The table was read, but its columns must be named by hand. */
export class UnknownColumns extends InputError {
  constructor(
    message: string,
    readonly header: string[],
  ) {
    super(`${message} Its columns are: ${header.slice(0, 40).join(', ')}.`);
  }
}

const ROWS_ABOVE_HEADER = 20;
const IDS = ['identifier', 'id', 'student id', 'id number', 'student number', '学号'];
const ALIASES = [
  ...IDS,
  'sis user id',
  'sis login id',
  'username',
  'login',
  'email',
  'email address',
  'e mail',
];
const HEADINGS: Record<ColumnRole, string[]> = {
  id: ALIASES,
  name: ['student', 'full name', 'name', 'student name', '姓名'],
  grade: [],
  maximum: ['maximum grade'],
  submitted: ['last modified (submission)'],
  feedback: ['feedback comments'],
};
const GIVEN_NAMES = ['firstname', 'first name', 'given name'];
const FAMILY_NAMES = ['lastname', 'last name', 'surname', 'family name'];
const TEST_STUDENT = /^(student, test|test student)$/;

export function fold(text: string): string {
  return text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s_-]+/g, ' ')
    .trim();
}

function find(header: string[], headings: string[]): number | undefined {
  const folded = header.map(fold);
  return headings.map((heading) => folded.indexOf(fold(heading))).find((index) => index >= 0);
}

export function isPointsRow(row: string[]): boolean {
  return row.some((cell) => fold(cell) === 'points possible');
}

/** Of the delimiters that give a known heading, the one that gives the widest header is right. */
function readTable(text: string, names: ColumnNames): { delimiter: string; rows: string[][] } {
  const keys = names.id ? [names.id] : [...HEADINGS.id, ...HEADINGS.name];
  let damage: unknown;
  const tables = DELIMITERS.flatMap((delimiter) => {
    try {
      const rows = parseCsv(text, delimiter);
      const top = rows.slice(0, ROWS_ABOVE_HEADER).findIndex((row) => find(row, keys) !== undefined);
      const header = rows[Math.max(top, 0)] ?? [];
      return [{ delimiter, header, rows: rows.slice(top), known: top >= 0 }];
    } catch (error) {
      damage ??= error;
      return [];
    }
  }).sort((a, b) => b.header.length - a.header.length);
  const table = tables.find(({ known }) => known);
  if (table) return table;
  if (damage) throw damage;
  if (tables[0].header.length === 0) throw new InputError('The gradebook is empty.');
  throw new UnknownColumns(
    'The gradebook has no column of ids or names under a known heading.',
    tables[0].header,
  );
}

/** The column of this very assignment, or none: a guess could overwrite another assignment's grades. */
function ownColumn(header: string[], title: string): number | undefined {
  const titles = header.map((heading) => fold(heading).replace(/\s*\(\d+\)\s*$/, ''));
  return find(titles, [title]);
}

function findColumns(header: string[], names: ColumnNames): Gradebook['columns'] {
  const columns: Gradebook['columns'] = {};
  for (const role of COLUMN_ROLES) {
    const name = names[role];
    columns[role] = name ? (find(header, [name]) ?? ownColumn(header, name)) : find(header, HEADINGS[role]);
    if (name && columns[role] === undefined) {
      throw new UnknownColumns(`The gradebook has no column "${name}".`, header);
    }
  }
  return columns;
}

function readStudents({ header, lms, columns }: Gradebook, rows: string[][]): Enrolled[] {
  const nameColumns = [columns.name ?? find(header, GIVEN_NAMES), find(header, FAMILY_NAMES)];
  const aliasColumns = ALIASES.map((heading) => find(header, [heading]));
  const students = new Map<string, Enrolled>();
  for (const cells of rows) {
    const at = (column?: number): string => (cells[column ?? -1] ?? '').normalize('NFC').trim();
    const name = nameColumns.map(at).join(' ').trim();
    const key = columns.id === undefined ? name : at(columns.id);
    const id = lms === 'moodle' ? (/\d+$/.exec(key)?.[0] ?? '') : key;
    if (!id || cells.every((cell, column) => cell === header[column])) continue;
    if (lms === 'canvas' && TEST_STUDENT.test(fold(name))) continue;
    if (lms === 'canvas' && !/^\d+$/.test(id)) {
      throw new InputError(
        `${name} has the ID "${id}", which a spreadsheet has changed. Export the gradebook again.`,
      );
    }
    const twin = students.get(id);
    if (twin && twin.cells.join() !== cells.join()) {
      throw new InputError(`Two different rows have the id "${id}": ${twin.name} and ${name}.`);
    }
    students.set(id, { id, name: name || id, aliases: aliasColumns.map(at).filter(Boolean), cells });
  }
  if (students.size === 0) throw new InputError('The gradebook lists no students.');
  return [...students.values()];
}

export function readGradebook(text: string, title: string, names: ColumnNames = {}): Gradebook {
  const { delimiter, rows } = readTable(text, names);
  const [header, ...body] = rows;
  const columns = findColumns(header, names);
  const canvas = find(header, ['sis login id']) !== undefined || body.slice(0, 3).some(isPointsRow);
  const lms = canvas ? 'canvas' : columns.maximum === undefined ? 'roster' : 'moodle';
  columns.grade ??= lms === 'moodle' ? find(header, ['grade']) : ownColumn(header, title);
  if (lms === 'moodle' && columns.grade === undefined) {
    throw new UnknownColumns('The worksheet has no "Grade" column.', header);
  }
  const preamble = body.slice(0, body.slice(0, 3).findIndex(isPointsRow) + 1);
  const gradebook: Gradebook = { lms, delimiter, header, preamble, students: [], columns };
  gradebook.students = readStudents(gradebook, body.slice(preamble.length));
  return gradebook;
}

export function cellOf(gradebook: Gradebook, student: Enrolled, role: ColumnRole): string {
  return student.cells[gradebook.columns[role] ?? -1]?.trim() ?? '';
}
