// What an editor offers at a place in C++. Types are read from declarations, without a compiler.

export interface CppHelp {
  name: string;
  signature: string;
  doc?: string;
  /** The structure or interface that it is, holds, points to or returns. */
  type?: string;
}

export interface CppIndex {
  globals: CppHelp[];
  /** Interfaces have methods, and structures have fields. */
  types: Record<string, { parent?: string; isInterface?: boolean; members: CppHelp[] }>;
}

/** The members of a `ComPtr` itself, which follow a dot. */
const COM_PTR = 'ComPtr';

const LINK = String.raw`(\w+)\s*(?:\[[^\]]*\]|\([^()]*\))*\s*(\.|->)\s*`;
const CHAIN = new RegExp(`(?:${LINK})+$`);

function membersOf(index: CppIndex, type?: string): CppHelp[] {
  if (!type || !Object.hasOwn(index.types, type)) return [];
  const { members, parent } = index.types[type];
  return [...members, ...membersOf(index, parent)];
}

/** The texts are searched in order, and each from its end, so the nearest declaration wins. */
function declaredType(index: CppIndex, texts: string[], name: string): string | undefined {
  const declaration = new RegExp(
    String.raw`\b(?:CD3DX12_(\w+)|(I?(?:D3D|DXGI)\w+))(?:>*\s*,\s*\w+>)?[\s>*&]+(?:const\s+)?(?:\w+\s*,\s*)*${name}\b|\bauto[\s*&]+${name}\s*=([^;]*);`,
    'g',
  );
  for (const [at, text] of texts.entries()) {
    const found = [...text.matchAll(declaration)].at(-1);
    if (!found) continue;
    const [, helper, plain, value] = found;
    if (value === undefined) return plain ?? `D3D12_${helper}`;
    return receiverOf(index, [text.slice(0, found.index), ...texts.slice(at + 1)], `${value}.`);
  }
  return index.globals.find((help) => help.name === name)?.type;
}

/** The type of what a chain such as `frames[i].list->` ends in. */
function receiverOf(index: CppIndex, texts: string[], chain: string): string | undefined {
  let type: string | undefined;
  for (const [, name] of chain.matchAll(new RegExp(LINK, 'g'))) {
    if (name === 'Get' && type) continue;
    const known = membersOf(index, type).find((help) => help.name === name);
    type = known ? known.type : declaredType(index, texts, name);
  }
  return type;
}

/**
 * The names that may follow `before`, which is the file up to the word that is being typed. `others` are the rest of
 * the program's texts. After an arrow on something unknown, it is every interface's methods.
 */
export function cppCandidates(index: CppIndex, before: string, others: string[] = []): CppHelp[] {
  const near = before.slice(-200);
  if (!/(\.|->)\s*$/.test(near))
    return /::\s*$/.test(near) && !/\bbook::\s*$/.test(near) ? [] : index.globals;
  const type = receiverOf(index, [before, ...others], CHAIN.exec(near)?.[0] ?? '');
  const isArrow = /->\s*$/.test(near);
  if (type && Object.hasOwn(index.types, type))
    return membersOf(index, index.types[type].isInterface && !isArrow ? COM_PTR : type);
  const methods = Object.values(index.types).flatMap(({ isInterface, members }) =>
    isInterface ? members : [],
  );
  return isArrow ? [...new Map(methods.map((help) => [help.name, help])).values()] : [];
}
