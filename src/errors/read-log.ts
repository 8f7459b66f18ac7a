// Finds the IDs and result codes in debug output, however a debugger, an engine or a mail has mangled it.
export type Source = 'D3D12' | 'D3D11' | 'DXGI';

/** The bracket at the end of a message: `[ EXECUTION ERROR #552: COMMAND_ALLOCATOR_SYNC]`. */
export interface Tag {
  id: number;
  name?: string;
}

/** GPU-based validation's messages are the longest. */
const MOST_LINES_IN_A_MESSAGE = 20;
const HEADER = /\b(D3D12|D3D11|DXGI):? (?:CORRUPTION|ERROR|WARNING|INFO|MESSAGE|\*\*BREAK)\b/;
const ENDING = /#\d+:[ \w]*\]|^\s*[A-Z0-9_]+ ?\]/;
// When it breaks, the layer swaps the severity and the category.
const TAG =
  /\b(?:CORRUPTION|ERROR|WARNING|INFO|MESSAGE)(?: [A-Z_]{1,30})? #(\d{1,5})\b(?:: ?([A-Z][A-Z0-9_]+)(?![\w:]))?/g;
// Sign-extended to 64 bits, or with C's suffix. A pointer has too many digits to match.
const HEX = /(?<![\w-])(?:0x)?(?:f{8})?([89a-f][0-9a-f]{7})L?(?![\w-])/gi;
const NEGATIVE_HEX = /(?:0x-|-0x)([0-9a-f]{8})\b/gi;
const DECIMAL = /(?<![\w.])[-−]?[12]\d{9}\b/g;

/** One string for each message, with those that were wrapped joined up again. */
export function messagesOf(log: string): string[] {
  const lines = log.split(/\r\n?|\n/);
  const messages: string[] = [];
  for (let start = 0; start < lines.length; start++) {
    let length = 1;
    if (HEADER.test(lines[start]) && !ENDING.test(lines[start])) {
      const rest = lines.slice(start + 1, start + MOST_LINES_IN_A_MESSAGE);
      const last = rest.findIndex((line) => HEADER.test(line) || ENDING.test(line));
      if (last >= 0 && !HEADER.test(rest[last])) length += last + 1;
    }
    const message = lines.slice(start, start + length).join(' ');
    messages.push(message.replace(/\s+/g, ' ').trim());
    start += length - 1;
  }
  return messages.filter(Boolean);
}

/** Each has its own numbers: DXGI's 19 is not D3D12's. */
export function sourceOf(message: string): Source {
  const named = HEADER.exec(message)?.[1] as Source | undefined;
  if (named) return named;
  if (/\bID3D11\w+::/.test(message)) return 'D3D11';
  return /\bIDXGI\w+::|#\d+: ?\]/.test(message) ? 'DXGI' : 'D3D12';
}

export function tagsIn(message: string): Tag[] {
  return Array.from(message.matchAll(TAG), ([, id, name]) => ({
    id: Number(id),
    name: name === 'UNKNOWN' ? undefined : name,
  }));
}

/** Every number that could be a failed HRESULT, unsigned. */
export function codesIn(message: string): number[] {
  const values = [
    ...Array.from(message.matchAll(HEX), ([, digits]) => parseInt(digits, 16)),
    ...Array.from(message.matchAll(NEGATIVE_HEX), ([, digits]) => -parseInt(digits, 16)),
    ...Array.from(message.matchAll(DECIMAL), ([digits]) => Number(digits.replace('−', '-'))),
  ];
  return values
    .filter((value) => value >= 2 ** 31 || (value < 0 && value >= -(2 ** 31)))
    .map((value) => value >>> 0);
}
