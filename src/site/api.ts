// Everything that a program can name, as the reference, the search and the editor list it.
import declarations from '../d3d12/api.d.ts?raw';
import { CALLS } from '../d3d12/calls';
import { CONSTANTS, ENUMS } from '../d3d12/constants';
import { UNCOVERED } from '../d3d12/uncovered';
import { readApi } from './api-reference';

const library = import.meta.glob<string>('../sandbox/library/*.ts', {
  query: '?raw',
  import: 'default',
  eager: true,
});

export const D3D12_ENTRIES = readApi(declarations);
/** A library's own helpers have no doc comment. */
export const HELPER_ENTRIES = Object.values(library)
  .flatMap(readApi)
  .filter(({ doc, members }) => doc || members.length > 0);

export function anchorOf(name: string, owner?: string): string {
  return owner ? `${owner}.${name.replace(' ', '-')}` : name;
}

export const ENUMERATIONS = Object.entries(ENUMS).map(([prefix, members]) => ({
  prefix,
  names: Object.keys(members).map((member) => `${prefix}_${member}`),
}));
const enumerated = new Set(ENUMERATIONS.flatMap(({ names }) => names));
export const OTHER_CONSTANTS = Object.keys(CONSTANTS).filter((name) => !enumerated.has(name));

export function valueOf(constant: string): string {
  const value = CONSTANTS[constant];
  if (constant === 'UINT64_MAX') return '2⁶⁴ − 1';
  return Number.isInteger(value) && value >= 0xffff ? `0x${value.toString(16)}` : String(value);
}

const uncovered = new Set(Object.values(UNCOVERED).flatMap(Object.keys));

/** Real calls that the model knows by name only. Functions have no owner. */
export const UNCOVERED_CALLS = Object.entries(CALLS)
  .map(([kind, calls]) => ({
    owner: kind === 'globals' ? undefined : kind,
    names: Object.keys(calls).filter((name) => uncovered.has(name)),
  }))
  .filter(({ names }) => names.length > 0);

export function qualified(name: string, owner?: string): string {
  return owner ? `${owner}::${name}` : name;
}
