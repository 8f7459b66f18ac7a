// Reads a description as `printDescription` writes it: objects, arrays, numbers and constants. Nothing is run.
import { API_CONSTANTS } from './api-names';
import { fromDescription } from './description';
import { readText, type Mark, type Parsed } from './located';
import { DEFAULT_SAMPLER, type Place } from './signature';
import { SyntaxProblem, Tokens, unexpected } from './tokens';
import { keyword, oneOf } from './vocabulary';

const SIGNATURE = ['pParameters', 'pStaticSamplers', 'Flags'];
const REGISTER = ['ShaderRegister', 'RegisterSpace'];

/** The fields of the struct that each field holds. Any other holds a number. */
const STRUCTS: Record<string, string[]> = {
  description: ['Version', 'Desc_1_0', 'Desc_1_1'],
  Desc_1_0: SIGNATURE,
  Desc_1_1: SIGNATURE,
  pParameters: ['ParameterType', 'DescriptorTable', 'Constants', 'Descriptor', 'ShaderVisibility'],
  DescriptorTable: ['pDescriptorRanges'],
  pDescriptorRanges: [
    'RangeType',
    'NumDescriptors',
    'BaseShaderRegister',
    'RegisterSpace',
    'Flags',
    'OffsetInDescriptorsFromTableStart',
  ],
  Constants: [...REGISTER, 'Num32BitValues'],
  Descriptor: [...REGISTER, 'Flags'],
  pStaticSamplers: [...REGISTER, ...Object.keys(DEFAULT_SAMPLER), 'ShaderVisibility'],
};

const ARRAYS: Record<string, keyof Place> = {
  pParameters: 'parameter',
  pDescriptorRanges: 'range',
  pStaticSamplers: 'sampler',
};

function readDescription(tokens: Tokens, mark: Mark): unknown {
  function term(): number {
    const token = tokens.take();
    const value = API_CONSTANTS.get(token.text) ?? Number(token.text || NaN);
    if (!Number.isFinite(value)) throw unexpected(token, 'a number or a D3D12 constant');
    return value;
  }

  function number(): number {
    let value = term();
    while (tokens.accept('|')) value = (value | term()) >>> 0;
    return value;
  }

  function untilClosed<Item>(close: string, read: (index: number) => Item): Item[] {
    const items: Item[] = [];
    while (!tokens.accept(close)) {
      items.push(read(items.length));
      if (tokens.next.text !== close) tokens.expect(',', `“,” or “${close}”`);
    }
    return items;
  }

  function struct(holder: string, place: Place): unknown {
    if (tokens.next.text.startsWith('CD3DX12'))
      throw new SyntaxProblem(tokens.next, 'Helpers are not run here. Write the struct out, in braces.');
    tokens.expect('{');
    const fields = untilClosed('}', () => {
      const token = tokens.take();
      const field = keyword(token, STRUCTS[holder]);
      if (field !== token.text) throw unexpected(token, field ?? oneOf(STRUCTS[holder]));
      tokens.expect(':');
      if (field in ARRAYS) return [field, array(field, place)];
      return [field, field in STRUCTS ? struct(field, place) : number()];
    });
    return Object.fromEntries(fields);
  }

  function array(field: string, outer: Place): unknown[] {
    tokens.expect('[');
    return untilClosed(']', (index) => {
      const place = { ...outer, [ARRAYS[field]]: index };
      mark(place, tokens.next);
      return struct(field, place);
    });
  }

  if (tokens.accept('const')) {
    tokens.take();
    if (tokens.accept(':')) tokens.take();
    tokens.expect('=');
  }
  const description = struct('description', {});
  tokens.accept(';');
  tokens.expect('', 'nothing after the description');
  return description;
}

export function parseDescription(text: string): Parsed {
  return readText(text, (mark) =>
    fromDescription(readDescription(new Tokens(text), mark) as D3D12_VERSIONED_ROOT_SIGNATURE_DESC),
  );
}
