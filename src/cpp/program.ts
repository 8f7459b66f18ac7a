// A C++ program as plain data, before and after it is compiled.

export interface CppOptions {
  /** The name of the file whose text is the program's `source`. */
  main: string;
  /** The `.vcxproj` among its files that says how to build it, if it has several. With none, every source file is compiled. */
  project?: string;
  /** Without a project, sources that are each compiled by themselves, even if another includes them. */
  units?: string[];
  includeFolders?: string[];
  defines?: Record<string, string>;
}

/** Paths are from the project's root, with forward slashes. */
export interface CppProgram {
  source: string;
  /** Its other texts: sources, headers, shaders, project files and data. */
  files?: Record<string, string>;
  cpp: CppOptions;
}

/** One entry point of a shader, as a `.cso` or a blob stands for it. */
export interface ShaderRecipe {
  file: string;
  entry: string;
  /** "vs_5_1" */
  target: string;
  defines?: Record<string, string>;
}

/** What to compile, and how. */
export interface Plan {
  units: string[];
  includeFolders: string[];
  /** Headers that are read before each unit. */
  forcedIncludes: string[];
  defines: Record<string, string>;
  standard: 17 | 20;
  /** The working folder, which is also where the program finds itself. Empty for the root. */
  folder: string;
  /** The compiled shaders that the program can open, by path. */
  compiledShaders: Record<string, ShaderRecipe>;
  /** The shaders that the build would write into headers, by each header's path. */
  shaderHeaders: Record<string, ShaderRecipe & { variable: string }>;
  /** What the project's build would copy: for each new path, the file's own. `copiedFiles` works out wildcards. */
  copies: Record<string, string>;
  /** Texts that the project's build would write, such as a header that holds a shader. */
  generated: Record<string, string>;
}

export interface Diagnostic {
  severity: 'error' | 'warning';
  message: string;
  file: string;
  line: number;
  column: number;
}

export interface Built extends Pick<Plan, 'folder' | 'compiledShaders' | 'copies'> {
  wasm: Uint8Array<ArrayBuffer>;
  /** Whether a thread can be suspended at an access to memory. */
  pausesAtAccesses: boolean;
}

/** It has no `built` if any diagnostic is an error. */
export interface Build {
  built?: Built;
  diagnostics: Diagnostic[];
  /** The source files that had to be compiled again. */
  compiled: string[];
  /** Its error is only that time ran out, which a faster machine might not have found. */
  timedOut?: boolean;
}

export type Progress =
  | { stage: 'download'; bytes: number; total: number }
  | { stage: 'compile'; file: string; done: number; total: number }
  | { stage: 'link' };
