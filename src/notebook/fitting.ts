// Gives a program to each cell that was typed with shaders alone.
import { filesWhere, hasProgram, isRunnable, type Texts } from '../project/files';
import { projectOf } from './cell-project';
import { sharedFilesIn, type Block, type Notebook } from './notebook';

async function withProgram(files: Texts, shared: Texts): Promise<Texts> {
  if (Object.keys(files).some(isRunnable) || hasProgram(shared)) return files;
  const [{ withFittedProgram }, { BOOK_SHADERS }] = await Promise.all([
    import('../project/fitted-program'),
    import('../sandbox/book-shaders'),
  ]);
  const texts = withFittedProgram(projectOf({ files, settings: {} }, shared), { library: BOOK_SHADERS });
  return filesWhere(texts, (name, text) => name in files || text !== shared[name]);
}

export async function withPrograms(notebook: Notebook): Promise<Notebook> {
  const shared = sharedFilesIn(notebook.blocks);
  async function fitted(block: Block): Promise<Block> {
    if (block.kind !== 'cell') return block;
    const solution = block.solution && (await withProgram(block.solution, shared));
    return { ...block, files: await withProgram(block.files, shared), ...(solution && { solution }) };
  }
  return { ...notebook, blocks: await Promise.all(notebook.blocks.map(fitted)) };
}
