import { followCell } from '../cell/follow';
import type { Mount } from '../ui/lazy-element';
import { fittingCount, onEachDevice, whilePaused } from './adapter';

const mount: Mount = async (host) => {
  const live = await followCell(host);
  if (!live) return;
  onEachDevice(live, async (device) => {
    const usual = live.inputs.bodies as number;
    // A kernel that the reader has broken cannot be timed, and the cell says why.
    const bodies = await whilePaused(live, () => fittingCount(live, device, usual)).catch(() => usual);
    if (bodies < usual) live.driver.fitted.value = { bodies };
  });
};

export default mount;
