// Which of the files that lie beside a notebook's Markdown are part of it.
import { editsFrom, isCppProject, isRunnable } from '../project/files';
import { isAttachedKind } from '../project/importing';
import { projectOf } from './cell-project';
import { attachedIn, readMarkdown, SOLUTION_FOLDER } from './markdown';
import { cellsIn, sharedFilesIn } from './notebook';

/**
 * Images and models, the files of `attached` fences, and data of any kind in the folders of C++ cells.
 * `path` is the Markdown's, for the `InputError` if that cannot be read.
 */
export function attachmentsAmong(paths: string[], markdown: string, path: string): string[] {
  const fenced = attachedIn(markdown, path);
  const attachments = Object.fromEntries(fenced.map((name) => [name, '']));
  const { blocks } = readMarkdown({ markdown, attachments }, path);
  const shared = sharedFilesIn(blocks);
  const folders = cellsIn(blocks).flatMap(({ id, settings, files, solution = files }) =>
    [files, solution].some((side) => isCppProject(projectOf({ files: side, settings }, shared)))
      ? [
          { folder: `${id}/`, texts: files },
          { folder: `${id}${SOLUTION_FOLDER}/`, texts: editsFrom(files, solution) },
        ]
      : [],
  );
  const isData = (name: string): boolean =>
    !isRunnable(name) &&
    folders.some(({ folder, texts }) => name.startsWith(folder) && !(name.slice(folder.length) in texts));
  return paths.filter((given) => {
    const name = given.normalize('NFC');
    return isAttachedKind(name) || fenced.includes(name) || isData(name);
  });
}
