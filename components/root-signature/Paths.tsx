// The way from each root argument, through heap and resource, to a shader's register, as a table.
import type { VNode } from 'preact';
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
import { counted } from '../../src/text/counted';
import { hueOf, samePlace } from '../../src/workbench/places';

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
  return uses.filter(({ slot }) => slot && samePlace(slot, place));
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

function Step({ label, kind }: { label?: string; kind: string }): VNode {
  return (
    <td class={kind}>
      <span class={label ? 'node' : 'visually-hidden'}>{label ?? 'none'}</span>
    </td>
  );
}

function RegisterCell({ register, uses }: Path): VNode {
  const names = [...new Set(uses.map(({ binding }) => binding.name))].join(', ');
  const stages = [...new Set(uses.map(({ stage }) => stage.toUpperCase()))].join(' ');
  const faulty = uses.some((use) => use.faulty);
  return (
    <td class="register">
      <span class={faulty ? 'node faulty' : stages ? 'node' : 'node unused'}>
        <b>{(faulty ? '✕ ' : '') + registerName(register)}</b> {names} <small>{stages || 'unused'}</small>
      </span>
    </td>
  );
}

const skipped = (words: string): VNode => (
  <td class="skipped" colSpan={3}>
    {words}
  </td>
);

function cellsOf(row: Row): VNode | VNode[] {
  if (typeof row === 'number')
    return skipped(row === Infinity ? '⋮ to the end of the heap' : `⋮ ${row} more`);
  return [
    <Step kind="heap" label={row.heap} />,
    <Step kind="resource" label={row.resource} />,
    <RegisterCell {...row} />,
  ];
}

function group(place: Place, label: string, rows: Row[]): VNode {
  const [first, ...others] = rows.map(cellsOf);
  return (
    <tbody data-hue={hueOf(place)}>
      <tr>
        <th scope="rowgroup" rowSpan={Math.max(1, rows.length)}>
          <span class="node">
            {place.parameter !== undefined && <b>[{place.parameter}] </b>}
            {label}
          </span>
        </th>
        {first}
      </tr>
      {others.map((cells) => (
        <tr>{cells}</tr>
      ))}
    </tbody>
  );
}

function parameterGroup(entry: RootParameter, parameter: number, allUses: Use[]): VNode {
  if (entry.kind === 'table')
    return group({ parameter }, 'table start', tableRows(entry, parameter, allUses));
  const path = { register: entry, uses: usesAt(allUses, { parameter }) };
  if (entry.kind === 'descriptor') return group({ parameter }, 'address', [{ ...path, resource: 'buffer' }]);
  return group({ parameter }, counted(parameterCost(entry), 'value'), [path]);
}

export function Paths({ signature, shaders }: { signature: RootSignature; shaders: Reflection[] }): VNode {
  const uses = usesOf(signature, shaders);
  const groups = [
    ...uses
      .filter(({ slot }) => !slot)
      .map((use) => (
        <tbody class="uncovered">
          <tr>
            {skipped('nothing feeds')}
            <RegisterCell register={use.binding} uses={[use]} />
          </tr>
        </tbody>
      )),
    ...signature.parameters.map((entry, parameter) => parameterGroup(entry, parameter, uses)),
    ...signature.staticSamplers.map((register, sampler) =>
      group({ sampler }, 'static sampler', [{ register, uses: usesAt(uses, { sampler }) }]),
    ),
  ];
  return (
    <table class="signature-paths">
      <thead>
        <tr>
          {['Root argument', 'Heap', 'Resource', 'Register'].map((name) => (
            <th class="label" scope="col">
              {name}
            </th>
          ))}
        </tr>
      </thead>
      {groups.slice(0, MOST_GROUPS)}
    </table>
  );
}
