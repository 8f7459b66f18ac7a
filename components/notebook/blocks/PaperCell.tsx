import type { VNode } from 'preact';
import type { CellBlock } from '../../../src/notebook/notebook';
import { starterOf } from '../../../src/notebook/tasks';
import { attachmentsIn, isCppProject, sourcesIn } from '../../../src/project/files';
import { CodeBlock } from '../../markdown/CodeBlock';
import { Prose } from '../../ui/widgets';
import { useDesk } from '../context';

export function PaperCell({ block, picture }: { block: CellBlock; picture?: string }): VNode {
  const { files, settings } = starterOf(block, useDesk().notebook.shared.value);
  const attached = Object.keys(attachmentsIn(files));
  return (
    <div class="notebook-paper only-printed ui">
      {settings.title && <h3>{settings.title}</h3>}
      {picture && <img src={picture} alt={settings.picture || ''} />}
      {Object.entries(sourcesIn(files)).map(([file, text]) => [
        <p class="label">{file}</p>,
        <CodeBlock file={file} text={text} cpp={isCppProject(files)} />,
      ])}
      {attached.length > 0 && <p>With {attached.join(', ')}.</p>}
      {settings.misuses?.map(({ name, explanation = '' }) => (
        <p>
          <b>Misuse: {name}.</b> <Prose text={explanation} />
        </p>
      ))}
    </div>
  );
}
