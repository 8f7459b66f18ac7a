// What a C++ program's sites are in its text: their lines, and the variables that they are about.
import { LINES_PER_FILE, numberedFiles, placeOf } from '../../cpp/names';
import { unpackSite } from '../../cpp/sites';
import type { Finding } from '../../findings/finding';
import type { CheckFinding } from '../protocol';
import type { Site } from '../transform/rewriter';
import { withOwnNumbers } from './large-numbers';

/** `ring.slots[index]->fence` */
const PATH = String.raw`[A-Za-z_]\w*(?:\[[^\]]*\])*(?:(?:\.|->)[A-Za-z_]\w*(?:\[[^\]]*\])*)*`;
const ENDING_PATH = new RegExp(`${PATH}$`);
const OPENING_PATH = new RegExp(`^${PATH}`);
const FIRST_ARGUMENT = new RegExp(String.raw`^[\w:]+\s*[({]\s*&?\s*(${PATH})\s*[,)}]`);
const FILLED = new RegExp(
  String.raw`&\s*(${PATH})\s*\)|(${PATH})\.(?:(?:ReleaseAnd)?GetAddressOf|put)\(`,
  'g',
);
const ASSIGNED = new RegExp(String.raw`(${PATH})\s*=(?!=)`);
/** The most lines over which one call is written. */
const STATEMENT_LINES = 16;

/** The variable that the code at this column reads, writes or locks. */
function subjectAt(line: string, column: number): { text: string; isCall: boolean } {
  const [before, after] = [line.slice(0, column - 1), line.slice(column - 1)];
  const owner = ENDING_PATH.exec(before.replace(/(\.|->)$/, ''))?.[0];
  const isMember = /(\.|->)$/.test(before);
  if (/^[\w:]+\s*[({]/.test(after))
    return {
      text: (isMember ? owner : FIRST_ARGUMENT.exec(after)?.[1]) ?? /[\w:]+/.exec(after)![0],
      isCall: true,
    };
  const own = OPENING_PATH.exec(after.replace(/^(\+\+|--|\*)\s*/, ''))?.[0];
  // A store is at its operator.
  const text = own
    ? isMember && owner
      ? `${owner}${/(\.|->)$/.exec(before)![0]}${own}`
      : own
    : ENDING_PATH.exec(before.trimEnd())?.[0];
  return { text: text ?? line.trim().slice(0, 40), isCall: !text };
}

export class Source {
  readonly files: string[];
  private readonly lines = new Map<number, string[]>();
  private readonly sites = new Map<number, Site>();
  private readonly names = new Map<number, string | undefined>();

  constructor(
    main: string,
    readonly texts: Record<string, string>,
  ) {
    this.files = numberedFiles(main, Object.keys(texts));
  }

  site(number: number): Site {
    let site = this.sites.get(number);
    if (site) return site;
    const { file, line, column } = unpackSite(number);
    const subject = subjectAt(this.linesOf(file)[line - 1] ?? '', column);
    this.sites.set(number, (site = { line: file * LINES_PER_FILE + Math.max(line, 1), ...subject }));
    return site;
  }

  /** The variable that the call at this site fills, without an index that only the run could tell. */
  variableAt(number: number): string | undefined {
    if (this.names.has(number)) return this.names.get(number);
    const { file, line, column } = unpackSite(number);
    const text = this.linesOf(file)
      .slice(line - 1, line + STATEMENT_LINES)
      .join(' ');
    const start = text.slice(0, column - 1).search(/[^;{}]*$/);
    const [statement] = text.slice(start).split(';');
    const filled = [...statement.matchAll(FILLED)].at(-1);
    const name = (filled?.[1] ?? filled?.[2] ?? ASSIGNED.exec(statement)?.[1])?.replace(
      /\[(?!\d+\])[^\]]*\]/g,
      '',
    );
    this.names.set(number, name);
    return name;
  }

  locate<F extends Finding>(finding: F): F {
    const place = <P extends { line: number }>(at: P): P =>
      at.line < LINES_PER_FILE ? at : { ...at, ...placeOf(this.files, at.line) };
    const worded = (text: string, from: number): string =>
      withOwnNumbers(text).replace(/(?<=\bline )\d+/g, (number) => {
        const { file, line } = placeOf(this.files, Number(number));
        return !file ? number : file === placeOf(this.files, from).file ? `${line}` : `${line} of ${file}`;
      });
    const { file, line, message, related, causedBy, story } = finding as F & Partial<CheckFinding>;
    // A shader that was compiled from memory is named after the file that has its text.
    const own = file
      ? { file: file.replace(/#.*/, '') }
      : { ...place({ line }), message: worded(message, line) };
    return {
      ...finding,
      ...own,
      related: related?.map((other) => ({ ...place(other), label: worded(other.label, other.line) })),
      causedBy: causedBy && place(causedBy),
      ...(story && { story: story.map((step) => ({ ...place(step), text: worded(step.text, step.line) })) }),
    };
  }

  private linesOf(file: number): string[] {
    if (!this.lines.has(file)) this.lines.set(file, this.texts[this.files[file]]?.split('\n') ?? []);
    return this.lines.get(file)!;
  }
}
