// Writes grades into the teacher's own export, and leaves the LMS's other cells as they are.
import { toHtml } from 'hast-util-to-html';
import { InputError } from '../documents';
import { inert, writeCsv } from './csv';
import { cellOf, isPointsRow, type Enrolled, type Gradebook } from './gradebook';

export interface Grade {
  score: number | 'excused';
  feedback: string;
}

/** As Canvas reads a number: the last point or comma is the decimal mark. */
function readNumber(text: string): number {
  if (Number.isFinite(Number(text))) return Number(text);
  const [, whole = text, fraction = '0'] = /^(.*)[.,](\d*)$/.exec(text) ?? [];
  return Number(`${whole.replace(/[\s.,'’]/g, '')}.${fraction}`);
}

/** What the grade column is out of, if the gradebook says. */
export function maximumOf(gradebook: Gradebook, student: Enrolled): number | undefined {
  const { preamble, columns } = gradebook;
  const text =
    preamble.find(isPointsRow)?.[columns.grade ?? -1]?.trim() ?? cellOf(gradebook, student, 'maximum');
  if (!text) return undefined;
  const maximum = readNumber(text.normalize('NFKC'));
  if (Number.isNaN(maximum))
    throw new InputError(`The grade column is out of "${text}", which is not a number.`);
  return maximum;
}

function usesDecimalCommas({ preamble, students }: Gradebook): boolean {
  const rows = [...preamble, ...students.map(({ cells }) => cells)];
  return rows.some((cells) => cells.some((cell) => /^\d+,\d\d?$/.test(cell.trim())));
}

function withColumn(gradebook: Gradebook, title: string, total: number): Gradebook {
  const { header, preamble, columns } = gradebook;
  if (columns.grade !== undefined) return gradebook;
  const pad = (row: string[]): string[] => header.map((_, column) => row[column] ?? '');
  return {
    ...gradebook,
    header: [...header, inert(title)],
    preamble: preamble.map((row) => [...pad(row), isPointsRow(row) ? String(total) : '']),
    columns: { ...columns, grade: header.length },
  };
}

/**
 * Scores out of `total` are scaled to the column's own maximum. Rows without a grade are left out of a file
 * for an LMS, where a blank would erase a grade or a comment.
 */
export function fillGradebook(
  original: Gradebook,
  title: string,
  total: number,
  grades: Map<string, Grade>,
): string {
  const gradebook = withColumn(original, title, total);
  const { lms, header, columns } = gradebook;
  const decimalMark = usesDecimalCommas(gradebook) ? ',' : '.';
  const rows = [header, ...gradebook.preamble];
  for (const student of gradebook.students) {
    const grade = grades.get(student.id);
    const cells = header.map((_, column) => student.cells[column] ?? '');
    if (lms !== 'roster' && !grade) continue;
    if (lms === 'moodle' && grade?.score === 'excused') continue;
    if (grade) {
      const scale = (maximumOf(gradebook, student) || total) / (total || 1);
      const { score, feedback } = grade;
      cells[columns.grade!] =
        score === 'excused' ? 'EX' : (score * scale).toFixed(2).replace('.', decimalMark);
      if (columns.feedback !== undefined && !cells[columns.feedback].trim()) {
        cells[columns.feedback] = inert(
          lms === 'moodle' ? toHtml({ type: 'text', value: feedback }) : feedback,
        );
      }
    }
    rows.push(cells);
  }
  // Moodle's upload expects commas unless it is told otherwise, whatever a spreadsheet made of the file.
  return writeCsv(
    rows,
    lms === 'moodle' || (lms === 'canvas' && gradebook.delimiter === '\t') ? ',' : gradebook.delimiter,
  );
}
