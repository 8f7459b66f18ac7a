// A compiled shader's bytes are its recipe, so a program may copy them, save them or have them in a header.
import type { ShaderRecipe } from './program';

/** Programs check for DXBC's signature. */
const SIGNATURE = 'DXBC Fenceline ';

/** `text` is the source, if that is not a file's. */
export type Bytecode = (ShaderRecipe & { text?: string; rowMajor?: boolean }) | { blob: number };

export function bytecodeOf(contents: Bytecode): Uint8Array {
  return new TextEncoder().encode(SIGNATURE + JSON.stringify(contents));
}

/** Undefined for any other bytes, such as a real compiler's. */
export function readBytecode(bytes: Uint8Array): Bytecode | undefined {
  const text = new TextDecoder().decode(bytes);
  try {
    return text.startsWith(SIGNATURE) ? JSON.parse(text.slice(SIGNATURE.length)) : undefined;
  } catch {
    return undefined;
  }
}
