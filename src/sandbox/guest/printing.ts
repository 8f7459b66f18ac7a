import { READ, touchAll } from './accesses';
import type { Handle } from './host';

const MAX_PRINTED_ITEMS = 8;

function printedItems(items: string[], total: number): string {
  return [...items, ...(total > items.length ? ['…'] : [])].join(', ');
}

/** A value as a person would want to see it. It runs none of the program's code. */
export function printed(value: unknown, depth = 2): string {
  if (typeof value === 'string') return JSON.stringify(value);
  if (typeof value === 'function') return 'a function';
  if (typeof value !== 'object' || value === null) return String(value);
  // The host puts the object's name, and a fence's or an atomic's value, in place of this mark.
  if ((value as Handle).__handle) return `\u0001${(value as Handle).__handle}\u0001`;
  if (value instanceof Error) return `${value.name}: ${value.message}`;
  if (depth === 0) return '…';
  touchAll(READ, value);
  if (Symbol.iterator in value) {
    const list =
      Array.isArray(value) || ArrayBuffer.isView(value) ? (value as unknown[]) : [...(value as Set<unknown>)];
    const items = Array.from(list.slice(0, MAX_PRINTED_ITEMS), (item) => printed(item, depth - 1));
    return `[${printedItems(items, list.length)}]`;
  }
  const fields = Object.entries(Object.getOwnPropertyDescriptors(value));
  const items = fields
    .slice(0, MAX_PRINTED_ITEMS)
    .map(([key, field]) => `${key}: ${printed(field.value, depth - 1)}`);
  return `{ ${printedItems(items, fields.length)} }`;
}
