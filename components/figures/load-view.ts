import type { View } from '../instrument/view';

const VIEWS = import.meta.glob<View>('/content/chapters/*/figures/*.tsx', { import: 'default' });

export async function loadView(name: string): Promise<View> {
  const paths = Object.keys(VIEWS).filter((path) => path.endsWith(`/${name}.tsx`));
  if (paths.length !== 1)
    throw new Error(`${paths.length} chapters have a figures/${name}.tsx, and one must.`);
  return VIEWS[paths[0]]();
}
