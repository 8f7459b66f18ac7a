import type { View } from '../instrument/view';

const VIEWS = import.meta.glob<View>('../*/figures/*.tsx', { import: 'default' });

export async function loadView(name: string): Promise<View> {
  const path = Object.keys(VIEWS).find((each) => each.endsWith(`/${name}.tsx`));
  if (!path) throw new Error(`no figures/${name}.tsx in any folder of components/.`);
  return VIEWS[path]();
}
