// What `asset(name)` gives: data that a chapter's own module makes, or reads from the reader's files.
import type { Asset } from '../sandbox/protocol';
import type { Cell } from './cell';

type Maker = (...args: unknown[]) => Asset | Promise<Asset>;

const MODULES = import.meta.glob<Record<string, Maker | undefined>>('/content/**/*.asset.ts');

export async function callAssetModule(module: string, name: string, args: unknown[]): Promise<Asset> {
  const make = (await MODULES[module]?.())?.[name];
  if (!make) throw new Error(`${module} exports no "${name}".`);
  return make(...args);
}

export async function makeAssets({ assets }: Cell, call = callAssetModule): Promise<Record<string, Asset>> {
  const made = Object.entries(assets).map(async ([name, asset]) => [
    name,
    await call(asset.module, asset.export, asset.args),
  ]);
  return Object.fromEntries(await Promise.all(made));
}
