// A cell's files, where they are added, renamed and removed.
import './project.css';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { filesWhere, isPointer } from '../../../src/project/files';
import { relisted } from '../../../src/project/listing';
import { newNameProblem, renamed } from '../../../src/project/names';
import { attachments } from '../../../src/storage/files';
import { counted } from '../../../src/text/counted';
import { download } from '../../ui/download';
import { useAwaited } from '../../ui/use-awaited';
import { Button, FileButton } from '../../ui/widgets';
import { useCell } from '../context';
import type { LiveCell } from '../live-cell';
import type { Dropped } from './transfers';

const transfers = (): Promise<typeof import('./transfers')> => import('./transfers');

function add(live: LiveCell, files: Dropped[]): void {
  void live.fetching(async () => (await transfers()).addFiles(live, files));
}

function remove(live: LiveCell, file: string): void {
  void live.fetching(async () =>
    (await transfers()).replaceFiles(
      live,
      relisted(
        live.texts,
        filesWhere(live.texts, (name) => name !== file),
      ),
      `Removed ${file}.`,
    ),
  );
}

/** Asks for a name: that of a new file, or a new one for `old`. */
function NameForm({ old, onDone }: { old?: string; onDone(name?: string): void }): VNode {
  const { store } = useCell();
  const field = useRef<HTMLInputElement>(null);
  const [problem, setProblem] = useState<string>();
  useLayoutEffect(() => {
    field.current!.value = old ?? '';
    field.current!.focus();
    field.current!.setSelectionRange(0, old?.lastIndexOf('.') ?? 0);
  }, []);
  function submit(event: Event): void {
    event.preventDefault();
    const name = field.current!.value.trim().replaceAll('\\', '/').normalize('NFC');
    const refusal = name === old ? undefined : newNameProblem(store.texts, name, old);
    if (refusal) setProblem(refusal);
    else onDone(name === old ? undefined : name);
  }
  return (
    <form
      class="cell-file-name"
      onSubmit={submit}
      onKeyDown={(event) => event.key === 'Escape' && (event.preventDefault(), onDone())}
    >
      <input
        ref={field}
        type="text"
        aria-label={old ? `New name for ${old}` : 'Name of the new file'}
        placeholder="shaders/shadow.hlsl"
        autocapitalize="off"
        spellcheck={false}
      />
      <button class="button primary">{old ? 'Rename' : 'Create'}</button>
      <Button class="quiet" onClick={() => onDone()}>
        Cancel
      </Button>
      <p role="alert">{problem}</p>
    </form>
  );
}

function sizeOf(bytes: number): string {
  return bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;
}

function Attachment({ file, pointer }: { file: string; pointer: string }): VNode {
  const blob = useAwaited(async () => (await attachments.find(pointer)) ?? null, [pointer]);
  const { isCpp } = useCell().store;
  return (
    <>
      <Button
        class="link"
        title="Download"
        onClick={() => blob && download(file.replaceAll('/', '-'), blob, '')}
      >
        {file}
      </Button>
      <span>
        {blob === null ? 'not in this browser' : blob && sizeOf(blob.size)} ·{' '}
        {isCpp ? 'data' : <code>asset('{file}')</code>}
      </span>
    </>
  );
}

function Row({ file, text }: { file: string; text: string }): VNode {
  const live = useCell();
  const { store, extensions, options } = live;
  const [renaming, setRenaming] = useState(false);
  const isShared = extensions.isShared?.(file);
  const about = [
    file === store.program && (store.isCpp ? 'the main file' : 'the program'),
    isShared && 'shared',
    counted(text.trimEnd().split('\n').length, 'line'),
  ];
  function rename(name?: string): void {
    setRenaming(false);
    if (name && !extensions.rename?.(file, name))
      live.offerUndo(
        `${file} is now ${name}.`,
        store.replace({ texts: renamed(store.texts, file, name) }),
        true,
      );
  }
  if (renaming)
    return (
      <li>
        <NameForm old={file} onDone={rename} />
      </li>
    );
  return (
    <li data-file={file}>
      <div>
        {isPointer(text) ? (
          <Attachment file={file} pointer={text} />
        ) : (
          <>
            <Button class="link" onClick={() => live.code.open(file).then(({ view }) => view.focus())}>
              {file}
            </Button>
            <span>{about.filter(Boolean).join(' · ')}</span>
          </>
        )}
      </div>
      {extensions.FileActions && <extensions.FileActions file={file} />}
      {!options.fixedFiles && !isShared && (
        <>
          <Button class="quiet" aria-label={`Rename ${file}`} onClick={() => setRenaming(true)}>
            Rename
          </Button>
          <Button
            class="quiet"
            aria-label={`Remove ${file}`}
            disabled={file === store.program}
            onClick={() => remove(live, file)}
          >
            Remove
          </Button>
        </>
      )}
    </li>
  );
}

export default function FileList(): VNode {
  const live = useCell();
  const { store, options } = live;
  const [naming, setNaming] = useState(false);
  const rank = (name: string): string => (name === store.program ? '' : `${name.includes('/')}${name}`);
  const files = Object.entries(store.texts).sort(([a], [b]) => rank(a).localeCompare(rank(b)));
  function create(name?: string): void {
    setNaming(false);
    if (!name) return;
    store.change({ texts: relisted(store.texts, { ...store.texts, [name]: '' }) });
    void live.code.open(name).then(({ view }) => view.focus());
  }
  return (
    <section class="cell-files" aria-label="The cell’s files">
      {!options.fixedFiles && (
        <header>
          {naming ? (
            <NameForm onDone={create} />
          ) : (
            <>
              <Button icon="plus" onClick={() => setNaming(true)}>
                New file
              </Button>
              <FileButton multiple onFiles={(chosen) => add(live, chosen)}>
                Add files
              </FileButton>
              <FileButton webkitdirectory onFiles={(chosen) => add(live, chosen)}>
                Add a folder
              </FileButton>
              <span>or drop them on the cell</span>
            </>
          )}
        </header>
      )}
      <ul>
        {files.map(([file, text]) => (
          <Row key={file} file={file} text={text} />
        ))}
      </ul>
    </section>
  );
}
