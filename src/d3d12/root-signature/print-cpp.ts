// Writes the C++ that describes a signature, with the helpers of d3dx12.h.
import { apiCount, apiFlags, apiOffset, apiRangeType, apiSamplerValue, apiVisibility } from './api-names';
import {
  APPEND,
  unusualFields,
  type DescriptorRange,
  type RootParameter,
  type RootSignature,
  type StaticSampler,
} from './signature';

const LINE_WIDTH = 76;
const INITIALISERS: Record<string, string> = {
  b: 'InitAsConstantBufferView',
  t: 'InitAsShaderResourceView',
  u: 'InitAsUnorderedAccessView',
};

type Argument = string | number;
/** An argument that has a default, and whether it differs from that. */
type Optional = [Argument, boolean];

function call(callee: string, required: Argument[], optional: Optional[] = []): string {
  const needed = optional.slice(0, optional.findLastIndex(([, differs]) => differs) + 1);
  const args = [...required, ...needed.map(([argument]) => argument)];
  const lines = [`${callee}(`];
  args.forEach((argument, index) => {
    const text = `${argument}${index < args.length - 1 ? ',' : ');'}`;
    if (lines.at(-1)!.length + text.length < LINE_WIDTH) lines[lines.length - 1] += index ? ` ${text}` : text;
    else lines.push(`    ${text.replaceAll(' | ', ' |\n        ')}`);
  });
  return lines.join('\n');
}

function array(type: string, name: string, statements: string[][]): string[] {
  return statements.length ? [`${type} ${name}[${statements.length}];`, ...statements.flat(), ''] : [];
}

function countAndPointer(name: string, { length }: unknown[]): Argument[] {
  return [length, length ? name : 'nullptr'];
}

function initRange(target: string, range: DescriptorRange, hasFlags: boolean): string {
  const { count, register, space, flags, offset } = range;
  const flagsArgument: Optional = [apiFlags('D3D12_DESCRIPTOR_RANGE_FLAG', flags), flags !== 0];
  return call(
    `${target}.Init`,
    [apiRangeType(range), apiCount(count), register],
    [[space, space !== 0], ...(hasFlags ? [flagsArgument] : []), [apiOffset(offset), offset !== APPEND]],
  );
}

function initParameter(parameter: RootParameter, index: number, hasFlags: boolean): string {
  const target = `parameters[${index}]`;
  const visibility: Optional = [apiVisibility(parameter.visibility), parameter.visibility !== 'ALL'];
  if (parameter.kind === 'table')
    return call(`${target}.InitAsDescriptorTable`, countAndPointer(`ranges${index}`, parameter.ranges), [
      visibility,
    ]);
  const space: Optional = [parameter.space, parameter.space !== 0];
  if (parameter.kind === 'constants')
    return call(`${target}.InitAsConstants`, [parameter.count, parameter.register], [space, visibility]);
  const flags: Optional = [apiFlags('D3D12_ROOT_DESCRIPTOR_FLAG', parameter.flags), parameter.flags !== 0];
  const optional = hasFlags ? [space, flags, visibility] : [space, visibility];
  return call(`${target}.${INITIALISERS[parameter.registerClass]}`, [parameter.register], optional);
}

function initSampler(sampler: StaticSampler, index: number): string[] {
  const { register, space, visibility } = sampler;
  const fields = unusualFields(sampler).map(([field, value]) => {
    const text = apiSamplerValue(field, value);
    return `${field} = ${text}${/^-?\d+[.e]/.test(text) ? 'f' : ''}`;
  });
  if (space) fields.push(`RegisterSpace = ${space}`);
  if (visibility !== 'ALL') fields.push(`ShaderVisibility = ${apiVisibility(visibility)}`);
  return [`Init(${register})`, ...fields].map((statement) => `samplers[${index}].${statement};`);
}

/** Statements that leave the description in `desc`. */
export function printCpp({ version, flags, parameters, staticSamplers }: RootSignature): string {
  const hasFlags = version === '1.1';
  const suffix = hasFlags ? '1' : '';
  const ranges = parameters.flatMap((parameter, index) => {
    if (parameter.kind !== 'table') return [];
    const name = `ranges${index}`;
    const inits = parameter.ranges.map((range, at) => [initRange(`${name}[${at}]`, range, hasFlags)]);
    return array(`CD3DX12_DESCRIPTOR_RANGE${suffix}`, name, inits);
  });
  const inits = parameters.map((parameter, index) => [initParameter(parameter, index, hasFlags)]);
  return [
    ...ranges,
    ...array(`CD3DX12_ROOT_PARAMETER${suffix}`, 'parameters', inits),
    ...array('CD3DX12_STATIC_SAMPLER_DESC', 'samplers', staticSamplers.map(initSampler)),
    'CD3DX12_VERSIONED_ROOT_SIGNATURE_DESC desc;',
    call(
      `desc.Init_${version.replace('.', '_')}`,
      [...countAndPointer('parameters', parameters), ...countAndPointer('samplers', staticSamplers)],
      [[apiFlags('D3D12_ROOT_SIGNATURE_FLAG', flags), flags !== 0]],
    ),
  ].join('\n');
}
