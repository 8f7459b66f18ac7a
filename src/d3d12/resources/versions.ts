// WebGPU makes every write visible at once. To serve a stale read, the back end must be told to keep what was there.
import type { Resource, Subresource } from './resource';

/** A copy must be made before the write, so copies are kept early in a run, and later only where one was needed. */
const WARM_UP = { presents: 2, writes: 16 };

export class Versions {
  private writes = 0;
  private unflushed = 0;
  private needed = false;
  /** The trace's number for the contents from before the unflushed writes. */
  private previous?: number;

  constructor(private readonly resource: Resource) {}

  /** Call it before the write goes into the trace. */
  write(subresource: Subresource, state: number): void {
    if (subresource.unflushed === undefined && this.unflushed++ === 0) this.keep();
    subresource.unflushed = state;
  }

  flush(subresource: Subresource): void {
    if (subresource.unflushed === undefined) return;
    subresource.unflushed = undefined;
    if (--this.unflushed === 0) this.forget();
  }

  /** The trace's number for what a read sees that has missed the latest writes. */
  stale(): number {
    const { resource } = this;
    const { cast, trace } = resource.runtime.host;
    this.needed = true;
    if (trace && this.writes === 1 && this.previous === undefined)
      trace(resource.creation((this.previous = cast.newObject())));
    return this.previous ?? resource.handle;
  }

  forget(): void {
    if (this.previous !== undefined) this.resource.runtime.host.trace?.({ op: 'destroy', id: this.previous });
    this.previous = undefined;
  }

  private keep(): void {
    const { runtime, handle, heap, desc } = this.resource;
    const { cast, trace } = runtime.host;
    // Before the first write there was nothing, and `stale` can make that at any time.
    if (++this.writes === 1 || !trace || heap === 'READBACK' || desc.SampleDesc.Count !== 1) return;
    if (this.needed || (runtime.statistics.presents < WARM_UP.presents && this.writes <= WARM_UP.writes))
      trace({ op: 'clone', id: (this.previous = cast.newObject()), from: handle });
  }
}
