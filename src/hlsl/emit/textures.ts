import { fail } from '../diagnostics';
import type { Expr } from '../ir';
import { type Numeric, type Type, UINT, vector } from '../types';
import type { Bound } from './bindings';
import { emitOperands, storeOutput } from './expression';
import { type Body, call, type Module } from './module';
import { boundResource, type Place } from './places';
import { convertValue, widen } from './values';

const SAMPLING: Record<string, string> = {
  Sample: 'textureSample',
  SampleLevel: 'textureSampleLevel',
  SampleBias: 'textureSampleBias',
  SampleGrad: 'textureSampleGrad',
  SampleCmp: 'textureSampleCompare',
  SampleCmpLevelZero: 'textureSampleCompareLevel',
  GatherCmp: 'textureGatherCompare',
  GatherCmpRed: 'textureGatherCompare',
};
const CHANNELS: Record<string, number> = { GatherGreen: 1, GatherBlue: 2, GatherAlpha: 3 };

const isArray = ({ use }: Bound): boolean => use.type.resource === 'texture2DArray';
const texelType = ({ use }: Bound): Numeric => vector((use.type.element as Numeric).scalar, 4);
const coordinateType = (bound: Bound): Numeric => vector('uint', isArray(bound) ? 3 : 2);

/** WGSL text about the texel at `p`: whether it exists, and the arguments that name it. */
function addressing(bound: Bound, mip = ''): { inside: string; location: string } {
  const { name } = bound;
  const inside = `all(p.xy < textureDimensions(${name}${mip && `, ${mip}`}))`;
  return isArray(bound)
    ? { inside: `${inside} && p.z < textureNumLayers(${name})`, location: 'p.xy, p.z' }
    : { inside, location: 'p' };
}

function ownWrite(module: Module, bound: Bound): string {
  const [coordinate, texel] = [coordinateType(bound), texelType(bound)].map((type) => module.type(type));
  const name = `${bound.name}own`;
  return module.helper(
    name,
    () =>
      `struct ${name}Texel { valid: bool, p: ${coordinate}, value: ${texel} }\nvar<private> ${name}: ${name}Texel;`,
  );
}

/** D3D gives zero outside a texture, where WGSL promises nothing. */
function loadHelper(module: Module, bound: Bound): string {
  const { name, snapshot, use } = bound;
  return module.helper(`${name}load`, () => {
    const texel = module.type(texelType(bound));
    const { inside, location } = addressing(bound, use.type.writable ? '' : 'mip');
    let value = `textureLoad(${snapshot ?? name}, ${location}${use.type.writable && !snapshot ? '' : ', mip'})`;
    if (bound.depth) value = `vec4f(${value}, 0.0, 0.0, 1.0)`;
    if (snapshot) {
      const own = ownWrite(module, bound);
      value = `select(${value}, ${own}.value, ${own}.valid && all(${own}.p == p))`;
    }
    const exists = use.type.writable ? inside : `mip < textureNumLevels(${name}) && ${inside}`;
    return `fn ${name}load(p: ${module.type(coordinateType(bound))}, mip: u32) -> ${texel} {\n  return select(${texel}(), ${value}, ${exists});\n}`;
  });
}

function storeHelper(module: Module, bound: Bound): string {
  const { name } = bound;
  return module.helper(`${name}store`, () => {
    const { inside, location } = addressing(bound);
    const own = bound.snapshot && ownWrite(module, bound);
    const remember = own ? ` ${own} = ${own}Texel(true, p, value);` : '';
    const parameters = `p: ${module.type(coordinateType(bound))}, value: ${module.type(texelType(bound))}`;
    return `fn ${name}store(${parameters}) {\n  if (${inside}) { textureStore(${name}, ${location}, value);${remember} }\n}`;
  });
}

export function texelPlace(body: Body, bound: Bound, coordinate: string, mip = '0u'): Place {
  const { module } = body;
  const type = bound.use.type.element as Numeric;
  return {
    type,
    load: () =>
      convertValue(body, call(loadHelper(module, bound), [coordinate, mip]), texelType(bound), type),
    store: (text) =>
      body.line(`${call(storeHelper(module, bound), [coordinate, widen(module, { text, type })])};`),
  };
}

function emitLoad(body: Body, bound: Bound, args: Expr[]): string {
  const [location, offset] = emitOperands(body, args);
  const coordinates = coordinateType(bound);
  const held = body.spill(convertValue(body, location, args[0].type, vector('uint', args[0].type.size)));
  if (bound.use.type.writable) return texelPlace(body, bound, held).load();
  const shift = !offset ? '' : isArray(bound) ? ` + vec3u(vec2u(${offset}), 0u)` : ` + vec2u(${offset})`;
  return texelPlace(
    body,
    bound,
    `${held}.${'xyz'.slice(0, coordinates.size)}${shift}`,
    `${held}.${'xyzw'[coordinates.size]}`,
  ).load();
}

function emitDimensions(body: Body, bound: Bound, args: Expr[]): string {
  const { name } = bound;
  const hasMip = args.length > 3;
  const size = body.spill(
    call('textureDimensions', [name, ...emitOperands(body, args.slice(0, hasMip ? 1 : 0))]),
  );
  const results = [
    `${size}.x`,
    `${size}.y`,
    ...(isArray(bound) ? [`textureNumLayers(${name})`] : []),
    `textureNumLevels(${name})`,
  ];
  args.slice(hasMip ? 1 : 0).forEach((target, index) => storeOutput(body, target, results[index], UINT));
  return '';
}

function emitSample(
  body: Body,
  bound: Bound,
  method: string,
  [sampler, ...args]: Expr[],
  type: Type,
): string {
  const { name, depth } = bound;
  const isGather = method.startsWith('Gather');
  const compares = method.includes('Cmp');
  if (depth && (/Bias|Grad/.test(method) || method in CHANNELS))
    fail(body.at, `WebGPU cannot ${method} a depth texture.`);
  const required = method === 'SampleGrad' ? 3 : compares || /Level|Bias/.test(method) ? 2 : 1;
  const offset: Expr | undefined = args[required];
  const [location, ...rest] = emitOperands(body, args);
  const held = isArray(bound) ? body.spill(location) : location;
  const coordinates = isArray(bound) ? [`${held}.xy`, `i32(round(${held}.z))`] : [held];
  if (offset && (offset.op !== 'constant' || offset.values.some((value) => value < -8 || value > 7))) {
    if (!isGather && !method.includes('Level')) {
      fail(
        offset.at,
        `The offset of ${method} must be a constant. Add offset / size to the coordinates instead.`,
      );
    }
    const level =
      method === 'SampleLevel'
        ? `, min(u32(${(rest[0] = body.spill(rest[0]))}), textureNumLevels(${name}) - 1u)`
        : '';
    coordinates[0] += ` + vec2f(${rest.pop()}) / vec2f(textureDimensions(${name}${level}))`;
  }
  if (depth && method === 'SampleLevel') rest[0] = `i32(round(${body.spill(rest[0])}))`;
  if (method === 'SampleBias') rest[0] = body.spill(rest[0]);
  const channel = isGather && !depth ? [`${CHANNELS[method] ?? 0}`] : [];
  const operands = [...channel, name, boundResource(body, sampler).name, ...coordinates, ...rest];
  const text = call(SAMPLING[method] ?? 'textureGather', operands);
  if (isGather || compares) return text;
  return convertValue(body, depth ? `vec4f(${text}, 0.0, 0.0, 1.0)` : text, texelType(bound), type);
}

export function emitTextureMethod(
  body: Body,
  bound: Bound,
  method: string,
  args: Expr[],
  type: Type,
): string {
  if (method === 'Load') return emitLoad(body, bound, args);
  return method === 'GetDimensions'
    ? emitDimensions(body, bound, args)
    : emitSample(body, bound, method, args, type);
}
