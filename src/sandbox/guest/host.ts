import { Service, Slot } from '../mailbox';
import { services } from './given';

export function share(buffer: Service, words: number): Float64Array<ArrayBuffer> {
  return new Float64Array(services[buffer](words) as ArrayBuffer);
}

export const mailbox = share(Service.mailbox, Slot.count);

export interface Handle {
  __handle: number;
  __kind: string;
  __named?: boolean;
}
