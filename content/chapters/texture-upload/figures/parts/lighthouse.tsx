// A picture small enough to show each texel. A texel is a letter.
import type { VNode } from 'preact';

export const LIGHTHOUSE = [
  'aaaaaaakkaaaaaaa',
  'aaaaaaallaaaaaaa',
  'aaaaaakkkkaaaaaa',
  'bbbbbbbrrbbbbbbb',
  'bbssbbbhhbbbbbbb',
  'bssssbbrrbbbbbbb',
  'csssschhhhcccccc',
  'ccssccrrrrcccccc',
  'cccccchhhhcccccc',
  'wwwwwkkkkkkwwwww',
  'wwsskkkkkkkkwwww',
  'wwwwwwwwwwwwwwww',
];
export const [WIDTH, HEIGHT] = [LIGHTHOUSE[0].length, LIGHTHOUSE.length];

const COLOURS = {
  a: '#4b3a84',
  b: '#a4527f',
  c: '#f59a6c',
  w: '#2f4486',
  s: '#ffe6a3',
  l: '#ffd84d',
  k: '#171733',
  r: '#e0303c',
  h: '#fbeee0',
};

/** Each texel is one unit square. A space is left empty. */
export function Texels({ rows }: { rows: string[] }): VNode {
  const runsOf = (letter: string): string =>
    rows
      .flatMap((row, y) =>
        [...row.matchAll(new RegExp(`${letter}+`, 'g'))].map(
          ({ index, 0: { length } }) => `M${index} ${y}h${length}v1h${-length}z`,
        ),
      )
      .join('');
  return (
    <g shape-rendering="crispEdges">
      {Object.entries(COLOURS).map(([letter, fill]) => (
        <path d={runsOf(letter)} style={{ fill }} />
      ))}
    </g>
  );
}
