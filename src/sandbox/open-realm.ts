import type { Finding } from '../d3d12/findings';
import { loadEngine } from './engine';
import { findingOf, syntaxError } from './problems';
import { Realm } from './realm';
import { transform } from './transform';
import { SourceError } from './transform/parse';
import type { RewriteOptions } from './transform/rewriter';

/** A realm for the program, or the finding that says why it cannot run. */
export async function openRealm(source: string, options: RewriteOptions = {}): Promise<Realm | Finding> {
  const engine = await loadEngine();
  try {
    return new Realm(engine, transform(source, options));
  } catch (error) {
    if (!(error instanceof SourceError)) throw error;
    return findingOf(syntaxError(error.message, error.column), error.line);
  }
}
