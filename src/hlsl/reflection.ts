// What the compiler tells the D3D12 model about a shader. Plain data: it crosses to other threads.

export type Stage = 'vs' | 'gs' | 'ps' | 'cs';

export interface Diagnostic {
  severity: 'error' | 'warning';
  file: string;
  /** Lines and columns count from 1. */
  line: number;
  column: number;
  length: number;
  message: string;
}

/** All that is needed to compile one entry point again. */
export interface ShaderSource {
  file: string;
  /** `file` and whatever it includes, by name. */
  files: Record<string, string>;
  entry: string;
  stage: Stage;
  defines?: Record<string, string>;
}

export type RegisterClass = 'b' | 't' | 'u' | 's';

export type ResourceKind =
  | 'cbuffer'
  | 'structured'
  | 'byteAddress'
  | 'typedBuffer'
  | 'texture2D'
  | 'texture2DArray'
  | 'textureCube'
  | 'sampler'
  | 'comparisonSampler';

/** A resource that the entry point uses. An array of them gives one for each element used. */
export interface ResourceBinding {
  name: string;
  kind: ResourceKind;
  /** `u` is the writable form of its kind. */
  registerClass: RegisterClass;
  register: number;
  space: number;
  /** Bytes in a cbuffer, or in one element of a structured or typed buffer; otherwise 0. */
  size: number;
  reads: boolean;
  writes: boolean;
  file: string;
  line: number;
}

export interface CbufferMember {
  name: string;
  type: string;
  offset: number;
  size: number;
  arrayLength?: number;
}

export interface CbufferLayout {
  name: string;
  register: number;
  space: number;
  /** Rounded up to 16. */
  size: number;
  members: CbufferMember[];
}

export interface SignatureElement {
  /** Upper case, without its index. */
  semantic: string;
  index: number;
  scalar: 'float' | 'int' | 'uint';
  components: number;
}

export interface Reflection {
  stage: Stage;
  bindings: ResourceBinding[];
  cbuffers: CbufferLayout[];
  inputs: SignatureElement[];
  outputs: SignatureElement[];
  /** `numthreads`, for a compute shader. */
  threads?: [number, number, number];
  /** The text of the entry point's `[RootSignature(…)]`. */
  rootSignature?: string;
}

export interface Reflected {
  /** Absent when a diagnostic is an error. */
  reflection?: Reflection;
  diagnostics: Diagnostic[];
}
