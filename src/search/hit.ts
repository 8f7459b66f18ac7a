export interface Hit {
  url: string;
  /** The page or list that the hit is in. */
  place: string;
  title: string;
  /** A name's signature or value. */
  code?: string;
  isName?: boolean;
  excerpt: { text: string; marked?: boolean }[];
}

/** An author's line, without the backticks that mark its code. */
export function excerptOf(line = ''): Hit['excerpt'] {
  return line ? [{ text: line.replaceAll('`', '') }] : [];
}
