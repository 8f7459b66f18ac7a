// What copies bring to each destination. One that no command goes on to read is a result in itself.
import type { Origin } from '../../../d3d12/trace';
import { mix, nameOf } from './hash';
import { firstAfter, type Memory } from './memory';

export interface Delivery {
  destination: Memory;
  digest: string;
  origin?: Origin;
  /** What came next. `lasts`: nothing, to the end of the run. */
  fate: 'read' | 'overwritten' | 'released' | 'lasts';
}

/** One frame's copies to adjoining bytes, which nothing has touched since. */
interface Parcel {
  from: number;
  to: number;
  delivery: Delivery;
}

export class Deliveries {
  /** In the order in which they began. */
  private readonly all: Delivery[] = [];
  /** Each list is in order of place. */
  private readonly open = new Map<Memory, Parcel[]>();

  /** Call it before the copy writes. */
  add(destination: Memory, from: number, to: number, origin?: Origin): void {
    if (!this.open.has(destination)) this.open.set(destination, []);
    const parcels = this.open.get(destination)!;
    const goesOn = (parcel?: Parcel): boolean =>
      parcel !== undefined &&
      parcel.delivery.origin?.frame === origin?.frame &&
      (from > parcel.from ? from <= parcel.to && to > parcel.to : to >= parcel.from && to < parcel.to);
    const index = [firstAfter(parcels, from - 1), firstAfter(parcels, to)].find((near) =>
      goesOn(parcels[near]),
    );
    const [parcel] =
      index === undefined
        ? [{ from, to, delivery: { destination, digest: '', origin, fate: 'lasts' as const } }]
        : parcels.splice(index, 1);
    if (index === undefined) this.all.push(parcel.delivery);
    this.touch(destination, from, to, 'overwritten');
    parcels.splice(firstAfter(parcels, from), 0, {
      ...parcel,
      from: Math.min(parcel.from, from),
      to: Math.max(parcel.to, to),
    });
  }

  /** Call it before those bytes are read, or written by anything but a copy. */
  touch(memory: Memory, from: number, to: number, fate: Delivery['fate']): void {
    const parcels = this.open.get(memory);
    if (!parcels) return;
    const first = firstAfter(parcels, from);
    let end = first;
    while (parcels[end]?.from < to) end++;
    for (const parcel of parcels.splice(first, end - first)) {
      const place = memory.readback ? -1 : parcel.from;
      parcel.delivery.digest = nameOf(mix(place, memory.digest(parcel.from, parcel.to - parcel.from)));
      parcel.delivery.fate = fate;
    }
  }

  finish(): Delivery[] {
    for (const memory of this.open.keys()) this.touch(memory, 0, Infinity, 'lasts');
    return this.all;
  }
}

/** Whether each of those bytes are left somewhere, as often as they are listed. */
export function leaves(deliveries: Delivery[], lasting: string[]): boolean {
  const left = new Map<string, number>();
  for (const { digest, fate } of deliveries)
    if (fate !== 'overwritten') left.set(digest, (left.get(digest) ?? 0) + 1);
  return lasting.every((digest) => left.set(digest, (left.get(digest) ?? 0) - 1).get(digest)! >= 0);
}

/** Whether each chain is delivered in its order, to destinations that nothing else goes on to spoil. */
export function brings(deliveries: Delivery[], chains: string[][]): boolean {
  const wanted = new Set(chains.flat());
  const [begun, spoilt] = [new Set<Memory>(), new Set<Memory>()];
  for (const { destination, digest, fate } of deliveries) {
    if (wanted.has(digest)) begun.add(destination);
    else if (begun.has(destination) && fate !== 'read' && !destination.readback) spoilt.add(destination);
  }
  const places = new Map<string, number[]>();
  deliveries.forEach(({ destination, digest }, place) => {
    if (!spoilt.has(destination) && !places.get(digest)?.push(place)) places.set(digest, [place]);
  });
  return chains.every((chain) => {
    let last: number | undefined = -1;
    return chain.every((digest) => (last = places.get(digest)?.find((place) => place > last!)) !== undefined);
  });
}
