const counts = new WeakMap<Request, number>();

/** An element id that is unique in the page being rendered, and the same in every build. */
export function uniqueId(page: Request, prefix: string): string {
  const count = (counts.get(page) ?? 0) + 1;
  counts.set(page, count);
  return `${prefix}-${count}`;
}
