const OPENS = /^\s*\/\/ #region\s+(\S+)\s*$/;
const CLOSES = /^\s*\/\/ #endregion\b/;

/** A file that marks no such region, or marks it badly. */
export class RegionError extends Error {}

function linesOfRegion(lines: string[], name: string): string[] {
  const names = lines.map((line) => OPENS.exec(line)?.[1]);
  const start = names.indexOf(name);
  if (start < 0) {
    const others = names.filter(Boolean).join(', ') || 'none';
    throw new RegionError(`has no region "${name}" (it has: ${others})`);
  }
  const again = names.lastIndexOf(name);
  if (again !== start) throw new RegionError(`opens region "${name}" on lines ${start + 1} and ${again + 1}`);

  for (let end = start, depth = 0; end < lines.length; end++) {
    if (names[end]) depth++;
    if (CLOSES.test(lines[end]) && --depth === 0) return lines.slice(start + 1, end);
  }
  throw new RegionError(`never closes region "${name}" of line ${start + 1}`);
}

/** A file's text, or one `// #region` of it, without markers and moved to the left edge. */
export function cutRegion(text: string, name?: string): string {
  const all = text.replace(/^\uFEFF/, '').split(/\r?\n/);
  const lines = (name ? linesOfRegion(all, name) : all).filter(
    (line) => !OPENS.test(line) && !CLOSES.test(line),
  );
  const indent = Math.min(...lines.map((line) => line.search(/\S/)).filter((column) => column >= 0));
  return lines
    .map((line) => line.slice(indent))
    .join('\n')
    .replace(/^\n+/, '')
    .trimEnd();
}
