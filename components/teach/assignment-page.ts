// Finds the assignment that the address or a file names, and shows it.
import { unpack } from '../../src/text/pack';
import type { Assignment } from '../../src/course/assignment';
import { formatOf, InputError, readJsonFile } from '../../src/course/documents';
import { readHandIn } from '../../src/course/hand-in';
import { el, fill } from '../cell/dom';
import { onFiles, reporting } from '../exercise/files';
import { AssignmentView } from './assignment-view';
import { readHandout, rememberedHandouts, rememberHandout } from './handouts';
import { fetchOwn, named, onDrop } from './page';

const savedAddress = ({ id }: Assignment): string =>
  `${location.pathname}?${new URLSearchParams({ saved: id })}`;
const attempt = (action: () => unknown): Promise<void> => reporting(named('alert'), action);

let view: AssignmentView | undefined;

async function handoutInAddress(): Promise<Assignment | undefined> {
  const query = new URLSearchParams(location.search);
  const [published, saved] = [query.get('id'), query.get('saved')];

  if (location.hash) return readHandout(await unpack(location.hash.slice(1)));
  if (published)
    return readHandout(
      await readJsonFile(await (await fetchOwn(`/assignment/${encodeURIComponent(published)}.json`)).blob()),
    );
  return rememberedHandouts().find(({ id }) => id === saved);
}

async function show(handout: Assignment): Promise<AssignmentView> {
  view = await AssignmentView.open(handout);
  named('chooser').hidden = true;
  return view;
}

async function openFile(file: File): Promise<void> {
  const value = await readJsonFile(file);
  const handIn = formatOf(value) === 'fenceline-hand-in' ? readHandIn(value) : undefined;
  if (view) {
    if (handIn?.assignment.id === view.handout.id) return view.restore(handIn);
    throw new InputError(
      `This is not a hand-in for "${view.handout.title}". To open it, go to All your assignments.`,
    );
  }
  // The copy that this browser has may be a later issue than the one inside a hand-in.
  const known = rememberedHandouts().find(({ id }) => id === handIn?.assignment.id);
  if (handIn && !known && !handIn.handout)
    throw new InputError("Open the assignment's link first, and then restore this file there.");
  const handout = known ?? readHandout(handIn?.handout ?? value);
  if (rememberHandout(handout)) history.replaceState(null, '', savedAddress(handout));
  const opened = await show(handout);
  if (handIn) opened.restore(handIn);
}

async function start(): Promise<void> {
  await attempt(async () => {
    const handout = await handoutInAddress();
    if (!handout) return;
    rememberHandout(handout);
    await show(handout);
  });
  if (view) return;
  const links = rememberedHandouts().map((handout) =>
    el('li', {}, el('a', { href: savedAddress(handout) }, handout.title)),
  );
  fill(named('remembered'), ...links);
  fill(document.querySelector('h1')!, 'Open an assignment');
  named('chooser').hidden = false;
}

export default async function mount(): Promise<void> {
  await start();
  for (const name of ['open', 'restore']) onFiles(named(name), ([file]) => attempt(() => openFile(file)));
  onDrop(([file]) => attempt(() => openFile(file)));
  addEventListener('hashchange', () => location.reload());
  // The link is in the fragment, so a link within the page must not replace it.
  addEventListener('click', (event) => {
    const target = (event.target as Element).closest('a[href^="#"]')?.getAttribute('href');
    if (!target) return;
    event.preventDefault();
    document.getElementById(target.slice(1))?.scrollIntoView();
    document.getElementById(target.slice(1))?.focus({ preventScroll: true });
  });
}
