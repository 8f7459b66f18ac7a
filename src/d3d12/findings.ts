/** A place in a run: who, at which line of the reader's program, at what virtual time. */
export interface Site {
  actor: number;
  line: number;
  time: number;
  frame: number;
}

export interface Finding {
  /** A `D3D12_MESSAGE_ID` without its prefix, or a name of ours in the same style. */
  rule: string;
  /** The message's number in d3d12sdklayers.h. Absent for names of ours. */
  id?: number;
  severity: 'error' | 'warning';
  /** What happened, in the reader's own names. */
  message: string;
  /** How to put it right. */
  fix: string;
  /** Whether the real debug layer reports this, does so only with GPU-based validation, or stays silent. */
  realLayer: 'reports' | 'gpu-based' | 'silent';
  /** Set for a line of a shader; otherwise `line` is in the sync program. */
  file?: string;
  line: number;
  column?: number;
  actor: number;
  time: number;
  frame: number;
  /** The other half of a race or a mismatch. */
  related?: (Site & { label: string })[];
  /** Set on a finding that only follows from another, to fold it under that one. */
  causedBy?: { rule: string; line: number };
  /** Shown with the debug layer off as well: the program cannot go on. */
  fatal?: boolean;
}

/** Marks a name of the reader's in a message, since "allocator" and "list" are ordinary words too. */
export function code(name: string): string {
  return `\`${name.replaceAll('`', "'")}\``;
}
