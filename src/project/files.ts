// A project is texts by name. A file that is not text is attached: its text is a pointer to its bytes.
// Its program is one TypeScript file, or any number of C++ files with a main one.
import { hasEntryPoint, mainAmong } from '../cpp/main-file';
import { isCppSource, isCppText } from '../cpp/names';

export type Texts = Record<string, string>;

/** In edits, the text of a file that has been removed. */
export const REMOVED = '\0';

/** A whole program in TypeScript. */
export function isProgram(name: string): boolean {
  return /\.[tj]s$/i.test(name);
}

/** A project with such a file has a program, in one language or the other. */
export function isRunnable(name: string): boolean {
  return isProgram(name) || isCppSource(name);
}

/** A program in TypeScript, or the source of C++ that has its `main`. */
export function startsProgram(name: string, text: string): boolean {
  return isProgram(name) || (isCppSource(name) && hasEntryPoint(text));
}

export function hasProgram(texts: Texts): boolean {
  return Object.entries(texts).some(([name, text]) => startsProgram(name, text));
}

/** Beside a TypeScript program, a C++ file is only a text. */
export function isCppProject(texts: Texts): boolean {
  const names = Object.keys(texts);
  return names.some(isCppSource) && !names.some(isProgram);
}

/** Part of the program whose main file is `program`. So `.h` is C++ in a C++ project, and HLSL in any other. */
export function isCodeOf(program: string, name: string): boolean {
  return name === program || (isCppSource(program) && isCppText(name));
}

export function isShader(name: string): boolean {
  return /\.(hlsli?|fxh?|h|inc|[vpcg]sh?)$/i.test(name);
}

export function isImage(name: string): boolean {
  return /\.(png|jpe?g|tga|dds|hdr|webp|gif|avif|svg|bmp|tiff?|exr|ktx2?)$/i.test(name);
}

export function isModel(name: string): boolean {
  return /\.gl(b|tf)$/i.test(name);
}

export function isPointer(text: string): boolean {
  return /^attached:[0-9a-f]{24}$/.test(text);
}

export function filesWhere(texts: Texts, test: (name: string, text: string) => boolean): Texts {
  return Object.fromEntries(Object.entries(texts).filter(([name, text]) => test(name, text)));
}

export function attachmentsIn(texts: Texts): Texts {
  return filesWhere(texts, (_, text) => isPointer(text));
}

export function sourcesIn(texts: Texts): Texts {
  return filesWhere(texts, (_, text) => !isPointer(text));
}

/** The program's main file: `usual`, unless it has gone and another has come. */
export function programIn(texts: Texts, usual: string): string {
  if (usual in texts) return usual;
  const names = Object.keys(texts);
  return names.find(isProgram) ?? mainAmong(names.filter(isCppSource).sort(), texts) ?? usual;
}

/** A text as an editor holds it. */
export function cleanText(text: string): string {
  return text.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');
}

/** What makes `texts` of `base`. */
export function editsFrom(base: Texts, texts: Texts): Texts {
  const edits = Object.keys({ ...base, ...texts }).filter((name) => texts[name] !== base[name]);
  return Object.fromEntries(edits.map((name) => [name, texts[name] ?? REMOVED]));
}

/** Names that start with # are notes that are stored among the edits. */
export function withEdits(base: Texts, edits: Texts): Texts {
  const kept = filesWhere({ ...base, ...edits }, (name, text) => text !== REMOVED && !name.startsWith('#'));
  return Object.fromEntries(Object.entries(kept).map(([name, text]) => [name, cleanText(text)]));
}
