// The buffer's bytes, each mip wrapped at its own pitch, and the same in numbers.
import type { Element } from 'hast';
import { h } from 'hastscript';
import { PITCH_ALIGNMENT } from '../../src/d3d12/footprints';
import { grouped, levelsOf, type Level, type Texture } from './texture';

/** More lines than this would merge into a smear. */
const MOST_LINES = 32;

const percent = (share: number): string => `${(100 * share).toFixed(3)}%`;
const hueOf = ({ mip }: Level): number => (mip % 7) + 1;

function block(level: Level, widestPitch: number): Element {
  const { mip, pitch, rows, rowSize } = level;
  const units = pitch / PITCH_ALIGNMENT;
  const style = [
    `width: ${percent(pitch / widestPitch)}`,
    `--texels: ${percent(rowSize / pitch)}`,
    `--row: ${percent(1 / rows)}`,
    `--rules: ${rows <= MOST_LINES ? rows : 1}`,
    `--units: ${units <= MOST_LINES ? units : 1}`,
  ].join('; ');
  return h('.level', { dataHue: hueOf(level), style: `flex-grow: ${rows}` }, [
    h('b', String(mip)),
    h('div', h('.bytes', { style }, h('.texels'), h('.padding'))),
  ]);
}

function table(levels: Level[]): Element {
  const headings = ['Mip', 'Texels', 'Offset', 'Rows', 'Row size', 'Pitch'];
  const rows = levels.map((level) =>
    h('tr', { dataHue: hueOf(level) }, [
      h('th', { scope: 'row' }, String(level.mip)),
      h('td', `${level.width} × ${level.height}`),
      ...[level.offset, level.rows, level.rowSize, level.pitch].map((bytes) => h('td', grouped(bytes))),
    ]),
  );
  return h(
    'table',
    h(
      'thead',
      h(
        'tr',
        headings.map((name) => h('th', { scope: 'col' }, name)),
      ),
    ),
    h('tbody', rows),
  );
}

export function drawing(texture: Texture): Element[] {
  const levels = levelsOf(texture);
  const last = levels.at(-1)!;
  const total = last.offset + last.size;
  const texels = levels.reduce((sum, { rows, rowSize }) => sum + rows * rowSize, 0);
  const spans = levels.map((level) =>
    h('span', {
      dataHue: hueOf(level),
      style: `left: ${percent(level.offset / total)}; width: ${percent(level.size / total)}`,
    }),
  );
  return [
    h(
      '.rows',
      { role: 'img', ariaLabel: 'The rows of each mip, with the padding after them hatched.' },
      [levels.map((level) => block(level, levels[0].pitch))].flat(),
    ),
    h('.numbers', { tabIndex: 0, role: 'group', ariaLabel: 'Footprints, in bytes' }, table(levels)),
    h('.whole', { ariaHidden: 'true' }, spans),
    h('p.total', [
      h('strong', `${grouped(total)} bytes`),
      ` in all: ${grouped(texels)} of texels and ${grouped(total - texels)} of padding (${Math.round(100 * (1 - texels / total))}%).`,
    ]),
  ];
}
