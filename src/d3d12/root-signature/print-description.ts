// Writes a signature as a sync program describes it. Fields that are zero are left out, registers apart.
import { apiCount, apiFlags, apiOffset, apiRangeType, apiSamplerValue, apiVisibility } from './api-names';
import {
  VIEW_TYPES,
  type DescriptorRange,
  type Register,
  type RootParameter,
  type RootSignature,
  type SamplerFields,
  type StaticSampler,
  type Visibility,
} from './signature';

const LINE_WIDTH = 56;

/** A field whose value is `false` is left out. */
type Struct = { [field: string]: Literal | false };
type Literal = string | number | Literal[] | Struct;

function write(literal: Literal): string {
  if (typeof literal !== 'object') return String(literal).replaceAll(' | ', ' |\n  ');
  const list = Array.isArray(literal);
  const items = Object.entries(literal).flatMap(([field, value]) =>
    value === false ? [] : `${list ? '' : `${field}: `}${write(value)}`,
  );
  const line = list ? `[${items.join(', ')}]` : `{ ${items.join(', ')} }`;
  if (line.length <= LINE_WIDTH) return line;
  if (list && items.length === 1) return line;
  return `${line[0]}\n${items.join(',\n').replace(/^/gm, '  ')},\n${line.at(-1)}`;
}

function registerFields({ register, space }: Register): Struct {
  return { ShaderRegister: register, RegisterSpace: space || false };
}

function visibilityField({ visibility }: { visibility: Visibility }): Struct {
  return { ShaderVisibility: visibility !== 'ALL' && apiVisibility(visibility) };
}

function rangeStruct(range: DescriptorRange): Struct {
  return {
    RangeType: apiRangeType(range),
    NumDescriptors: apiCount(range.count),
    BaseShaderRegister: range.register,
    RegisterSpace: range.space || false,
    Flags: range.flags !== 0 && apiFlags('D3D12_DESCRIPTOR_RANGE_FLAG', range.flags),
    OffsetInDescriptorsFromTableStart: range.offset !== 0 && apiOffset(range.offset),
  };
}

function variant(parameter: RootParameter): [type: string, member: Struct] {
  if (parameter.kind === 'table')
    return [
      'DESCRIPTOR_TABLE',
      { DescriptorTable: { pDescriptorRanges: parameter.ranges.map(rangeStruct) } },
    ];
  const register = registerFields(parameter);
  if (parameter.kind === 'constants')
    return ['32BIT_CONSTANTS', { Constants: { ...register, Num32BitValues: parameter.count } }];
  const Flags = parameter.flags !== 0 && apiFlags('D3D12_ROOT_DESCRIPTOR_FLAG', parameter.flags);
  return [VIEW_TYPES[parameter.registerClass], { Descriptor: { ...register, Flags } }];
}

function parameterStruct(parameter: RootParameter): Struct {
  const [type, member] = variant(parameter);
  return { ParameterType: `D3D12_ROOT_PARAMETER_TYPE_${type}`, ...member, ...visibilityField(parameter) };
}

function samplerStruct(sampler: StaticSampler): Struct {
  const fields = Object.entries(sampler.desc).map(([field, value]) => [
    field,
    (value !== 0 || field === 'Filter') && apiSamplerValue(field as keyof SamplerFields, value),
  ]);
  return { ...registerFields(sampler), ...Object.fromEntries(fields), ...visibilityField(sampler) };
}

export function printDescription({ version, flags, parameters, staticSamplers }: RootSignature): string {
  const suffix = version.replace('.', '_');
  const description = {
    Version: `D3D_ROOT_SIGNATURE_VERSION_${suffix}`,
    [`Desc_${suffix}`]: {
      Flags: flags !== 0 && apiFlags('D3D12_ROOT_SIGNATURE_FLAG', flags),
      pParameters: parameters.map(parameterStruct),
      pStaticSamplers: staticSamplers.length > 0 && staticSamplers.map(samplerStruct),
    },
  };
  return `const description = ${write(description)};`;
}
