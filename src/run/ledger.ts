// What allocators, descriptor heaps, resources and fences hold at one moment, folded from a run's events.
import type { Collision, DescriptorUse, SlotRun, StateChange, TimelineEvent } from '../d3d12/timeline';

/** Neighbouring slots that hold records of one frame. */
interface Stretch {
  from: number;
  to: number;
  frame: number;
  /** Written before the allocator's last reset, and not yet written over. */
  stale: boolean;
}

export interface Head {
  /** The next slot, with a fraction while the head moves. */
  slot: number;
  frame: number;
  actor: number;
  /** When it last moved. */
  time: number;
}

export interface AllocatorState {
  name: string;
  /** In the order of their slots. */
  stretches: Stretch[];
  write?: Head;
  read?: Head;
  /** The first wrong record that the queue met in the frame that it is reading. */
  collision?: Collision;
}

export interface HeapState {
  name: string;
  type: DescriptorUse['heapType'];
  capacity: number;
  shaderVisible: boolean;
  slots: Map<number, { written?: DescriptorUse; read?: DescriptorUse }>;
}

/** A program may make objects for ever, so each table forgets its oldest. */
const MAX_OBJECTS = 64;
const MAX_STRETCHES = 256;

function remember<T>(table: Map<number, T>, id: number, value: T): T {
  table.set(id, value);
  if (table.size > MAX_OBJECTS) table.delete(table.keys().next().value!);
  return value;
}

function overwrite(stretches: Stretch[], written: Stretch): Stretch[] {
  const before = stretches.filter(({ from }) => from < written.from);
  const after = stretches.filter(({ to }) => to > written.to);
  const last = before.pop();
  if (last && !last.stale && last.frame === written.frame && last.to >= written.from) {
    before.push({ ...written, from: last.from });
  } else before.push(...(last ? [{ ...last, to: Math.min(last.to, written.from) }] : []), written);
  if (after.length > 0) after[0] = { ...after[0], from: Math.max(after[0].from, written.to) };

  const all = before.concat(after);
  // An allocator that is never reset: its oldest frames become one stretch, of frame 0.
  if (all.length > MAX_STRETCHES) all.splice(0, 2, { ...all[0], to: all[1].to, frame: 0 });
  return all;
}

/** Entries are replaced and never changed, except a heap's slots, so a copy is cheap. */
export class Ledger {
  allocators = new Map<number, AllocatorState>();
  heaps = new Map<number, HeapState>();
  resources = new Map<number, StateChange>();
  fences = new Map<number, { name: string; value: number }>();

  copy(): Ledger {
    const copy = new Ledger();
    copy.allocators = new Map(this.allocators);
    copy.heaps = new Map([...this.heaps].map(([id, heap]) => [id, { ...heap, slots: new Map(heap.slots) }]));
    copy.resources = new Map(this.resources);
    copy.fences = new Map(this.fences);
    return copy;
  }

  /** Takes in as much of an event as has happened by `time`. */
  apply(event: TimelineEvent, time: number): void {
    switch (event.kind) {
      case 'slots':
        return this.move(event, time);
      case 'reset':
        return this.change(event.allocator, event.name, ({ stretches }) => ({
          stretches: stretches.map((stretch) => ({ ...stretch, stale: true })),
          write: { slot: 0, frame: event.frame, actor: event.actor, time: event.time },
        }));
      case 'collision':
        return this.change(event.allocator, undefined, ({ collision }) => ({
          collision: collision?.expected.frame === event.expected.frame ? collision : event,
        }));
      case 'descriptor': {
        const { name, heapType: type, capacity, shaderVisible } = event;
        const { slots } =
          this.heaps.get(event.heap) ??
          remember(this.heaps, event.heap, { name, type, capacity, shaderVisible, slots: new Map() });
        slots.set(event.slot, {
          ...slots.get(event.slot),
          [event.access === 'write' ? 'written' : 'read']: event,
        });
        return;
      }
      case 'state':
        return void remember(this.resources, event.resource, event);
      case 'fence':
        return void remember(this.fences, event.fence, event);
    }
  }

  private move(run: SlotRun, time: number): void {
    const { from, frame, actor } = run;
    const slot =
      time >= run.end ? run.to : from + ((run.to - from) * (time - run.start)) / (run.end - run.start);
    const head = { slot, frame, actor, time: Math.min(time, run.end) };
    this.change(run.allocator, run.name, ({ stretches, collision }) => {
      if (run.access === 'read') {
        return { read: head, collision: collision?.expected.frame === frame ? collision : undefined };
      }
      const to = Math.floor(slot);
      return {
        write: head,
        stretches: to > from ? overwrite(stretches, { from, to, frame, stale: false }) : stretches,
      };
    });
  }

  private change(
    id: number,
    name: string | undefined,
    update: (state: AllocatorState) => Partial<AllocatorState>,
  ): void {
    const state = this.allocators.get(id) ?? { name: '', stretches: [] };
    remember(this.allocators, id, { ...state, name: name ?? state.name, ...update(state) });
  }
}
