// Ties a cell to what outlasts the page: the shelf, the files that the reader has loaded, and a link in the address.
import { same } from '../../../src/cell/state';
import { isPointer } from '../../../src/project/files';
import { shelf } from '../../../src/storage/browser';
import { download } from '../../ui/download';
import { storageWarning } from '../../ui/storage-warning';
import type { LiveCell } from '../live-cell';

const FEW_FILES = 4;

/** A few texts are saved as they are, which needs no network. A larger project is a zip, as is C++. */
export function downloadCode(live: LiveCell): void {
  const files = Object.entries(live.texts);
  if (live.store.isCpp)
    void live.fetching(async () => (await import('../project/transfers')).downloadCmakeProject(live));
  else if (files.length > FEW_FILES || files.some(([name, text]) => name.includes('/') || isPointer(text)))
    void live.fetching(async () => (await import('../project/transfers')).downloadProject(live));
  else for (const [name, text] of files) download(name, text);
}

function linkInAddress({ cell }: LiveCell): string | undefined {
  const parameters = new URLSearchParams(location.hash.slice(1));
  return (parameters.get('cell') === cell.id && parameters.get('state')) || undefined;
}

function whatIsShown({ store: { version } }: LiveCell): string {
  if (version.whose !== 'mine') return 'The cell is as it was before.';
  return version.edited ? 'The cell shows your own version.' : 'The cell shows the book’s version.';
}

export function leaveLink(live: LiveCell, adopt: boolean): void {
  const { store } = live;
  if (linkInAddress(live)) history.replaceState(null, '', location.pathname + location.search);
  if (live.exploring.peek()?.kind === 'link') live.explore();
  const aside = store.own.edited ? ' Your earlier edits are under “Your work”, at any chapter’s end.' : '';
  if (adopt) return live.offerUndo(`The shared version is now yours.${aside}`, store.adoptLink());
  const { edited } = store.version;
  store.leaveLink();
  if (edited)
    live.notify('Your edits to the shared version are kept. The cell’s menu opens them.', { topic: 'link' });
}

export function offerToLeaveLink(live: LiveCell, takesFocus = false): void {
  const { store } = live;
  const { version } = store;
  const hasOwnEdits = store.own.edited;
  const [leave, adopt] = hasOwnEdits
    ? ['Back to mine', 'Replace mine with it']
    : ['Back to the book’s', 'Make it mine'];
  live.notify(
    `This is a shared version of the cell.${hasOwnEdits ? ' Your own edits are kept apart.' : ''}`,
    {
      topic: 'link',
      takesFocus,
      holds: () => store.version === version && store.own.edited === hasOwnEdits,
      actions: { [leave]: () => leaveLink(live, false), [adopt]: () => leaveLink(live, true) },
    },
  );
}

/** Gives the link's schedule, if it has one. */
async function showLink(live: LiveCell, packed: string): Promise<string | undefined> {
  const { readState } = await import('../../../src/cell/link');
  try {
    const state = await readState(packed);
    live.store.openLink(packed, state);
    live.folds.add(state.shown);
    // With no edits at stake, as in an embedded cell or from a lecture's QR code, the badge says enough.
    if (live.store.own.edited) offerToLeaveLink(live);
    // A schedule belongs to the text that it was found for.
    return live.store.version.edited ? undefined : state.replay;
  } catch (error) {
    live.notify(`${(error as Error).message} ${whatIsShown(live)}`, { topic: 'link' });
    return undefined;
  }
}

export function startWith(live: LiveCell, replay?: string): Promise<void> {
  if (!replay) return live.cell.explore === 'scheduler' ? live.beScheduler() : live.run();
  live.exploring.value = { kind: 'link', replay };
  return live.replay(replay);
}

export async function openLink(live: LiveCell, packed: string): Promise<void> {
  await live.fetching(async () => startWith(live, await showLink(live, packed)));
}

function reportStorage(live: LiveCell): void {
  const { store } = live;
  const trouble = (): string | undefined => storageWarning(store.version.edits);
  live.watch(trouble, (text) => {
    const actions = { 'Download the code': () => downloadCode(live) };
    if (text) live.notify(text, { topic: 'storage', holds: () => trouble() === text, actions });
  });
}

function reportOtherTabs(live: LiveCell): void {
  const { store } = live;
  /** As this tab last made them, however many keys have been pressed in the other since. */
  let { version, texts } = store;
  live.watch(
    () => [store.version, store.texts],
    () => {
      const before = texts;
      if (store.version !== version || store.cause !== 'elsewhere') ({ version, texts } = store);
      else if (!same(store.texts, before))
        live.offerUndo('This cell was edited in another tab, or imported, and now shows those edits.', () =>
          store.become({ texts: before }),
        );
    },
  );
}

/** Shows what is saved, or a link's version, and gives the link's schedule. */
export async function keep(live: LiveCell): Promise<string | undefined> {
  const { store, cell, signal } = live;
  store.keepOn(shelf);
  reportStorage(live);
  reportOtherTabs(live);
  const follow = (): void => void (linkInAddress(live) && openLink(live, linkInAddress(live)!));
  addEventListener('hashchange', follow, { signal });
  const packed = linkInAddress(live) ?? store.editedLinks.find(({ shown }) => shown)?.packed;
  const replay = packed && (await showLink(live, packed));
  if (Object.values(cell.assets).some(({ drop }) => drop))
    await (await import('./loaded-files')).keepFiles(live);
  return replay;
}
