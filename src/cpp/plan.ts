import { folderOf } from './includes';
import { isCppSource } from './names';
import type { CppOptions, Plan } from './program';

export function planOf(texts: Record<string, string>, { main, includeFolders = [], defines }: CppOptions): Plan {
  return {
    units: Object.keys(texts).filter(isCppSource).sort(),
    includeFolders,
    defines: { ...defines },
    standard: 20,
    folder: folderOf(main),
    compiledShaders: {},
    copies: {},
    generated: {},
  };
}
