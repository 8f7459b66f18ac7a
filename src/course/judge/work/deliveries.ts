// What copies bring to each destination. One that no command goes on to read is a result in itself.
import type { Origin } from '../../../d3d12/trace';
import { mix } from './hash';
import type { Memory } from './memory';

export interface Delivery {
  destination: Memory;
  digest: number;
  origin?: Origin;
  read: boolean;
}

/** One frame's copies to adjoining bytes, which nothing has touched since. */
interface Parcel {
  from: number;
  to: number;
  delivery: Delivery;
}

export class Deliveries {
  /** The CPU reads these wherever it chooses, so the place of a copy in one is only staging. */
  readonly readbacks = new WeakSet<Memory>();
  /** In the order in which they began. */
  private readonly all: Delivery[] = [];
  private readonly open = new Map<Memory, Parcel[]>();

  /** Call it before the copy writes. */
  add(destination: Memory, from: number, to: number, origin?: Origin): void {
    const parcels = this.open.get(destination);
    let parcel = parcels?.at(-1);
    const goesOn =
      parcel &&
      parcel.delivery.origin?.frame === origin?.frame &&
      (from > parcel.from ? from <= parcel.to && to > parcel.to : to >= parcel.from && to < parcel.to);
    if (goesOn) parcels!.pop();
    else
      this.all.push(
        (parcel = { from, to, delivery: { destination, digest: 0, origin, read: false } }).delivery,
      );
    this.touch(destination, from, to, false);
    if (!this.open.has(destination)) this.open.set(destination, []);
    this.open
      .get(destination)!
      .push({ ...parcel!, from: Math.min(parcel!.from, from), to: Math.max(parcel!.to, to) });
  }

  /** Call it before those bytes are read, or written by anything but a copy. */
  touch(memory: Memory, from: number, to: number, read: boolean): void {
    const untouched = this.open.get(memory)?.filter((parcel) => {
      if (parcel.to <= from || parcel.from >= to) return true;
      const place = this.readbacks.has(memory) ? 0 : parcel.from;
      parcel.delivery.digest = mix(place, memory.digest(parcel.from, parcel.to - parcel.from));
      parcel.delivery.read = read;
      return false;
    });
    if (untouched?.length) this.open.set(memory, untouched);
    else this.open.delete(memory);
  }

  finish(): Delivery[] {
    for (const memory of this.open.keys()) this.touch(memory, 0, Infinity, false);
    return this.all;
  }
}
