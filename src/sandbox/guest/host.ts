// What the host gives the runtime as it starts. realm.ts wraps the bundled runtime in a function that has these.
import { Service, Slot, type Setup } from '../mailbox';

declare const GIVEN: { setup: Setup; services: ((argument?: number) => unknown)[] };

export const { setup, services } = GIVEN;

export function share(buffer: Service, words: number): Float64Array<ArrayBuffer> {
  return new Float64Array(services[buffer](words) as ArrayBuffer);
}

export const mailbox = share(Service.mailbox, Slot.count);

export interface Handle {
  __handle: number;
  __kind: string;
  __named?: boolean;
}
