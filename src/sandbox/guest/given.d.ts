// What the host gives the runtime as it starts: see `boot` in realm.ts.
import type { Setup } from '../mailbox';

export const setup: Setup;
export const services: ((argument?: number) => unknown)[];
