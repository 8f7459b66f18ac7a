// What the editor completes in C++: the part of the schema that the model covers, `ComPtr` and book.h.
import { all, constantsOf, has, isCovered, methodOf, typesUsedBy } from '../../scripts/schema/query.ts';
import { readSchema, type Declaration, type Item } from '../../scripts/schema/read.ts';
import type { CppHelp, CppIndex } from '../cpp/completion';
import book from '../cpp/include/book.h?raw';

const COM_PTR: [signature: string, doc: string][] = [
  ['T* Get() const', 'The pointer, with no new reference.'],
  ['T** GetAddressOf()', 'The address of the pointer. What it holds is not released.'],
  [
    'T** ReleaseAndGetAddressOf()',
    'Releases what it holds, and gives the address of the pointer, as `&` does.',
  ],
  ['ULONG Reset()', 'Releases what it holds.'],
  ['HRESULT As(ComPtr<U>* other) const', 'Asks the object for another of its interfaces.'],
  ['void Attach(T* pointer)', 'Takes over a reference.'],
  ['T* Detach()', 'Gives up its reference without releasing it.'],
  ['void Swap(ComPtr<T>& other)', 'Exchanges the two pointers.'],
];

const nameIn = (signature: string): string => /(\w+)\(/.exec(signature)![1];
const typeIn = (text: string): string | undefined => /\bI?(D3D|DXGI)\w+/.exec(text)?.[0];

/** An array's length follows the name. */
const declared = ({ type, name }: Item): string => type.replace(/(\[.*)?$/, ` ${name}$1`).trim();

function callHelp(call: Declaration): CppHelp {
  const parameters = call.items.map(declared);
  const list =
    parameters.length > 2 ? parameters.map((each) => `\n    ${each}`).join(',') : parameters.join(', ');
  const signature = `${call.type} ${call.name.replace('.', '::')}(${list})`;
  return { name: methodOf(call), signature, doc: call.doc || undefined, type: typeIn(call.type) };
}

/** Each function that has a comment. */
function bookHelp(): CppHelp[] {
  const functions = book.matchAll(/((?:^\/\/ .*\n)+)(?:BOOK_FUNCTION |inline )?([^/#\n].*\w\(.*\));?$/gm);
  return Array.from(functions, ([, comment, signature]) => ({
    name: nameIn(signature),
    signature,
    doc: `From book.h. ${comment
      .replace(/^\/\/ /gm, '')
      .replaceAll('\n', ' ')
      .trim()}`,
    type: typeIn(signature.slice(0, signature.indexOf('('))),
  }));
}

export function cppIndex(): CppIndex {
  const schema = readSchema('src/d3d12/schema');
  const real = (...kinds: Declaration['kind'][]): Declaration[] =>
    all(schema, ...kinds).filter((each) => !has(each, 'own'));
  const calls = real('call').filter(isCovered);
  const interfaces = real('interface').filter(({ name }) => /^I[A-Z]/.test(name));
  const structures = real('struct');
  const usable = new Set(typesUsedBy(schema, calls));
  const named = (keyword: string) => (each: Declaration) => ({
    name: each.name,
    signature: `${keyword} ${each.name}`,
    doc: each.doc || undefined,
  });
  const constants = constantsOf(schema).filter(isCovered);
  const fieldHelp = (field: Item): CppHelp => ({
    name: field.name,
    signature: declared(field),
    type: typeIn(field.type),
  });
  const methodsOf = ({ name }: Declaration): CppHelp[] =>
    calls.filter((call) => call.name.startsWith(`${name}.`)).map(callHelp);

  return {
    globals: [
      ...bookHelp(),
      ...calls.filter(({ name }) => !name.includes('.')).map(callHelp),
      ...interfaces.map(named('interface')),
      ...structures.filter((each) => usable.has(each) || /FEATURE_DATA/.test(each.name)).map(named('struct')),
      ...real('enum', 'flags')
        .filter(({ items }) => items.some(isCovered))
        .map(named('enum')),
      ...real('name').map(({ name }) => ({ name, signature: '' })),
      ...constants.map(({ name, value }) => ({
        name,
        signature: `${name} = ${Number.isInteger(value) && value >= 0xffff ? `0x${value.toString(16)}` : value}`,
      })),
    ],
    types: Object.fromEntries([
      [
        'ComPtr',
        { members: COM_PTR.map(([signature, doc]) => ({ name: nameIn(signature), signature, doc })) },
      ],
      ...interfaces.map((each) => [
        each.name,
        { parent: each.type, isInterface: true, members: methodsOf(each) },
      ]),
      ...structures.map(({ name, items }) => [name, { members: items.map(fieldHelp) }]),
    ]),
  };
}
