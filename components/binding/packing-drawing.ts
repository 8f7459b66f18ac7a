// The two layouts as rows of 16 bytes, side by side, and the struct that mends the difference.
import type { Element } from 'hast';
import { h } from 'hastscript';
import { endOf, matchingStruct, ROW, type Member, type Packing, type Run } from './packing';

function withinRows({ offset, size }: Run): Run[] {
  const room = ROW - (offset % ROW);
  if (size <= room) return [{ offset, size }];
  return [{ offset, size: room }, ...withinRows({ offset: offset + room, size: size - room })];
}

function bytes(
  title: string,
  members: Member[],
  rows: number,
  runsOf: (member: Member) => Run[],
  isWrong: (member: Member) => boolean,
): Element {
  const grid = Array.from({ length: rows }, (_, row) => [
    h('span.offset', { style: `grid-row: ${row + 1}` }, String(row * ROW)),
    h('span.row', { style: `grid-row: ${row + 1}` }),
  ]);
  const blocks = members.flatMap((member, index) => {
    const runs = runsOf(member);
    const longest = runs.reduce((a, b) => (b.size > a.size ? b : a));
    return runs.map(({ offset, size }) => {
      const style = `grid-area: ${Math.floor(offset / ROW) + 1} / ${(offset % ROW) + 2} / span 1 / span ${size}`;
      const className = ['member', ...(isWrong(member) ? ['wrong'] : [])];
      return h(
        'span',
        { className, style, dataHue: (index % 7) + 1 },
        offset === longest.offset ? member.name : '',
      );
    });
  });
  const places = members.map((member) => `${member.name} at byte ${runsOf(member)[0].offset}`);
  return h('div', [
    h('span.label', title),
    h('.bytes', { role: 'img', ariaLabel: `${title}: ${places.join(', ')}.` }, ...grid, blocks),
  ]);
}

export function verdict({ members }: Packing): string {
  const wrong = members.filter(({ agrees }) => !agrees).map(({ name }) => name);
  if (wrong.length === 0) return 'The layouts agree, so the plain struct can be copied as it is.';
  return `With the plain struct, the shader misreads ${new Intl.ListFormat('en-GB').format(wrong)}.`;
}

export function drawing(packing: Packing): Element[] {
  const { members } = packing;
  const rows = Math.ceil(endOf(members.at(-1)!.hlsl.at(-1)!) / ROW);
  const scrolls = (ariaLabel: string): Record<string, string | number> => ({
    tabIndex: 0,
    role: 'group',
    ariaLabel,
  });
  return [
    h('.layouts', scrolls('The two layouts'), [
      bytes(
        'HLSL reads',
        members,
        rows,
        ({ hlsl }) => hlsl,
        () => false,
      ),
      bytes(
        'Plain C++ writes',
        members,
        rows,
        ({ cpp }) => withinRows(cpp),
        ({ agrees }) => !agrees,
      ),
    ]),
    h('.struct', [
      h('span.label', 'A struct that agrees'),
      h('.text', scrolls('A struct that agrees'), matchingStruct(packing)),
    ]),
  ];
}
