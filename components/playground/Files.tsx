// What the playground adds to its cell: files in and out, and help with code from elsewhere.
import type { VNode } from 'preact';
import { useContext, useEffect } from 'preact/hooks';
import { followCell, useFollowedCell } from '../cell/follow';
import type { LiveCell } from '../cell/live-cell';
import { downloadCode } from '../cell/live/keeping';
import { takeDrops } from '../ui/drops';
import { Host } from '../ui/host';
import { Button, FileButton } from '../ui/widgets';
import { offerHints } from './hints';
import { ImportError, importFiles } from '../../src/playground/importing';

async function open(live: LiveCell, files: File[]): Promise<void> {
  const { cell, store, code } = live;
  try {
    const texts = await importFiles(cell, files);
    const tabs = Object.keys(texts);
    const undo = store.replace({ texts });
    code.active.value =
      Object.keys(store.texts).find((name) => name !== cell.program && name in texts) ?? tabs[0];
    live.offerUndo(`Imported into ${tabs.join(' and ')}.`, undo);
  } catch (error) {
    if (!(error instanceof ImportError)) throw error;
    live.notify(`${error.message} Nothing was changed.`, { topic: 'undo' });
  }
}

export default function Files({ id }: { id: string }): VNode {
  const host = useContext(Host);
  const followed = useFollowedCell(id);
  useEffect(() => {
    if (!followed) return;
    takeDrops(host!.closest<HTMLElement>('.playground')!, (files) => open(followed, files));
    offerHints(followed);
  }, [followed]);
  const withCell = (act: (live: LiveCell) => unknown): unknown =>
    followCell(id).then((live) => live && act(live));
  const share = (live: LiveCell): unknown =>
    live.fetching(async () => (await import('../cell/tools/sharing')).share(live));
  return (
    <>
      <FileButton multiple onFiles={(files) => withCell((live) => open(live, files))}>
        Import
      </FileButton>
      <Button onClick={() => withCell(({ texts }) => downloadCode(texts))}>Download</Button>
      <Button class="primary" onClick={() => withCell(share)}>
        Share
      </Button>
    </>
  );
}
