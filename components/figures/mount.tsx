import type { Mount } from '../ui/lazy-element';
import { mountIsland } from '../ui/host';
import { Frame } from '../instrument/Frame';
import { InstrumentState } from '../instrument/state';
import { loadView } from './load-view';

const mount: Mount = async (host) => {
  const { view, follows } = host.dataset;
  const state = new InstrumentState(await loadView(view!), JSON.parse(host.dataset.props!));
  await state.redraw();
  mountIsland(host, () => <Frame state={state} follows={follows} />);
  if (!follows) return;
  const { followBrdf } = await import('./follow-brdf');
  await followBrdf(follows, (brdf) => state.follow(brdf));
  await state.redraw();
};

export default mount;
