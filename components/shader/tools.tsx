import type { LiveCell } from '../cell/live-cell';
import type { Tools } from '../cell/live/pane';

export default function toolsFor(live: LiveCell): Tools {
  const none = (): null => null;
  void live;
  return {
    Actions: none,
    Overlay: none,
    Inspector: none,
    Controls: none,
    panels: {},
    extension: async () => [],
    pick: none,
  };
}
