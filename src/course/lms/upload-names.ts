// What an LMS says about a file through the name that it gives it in a zip of submissions.

export interface Origin {
  lms: 'canvas' | 'moodle';
  /** Canvas's user id or anonymous id, or Moodle's participant id. */
  id: string;
  name: string;
  anonymous?: boolean;
  late: boolean;
  /** Canvas's attachment id, which grows with time. */
  sequence: number;
  /** What a returned file's name must begin with to reach this student. */
  prefix: string;
}

const MOODLE = /(?:^|\/)(([^/]*)_(\d+)_assignsubmission_)(?:file|onlinetext)/;
const CANVAS_ANONYMOUS = /^(LATE_)?anon_([A-Za-z0-9]+)_(?:(\d+)_|(?=(?:text|link)\.html$))/i;
const CANVAS = /^([\p{L}\p{M}\p{N}_]*?)_(LATE_)?(\d+)_(?:(\d+)_|(?=(?:text|link)\.html$))/iu;

export function originOf(path: string): Origin | undefined {
  const moodle = MOODLE.exec(path);
  if (moodle) {
    const [, stem, name, id] = moodle;
    return { lms: 'moodle', id, name, late: false, sequence: 0, prefix: `${stem}file_` };
  }
  const file = path.slice(path.lastIndexOf('/') + 1);
  const anonymous = CANVAS_ANONYMOUS.exec(file);
  if (anonymous) {
    const [prefix, late, id, attachment = 0] = anonymous;
    return {
      lms: 'canvas',
      id,
      name: `Anonymous ${id}`,
      anonymous: true,
      late: !!late,
      sequence: +attachment,
      prefix,
    };
  }
  const canvas = CANVAS.exec(file);
  if (!canvas) return undefined;
  const [prefix, name, late, id, attachment = 0] = canvas;
  return { lms: 'canvas', id, name, late: !!late, sequence: +attachment, prefix };
}
