/** A message at a place in a file, as an editor shows it. */
export interface Mark {
  line: number;
  column?: number;
  message: string;
  severity: 'error' | 'warning';
}
