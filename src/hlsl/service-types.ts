// What the editor services return. Positions are offsets into the text of `file`, as editors count them.
import type { CbufferLayout, Diagnostic, Stage } from './reflection';

/** A shader being edited: no entry point is needed. */
export interface ShaderText {
  file: string;
  files: Record<string, string>;
  defines?: Record<string, string>;
}

/** A cbuffer member annotated `// @slider MIN MAX [VALUE [STEP]]`, `// @color R G B [A]` or `// @toggle [0|1]`. */
export interface Control {
  kind: 'slider' | 'color' | 'toggle';
  name: string;
  cbuffer: string;
  register: number;
  space: number;
  /** In bytes, within the cbuffer. */
  offset: number;
  scalar: 'float' | 'int' | 'uint' | 'bool';
  /** The initial value: one number for each component. */
  value: number[];
  min: number;
  max: number;
  step: number;
  line: number;
}

export interface EntryPoint {
  name: string;
  stage: Stage;
  line: number;
}

export interface LocalVariable {
  name: string;
  type: string;
  function: string;
  line: number;
}

export interface Analysis {
  diagnostics: Diagnostic[];
  /** Every cbuffer that is declared, used or not. */
  cbuffers: CbufferLayout[];
  controls: Control[];
  /** Functions that look like entry points, by their attributes and semantics. */
  entryPoints: EntryPoint[];
  /** Locals and parameters of `file` that the inspector can draw. */
  locals: LocalVariable[];
}

export interface Completion {
  label: string;
  kind: 'variable' | 'function' | 'type' | 'keyword' | 'property' | 'method' | 'constant';
  detail?: string;
  info?: string;
}

export interface Completions {
  /** Where the word being completed starts. */
  from: number;
  options: Completion[];
}

export interface Hover {
  from: number;
  to: number;
  /** A declaration, in HLSL. */
  code: string;
  info?: string;
}

export interface SignatureHelp {
  signatures: { label: string; parameters: string[]; info?: string }[];
  activeParameter: number;
}
