// Tests build nothing. `npm test` lays the package out in build/package, once; run by hand, they use the checkout's.
import { join, resolve } from 'node:path';

export const DIST = process.env.FENCELINE_DIST ?? 'dist';
/** The folder that holds the site and the command. */
export const PACKAGE = resolve(DIST, '..');
export const COMMAND = join(PACKAGE, 'build/cli/fenceline.js');
