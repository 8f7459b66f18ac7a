import type { Compiled } from './compile-program';
import type { Program } from './protocol';

const fetched = new Map<string, Compiled>();

/** Undefined if the program has been edited, or its file cannot be had. It must then be compiled here. */
export async function fetchCompiled({ source, precompiled }: Program): Promise<Compiled | undefined> {
  if (precompiled?.source !== source) return undefined;
  const { url } = precompiled;
  try {
    const response = fetched.has(url) ? undefined : await fetch(url);
    if (response?.ok) fetched.set(url, await response.json());
    return fetched.get(url);
  } catch {
    return undefined;
  }
}
