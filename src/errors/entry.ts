/** Something that /errors/ can answer with. The page holds them all, as JSON. */
export interface Entry {
  /** A `message` is a real one that the model does not raise, and a `code` is an HRESULT. */
  kind: 'rule' | 'message' | 'code' | 'symptom' | 'tool';
  title: string;
  href: string;
  /** The book's own words. */
  html: string;
  name?: string;
  /** A message's number, or a code's unsigned value. */
  id?: number;
  fix?: string;
  /** Words by which the real message is known when its ID was left out. */
  phrases?: string[];
  keywords?: string;
}

export function hexOf(code: number): string {
  return `0x${code.toString(16).toUpperCase().padStart(8, '0')}`;
}
