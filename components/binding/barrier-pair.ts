// The barrier between two uses of a texture, in legacy and in enhanced terms.
import type { Element } from 'hast';
import { h } from 'hastscript';

export const LIST_TYPES = ['DIRECT', 'COMPUTE', 'COPY'] as const;
type ListType = (typeof LIST_TYPES)[number];

export interface Use {
  state: string;
  sync: string;
  access: string;
  layout: string;
  /** The least capable type of list that knows it. */
  needs: ListType;
}

function use(needs: ListType, state: string, sync: string, access = state, layout = access): Use {
  return { state, sync, access, layout, needs };
}

export const USES: Record<string, Use> = {
  'Drawn to': use('DIRECT', 'RENDER_TARGET', 'RENDER_TARGET'),
  'Written as depth': use('DIRECT', 'DEPTH_WRITE', 'DEPTH_STENCIL', 'DEPTH_STENCIL_WRITE'),
  'Written by a compute shader': use('COMPUTE', 'UNORDERED_ACCESS', 'COMPUTE_SHADING'),
  'Read by a pixel shader': use('DIRECT', 'PIXEL_SHADER_RESOURCE', 'PIXEL_SHADING', 'SHADER_RESOURCE'),
  'Read by a compute shader': use(
    'COMPUTE',
    'NON_PIXEL_SHADER_RESOURCE',
    'COMPUTE_SHADING',
    'SHADER_RESOURCE',
  ),
  'Copied to': use('COPY', 'COPY_DEST', 'COPY'),
  'Copied from': use('COPY', 'COPY_SOURCE', 'COPY'),
  'Not used in this submission': use('COPY', 'COMMON', 'NONE', 'NO_ACCESS', 'COMMON'),
};

/** The types of list that can record each kind. A copy queue changes no layouts. */
export function listsFor(before: Use, after: Use): Record<'legacy' | 'enhanced', ListType[]> {
  const least = Math.min(...[before, after].map(({ needs }) => LIST_TYPES.indexOf(needs)));
  const legacy = LIST_TYPES.slice(0, least + 1);
  return { legacy, enhanced: legacy.filter((type) => type !== 'COPY') };
}

function row(field: string, before: string, after: string, hue: number): Element {
  const [from, to] = [before, after].map((value) =>
    h('code', { dataHue: hue }, ...value.split(/(?<=_)/).flatMap((word) => [word, h('wbr')])),
  );
  return h('.field', [h('span', field), from, h('span', '→'), to]);
}

function side(title: string, lists: ListType[], ...rows: Element[]): Element {
  const names = new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(lists);
  return h('div', [h('span.label', title), ...rows, h('p', `On a ${names.toLowerCase()} list.`)]);
}

export function drawing(before: Use, after: Use): Element[] {
  const same = before === after;
  if (same && before.state !== 'UNORDERED_ACCESS')
    return [h('p', 'The state stays as it is, so there is no transition. Choose two different uses.')];
  const { legacy, enhanced } = listsFor(before, after);
  return [
    side(
      same ? 'Legacy: a UAV barrier' : 'Legacy: a transition',
      legacy,
      row('State', before.state, after.state, 8),
    ),
    side(
      'Enhanced: a texture barrier',
      enhanced,
      row('Sync', before.sync, after.sync, 2),
      row('Access', before.access, after.access, 3),
      row('Layout', before.layout, after.layout, 4),
    ),
  ];
}
