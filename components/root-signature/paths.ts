// The way from each root argument, through heap and resource, to a shader's register, as a table.
import type { Element } from 'hast';
import { h } from 'hastscript';
import {
  UNBOUNDED,
  VIEW_TYPES,
  checkShader,
  findSlot,
  parameterCost,
  rangeOffsets,
  registerName,
  type DescriptorTable,
  type Place,
  type Register,
  type RootParameter,
  type RootSignature,
  type Slot,
} from '../../src/d3d12/root-signature';
import type { Reflection, ResourceBinding, Stage } from '../../src/hlsl/reflection';
import { hueOf } from './hue';

/** Of a longer range, only the first descriptor and those in use are drawn. */
const LONGEST_RANGE_IN_FULL = 4;
const MOST_GROUPS = 80;

interface Use {
  stage: Stage;
  binding: ResourceBinding;
  slot?: Slot;
  faulty: boolean;
}

interface Path {
  heap?: string;
  resource?: string;
  register: Register;
  uses: Use[];
}

/** A number stands for so many descriptors that are not drawn. */
type Row = Path | number;

function usesOf(signature: RootSignature, shaders: Reflection[]): Use[] {
  return shaders.flatMap((shader) => {
    const faulty = new Set(checkShader(signature, shader).map(({ binding }) => binding));
    return shader.bindings.map((binding) => ({
      stage: shader.stage,
      binding,
      slot: findSlot(signature, shader.stage, binding),
      faulty: faulty.has(binding),
    }));
  });
}

function usesAt(uses: Use[], place: Place): Use[] {
  return uses.filter(({ slot }) => {
    const at: Place | undefined = slot;
    return at && at.parameter === place.parameter && at.range === place.range && at.sampler === place.sampler;
  });
}

function resourceName({ registerClass }: Register, [use]: Use[]): string | undefined {
  if (registerClass === 's') return undefined;
  if (!use) return registerClass === 'b' ? 'buffer' : 'resource';
  return use.binding.kind.startsWith('texture') ? 'texture' : 'buffer';
}

function tableRows(table: DescriptorTable, parameter: number, allUses: Use[]): Row[] {
  const offsets = rangeOffsets(table);
  return table.ranges.flatMap((run, range) => {
    const inRange = usesAt(allUses, { parameter, range });
    const leading = Array.from(
      { length: run.count <= LONGEST_RANGE_IN_FULL ? run.count : 1 },
      (_, index) => index,
    );
    const used = inRange.map(({ binding }) => binding.register - run.register);
    const drawn = [...new Set([...leading, ...used])].sort((a, b) => a - b);
    const end = run.count === UNBOUNDED ? Infinity : run.count;
    return drawn.flatMap((index, at): Row[] => {
      const register = { ...run, register: run.register + index };
      const uses = inRange.filter(({ binding }) => binding.register === register.register);
      const offset = Number.isFinite(offsets[range]) ? offsets[range] + index : '?';
      const heap = `+${offset} ${run.registerClass === 's' ? 'sampler' : VIEW_TYPES[run.registerClass]}`;
      const path = { heap, resource: resourceName(run, uses), register, uses };
      const skipped = (drawn[at + 1] ?? end) - index - 1;
      return skipped > 0 ? [path, skipped] : [path];
    });
  });
}

function step(label: string | undefined, kind: string): Element {
  return h('td', { class: kind }, label ? h('span.node', label) : h('span.visually-hidden', 'none'));
}

function registerCell({ register, uses }: Path): Element {
  const names = [...new Set(uses.map(({ binding }) => binding.name))].join(', ');
  const stages = [...new Set(uses.map(({ stage }) => stage.toUpperCase()))].join(' ');
  const faulty = uses.some((use) => use.faulty);
  const state = faulty ? 'faulty' : uses.length === 0 && 'unused';
  return h('td.register', [
    h('span.node', { class: state || undefined }, [
      h('b', `${faulty ? '✕ ' : ''}${registerName(register)}`),
      ` ${names} `,
      h('small', stages || 'unused'),
    ]),
  ]);
}

function rowCells(row: Row): Element[] {
  if (typeof row !== 'number')
    return [step(row.heap, 'heap'), step(row.resource, 'resource'), registerCell(row)];
  return [h('td.skipped', { colSpan: 3 }, row === Infinity ? '⋮ to the end of the heap' : `⋮ ${row} more`)];
}

function group(place: Place, label: string, rows: Row[]): Element {
  const index = place.parameter === undefined ? undefined : h('b', `[${place.parameter}] `);
  const head = h(
    'th',
    { scope: 'rowgroup', rowSpan: Math.max(1, rows.length) },
    h('span.node', index, label),
  );
  const [first = [], ...others] = rows.map(rowCells);
  return h(
    'tbody',
    { dataHue: hueOf(place) },
    h('tr', head, first),
    others.map((cells) => h('tr', cells)),
  );
}

function parameterGroup(entry: RootParameter, parameter: number, allUses: Use[]): Element {
  if (entry.kind === 'table')
    return group({ parameter }, 'table start', tableRows(entry, parameter, allUses));
  const path = { register: entry, uses: usesAt(allUses, { parameter }) };
  if (entry.kind === 'descriptor') return group({ parameter }, 'address', [{ ...path, resource: 'buffer' }]);
  const count = parameterCost(entry);
  return group({ parameter }, `${count} ${count === 1 ? 'value' : 'values'}`, [path]);
}

function uncoveredGroup(use: Use): Element {
  const cell = registerCell({ register: use.binding, uses: [use] });
  return h('tbody.uncovered', h('tr', h('td.skipped', { colSpan: 3 }, 'nothing feeds'), cell));
}

export function paths(signature: RootSignature, shaders: Reflection[]): Element {
  const uses = usesOf(signature, shaders);
  const headings = ['Root argument', 'Heap', 'Resource', 'Register'].map((name) =>
    h('th.label', { scope: 'col' }, name),
  );
  const groups = [
    ...uses.filter(({ slot }) => !slot).map(uncoveredGroup),
    ...signature.parameters.map((entry, parameter) => parameterGroup(entry, parameter, uses)),
    ...signature.staticSamplers.map((register, sampler) =>
      group({ sampler }, 'static sampler', [{ register, uses: usesAt(uses, { sampler }) }]),
    ),
  ];
  return h('table.signature-paths', h('thead', h('tr', headings)), groups.slice(0, MOST_GROUPS));
}
