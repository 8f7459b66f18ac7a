// FXC's API, and the way from a program's bytecode to the model's blob.
import { bytecodeOf, readBytecode, type Bytecode } from '../../cpp/bytecode';
import { isCppText } from '../../cpp/names';
import { joinPath } from '../../cpp/paths';
import { digest } from '../../text/digest';
import { pathsFor } from '../../text/paths';
import { NUMBERS } from './calls';
import type { ProjectFiles } from './files';
import { Handle } from './outbox';
import type { Made, Process } from './process';

const REAL_BYTECODE =
  "This is not a shader that Fenceline compiled. It cannot run a real compiler's bytecode: give the project its HLSL, with the rule that makes this file.";

type Recipe = Exclude<Bytecode, { blob: number }>;

const plain = (text: string): string => text.replace(/^\uFEFF|\0+$|\r/g, '');

export class Shaders {
  constructor(
    private readonly process: Process,
    private readonly files: ProjectFiles,
  ) {}

  /** A project's build often copies its shaders to where the program looks, so the nearest name will do. */
  fileNamed(name: string): string | undefined {
    const { files } = this;
    const found = files.find(name);
    return found && Object.hasOwn(files.texts, found) ? found : pathsFor(name, Object.keys(files.texts))[0];
  }

  /** For a text in memory: the project's file that it was read from, or a name of its own with the text. */
  sourceOf(given: string, name: string): Pick<Recipe, 'file' | 'text'> {
    const text = plain(given);
    const texts = Object.entries(this.files.texts);
    const [file] = texts.find(([, other]) => other.length >= text.length && plain(other) === text) ?? [];
    if (file) return { file };
    // A raw string keeps its lines, so that errors are shown in the C++.
    const [holder, whole] = texts.find(([path, other]) => isCppText(path) && other.includes(text)) ?? [];
    const padding = whole?.slice(0, whole.indexOf(text)).replace(/[^\n]/g, '') ?? '';
    const home = holder ?? joinPath(this.files.folder, name.replace(/.*[\\/]/, '') || 'a shader in memory');
    return { file: `${home}#${digest(text)}`, text: padding + text };
  }

  /** Compiles it now, so that an error is found at this call. */
  compiled(recipe: Recipe): Uint8Array {
    const bytes = bytecodeOf(recipe);
    this.blobOf(bytes);
    return bytes;
  }

  blobOf(bytes: Uint8Array): Handle {
    const bytecode = readBytecode(bytes) ?? this.process.stop('NOT_COVERED', REAL_BYTECODE);
    if ('blob' in bytecode) return new Handle(Number(bytecode.blob));
    const [{ state }, key] = [this.process, JSON.stringify(bytecode)];
    if (!state.shaders.has(key)) state.shaders = new Map(state.shaders).set(key, this.compile(bytecode));
    return new Handle(state.shaders.get(key)!);
  }

  private compile({ file, text, rowMajor, entry, target, defines }: Recipe): number {
    const { process } = this;
    const add = (name: string, contents: string): string => (
      process.send(NUMBERS.internal.shaderText, 0, [name, contents]),
      name
    );
    const own = text === undefined ? (this.fileNamed(`\\${file}`) ?? file) : add(file, text);
    const name = rowMajor
      ? add(`${own}#rows`, `#pragma pack_matrix(row_major)\n#include "${String(own).split('/').at(-1)}"`)
      : own;
    const answer = process.ask(NUMBERS.globals.D3DCompileFromFile, 0, [name, entry, target, defines]);
    return (process.valueOf(answer) as Made).$handle;
  }
}
