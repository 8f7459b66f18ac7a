// Where each member of each cbuffer lies.
import type { VNode } from 'preact';
import { counted } from '../../../src/text/counted';
import type { CbufferLayout } from '../../../src/hlsl/reflection';
import { distinct, type Shaders } from '../../../src/shader-tools/shaders';
import { paddingOf, rowsOf, type Row, type Span } from '../../../src/shader-tools/rows';

const HUES = 8;
const HEADS = ['Byte', '+0', '+4', '+8', '+12'];

function cellOf({ members }: CbufferLayout, row: Row, { member, words }: Span): VNode {
  if (!member)
    return (
      <td colspan={words} class="shader-padding">
        <span>padding</span>
      </td>
    );
  const { name, type, offset, size, arrayLength } = member;
  const starts = offset >= row.offset;
  return (
    <td colspan={words} data-hue={(members.indexOf(member) % HUES) + 1}>
      {starts && <b>{arrayLength ? `${name}[${arrayLength}]` : name}</b>}
      <span>{starts ? `${type}, bytes ${offset}–${offset + size - 1}` : `${name}, continued`}</span>
    </td>
  );
}

function Table({ cbuffer }: { cbuffer: CbufferLayout }): VNode {
  const { name, register, space, size } = cbuffer;
  const rows = rowsOf(cbuffer);
  const padding = paddingOf(rows);
  const place = `b${register}${space ? `, space${space}` : ''}`;
  return (
    <table>
      <caption>
        <b>{name}</b> at {place}: {counted(size, 'byte')}, {padding ? `${padding} of them` : 'with no'}{' '}
        padding
      </caption>
      <thead>
        <tr>
          {HEADS.map((head) => (
            <th scope="col">{head}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => [
          <tr>
            <th scope="row">{row.offset}</th>
            {row.spans.map((span) => cellOf(cbuffer, row, span))}
          </tr>,
          row.repeats > 0 && (
            <tr class="shader-repeats">
              <th scope="row">⋮</th>
              <td colspan={4}>{counted(row.repeats, 'more row')} like this</td>
            </tr>
          ),
        ])}
      </tbody>
    </table>
  );
}

export default function Layout({ shaders }: { shaders: Shaders }): VNode {
  const all = shaders.analyses.value.flatMap((analysis) => analysis.cbuffers);
  const cbuffers = distinct(all, (cbuffer) => JSON.stringify(cbuffer));
  const rule = 'Members are packed into rows of 16 bytes, and no vector crosses from one row to the next.';
  return (
    <div class="shader-panel shader-layout" tabindex={0} role="group" aria-label="Constant buffers">
      {cbuffers.map((cbuffer) => (
        <Table cbuffer={cbuffer} />
      ))}
      <p>{cbuffers.length > 0 ? rule : 'These shaders declare no cbuffer.'}</p>
    </div>
  );
}
