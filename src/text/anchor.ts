// Finds an edit again in text that a reader has changed, and tells whether it has been made.
import { onlyIndex, type Change } from './edits';

/** An edit's place in one version of a text: the stock one, or the edited one. */
export interface Place {
  text: string;
  from: number;
  to: number;
}

/** How to recognise one version. */
interface Look {
  text: string;
  /** Whether `text` alone tells this version from the other. */
  distinct: boolean;
  /** The code around and within it, without space or comments, for an edit typed in another style. */
  context?: { before: string; within: string; after: string };
  /** `text` with the space and comments that part it from its neighbours. */
  padded: string;
}

export interface Anchor {
  off: Look;
  on: Look;
}

export interface Found {
  on: boolean;
  /** Makes the edit, or takes it back. */
  flip: Change;
}

interface Squeezed {
  code: string;
  /** Where each character of `code` is in the text. */
  offsets: number[];
}

const CONTEXT_LENGTHS = [4, 8, 16, 32, 64, 128, 256];

const COMMENT = /\/\/.*|\/\*[^]*?(?:\*\/|$)/g;

function squeeze(text: string): Squeezed {
  const characters: string[] = [];
  const offsets: number[] = [];
  for (const match of text.matchAll(new RegExp(`${COMMENT.source}|(\\S)`, 'g'))) {
    if (!match[1]) continue;
    characters.push(match[1]);
    offsets.push(match.index);
  }
  return { code: characters.join(''), offsets };
}

/** All of the text between the characters of `code` before `start` and at `end`. */
function gap(text: string, { offsets }: Squeezed, start: number, end: number): { from: number; to: number } {
  return { from: start > 0 ? offsets[start - 1] + 1 : 0, to: offsets[end] ?? text.length };
}

function lookOf(own: Place, other: Place): Look {
  const text = own.text.slice(own.from, own.to);
  const outside = [other.text.slice(0, other.from), other.text.slice(other.to)];
  const distinct =
    text.trim() !== '' &&
    onlyIndex(own.text, text) !== undefined &&
    !outside.some((part) => part.includes(text));

  const squeezed = squeeze(own.text);
  const { code, offsets } = squeezed;
  const [start, end] = [own.from, own.to].map((place) => offsets.filter((offset) => offset < place).length);
  const otherCode = squeeze(other.text).code;
  const context = CONTEXT_LENGTHS.map((length) => ({
    before: code.slice(Math.max(0, start - length), start),
    within: code.slice(start, end),
    after: code.slice(end, end + length),
  })).find(({ before, within, after }) => {
    const pattern = before + within + after;
    return onlyIndex(code, pattern) !== undefined && !otherCode.includes(pattern);
  });
  const { from, to } = gap(own.text, squeezed, start, end);
  return { text, distinct, context, padded: own.text.slice(from, to) };
}

/** The comments in `text` that are the reader's own: neither the author's, nor the code of `into` switched off. */
function ownComments(text: string, from: Look, into: Look): { comment: string; index: number }[] {
  const authors = [from, into].flatMap(({ padded }) => padded.match(COMMENT) ?? []);
  const codes = [into.text, ...into.padded.split('\n')].map((part) => squeeze(part).code).filter(Boolean);
  return [...text.matchAll(COMMENT)].flatMap(({ 0: comment, index }) => {
    if (authors.includes(comment)) return [];
    const body = comment.slice(2).replace(/\*\/$/, '');
    if (!codes.includes(squeeze(body).code)) return [{ comment, index }];
    return ownComments(body, from, into).map((inner) => ({ ...inner, index }));
  });
}

/** What takes the place of `text`, with the reader's comments on the lines where they stood. */
function rewritten(text: string, from: Look, into: Look): string {
  const lines = into.padded.split('\n');
  const last = lines.length - 1;
  const above = lines.map(() => '');
  for (const { comment, index } of ownComments(text, from, into)) {
    const before = text.slice(0, index).split('\n');
    const [row, lead] = [before.length - 1, before.at(-1)!];
    const endsLine = row === 0 || lead.trim() !== '';
    if (last === 0) above[0] += comment.startsWith('//') ? ` ${comment}\n` : ` ${comment}`;
    else if (endsLine && row < last && !(comment.includes('\n') && lines[row].includes('//')))
      lines[row] += ` ${comment}`;
    else above[Math.min(Math.max(row, 1), last)] += `${/^\s*/.exec(lead)![0]}${comment}\n`;
  }
  return lines.map((line, row) => above[row] + line).join('\n');
}

export function anchorOf(off: Place, on: Place): Anchor {
  return { off: lookOf(off, on), on: lookOf(on, off) };
}

export function findAnchor(text: string, anchor: Anchor): Found | undefined {
  const versions = [
    { on: false, look: anchor.off, other: anchor.on },
    { on: true, look: anchor.on, other: anchor.off },
  ];
  // An insertion leaves the stock text in place, so the longer version is looked for first.
  if (anchor.on.text.includes(anchor.off.text)) versions.reverse();

  let squeezed: Squeezed | undefined;
  for (const { on, look, other } of versions) {
    const from = look.distinct ? onlyIndex(text, look.text) : undefined;
    if (from !== undefined) return { on, flip: { from, to: from + look.text.length, insert: other.text } };
    if (!look.context) continue;

    squeezed ??= squeeze(text);
    const { before, within, after } = look.context;
    const index = onlyIndex(squeezed.code, before + within + after);
    if (index === undefined) continue;
    const start = index + before.length;
    const place = gap(text, squeezed, start, start + within.length);
    return { on, flip: { ...place, insert: rewritten(text.slice(place.from, place.to), look, other) } };
  }
  return undefined;
}
