import { followCell } from '../cell/follow';
import type { Mount } from '../chrome/lazy-element';
import { deviceOf, fittingCount, whilePaused } from './adapter';

const mount: Mount = async (host) => {
  const live = await followCell(host);
  const device = await deviceOf(live);
  if (!device) return;
  const usual = live.inputs.bodies as number;
  const bodies = await whilePaused(live, () => fittingCount(live, device, usual));
  if (bodies < usual) live.setInputs({ bodies });
};

export default mount;
