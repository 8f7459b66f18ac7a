import type { Finding } from '../findings/finding';
import type { Program } from './protocol';
import type { Realm } from './realm';
import { ScriptRealm } from './script-realm';
import type { RewriteOptions } from './transform/rewriter';

/** Or the finding that says why the program cannot run. */
export async function openRealm(program: Program, options: RewriteOptions = {}): Promise<Realm | Finding> {
  return program.cpp
    ? (await import('./cpp/open')).openCpp(program, options)
    : ScriptRealm.open(program.source, options);
}
