// Where each member of each cbuffer lies.
import { counted } from '../../../src/text/counted';
import type { CbufferLayout } from '../../../src/hlsl/reflection';
import { el, fill } from '../../cell/dom';
import type { Panel } from '../plugin';
import { distinct } from '../shaders';
import { paddingOf, rowsOf, type Row, type Span } from './rows';

const HUES = 8;

function cellOf({ members }: CbufferLayout, row: Row, { member, words }: Span): HTMLElement {
  if (!member) return el('td', { colspan: words, class: 'shader-padding' }, el('span', {}, 'padding'));
  const { name, type, offset, size, arrayLength } = member;
  const starts = offset >= row.offset;
  return el(
    'td',
    { colspan: words, 'data-hue': (members.indexOf(member) % HUES) + 1 },
    starts && el('b', {}, arrayLength ? `${name}[${arrayLength}]` : name),
    el('span', {}, starts ? `${type}, bytes ${offset}–${offset + size - 1}` : `${name}, continued`),
  );
}

function tableOf(cbuffer: CbufferLayout): HTMLElement {
  const { name, register, space, size } = cbuffer;
  const rows = rowsOf(cbuffer);
  const padding = paddingOf(rows);
  const place = `b${register}${space ? `, space${space}` : ''}`;
  const heads = ['Byte', '+0', '+4', '+8', '+12'].map((head) => el('th', { scope: 'col' }, head));
  const body = rows.flatMap((row) => [
    el(
      'tr',
      {},
      el('th', { scope: 'row' }, String(row.offset)),
      ...row.spans.map((span) => cellOf(cbuffer, row, span)),
    ),
    row.repeats > 0 &&
      el(
        'tr',
        { class: 'shader-repeats' },
        el('th', { scope: 'row' }, '⋮'),
        el('td', { colspan: 4 }, `${counted(row.repeats, 'more row')} like this`),
      ),
  ]);
  return el(
    'table',
    {},
    el(
      'caption',
      {},
      el('b', {}, name),
      ` at ${place}: ${counted(size, 'byte')}, ${padding ? `${padding} of them` : 'with no'} padding`,
    ),
    el('thead', {}, el('tr', {}, ...heads)),
    el('tbody', {}, ...body),
  );
}

const layoutPanel: Panel = (element, shaders) => {
  element.classList.add('shader-layout');
  element.tabIndex = 0;
  return () => {
    const cbuffers = distinct(
      shaders.analyses.flatMap((analysis) => analysis.cbuffers),
      (cbuffer) => JSON.stringify(cbuffer),
    );
    const rule = 'Members are packed into rows of 16 bytes, and no vector crosses from one row to the next.';
    fill(
      element,
      ...cbuffers.map(tableOf),
      el('p', {}, cbuffers.length > 0 ? rule : 'These shaders declare no cbuffer.'),
    );
  };
};

export default layoutPanel;
