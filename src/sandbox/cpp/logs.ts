// Empties the two logs that src/cpp/runtime/core/accesses.cpp keeps: of mapped memory, and of what threads may share.
import { MEMORY, REUSED } from '../mailbox';
import { NUMBERS } from './calls';
import { Words } from './outbox';
import type { Process } from './process';
import type { Mapped } from './state';

const ENTRY = 16;
const FIELDS = {
  mappedCount: 0,
  sharedCount: 4,
  epoch: 8,
  freshFrom: 12,
  freshTo: 16,
  mapped: 20,
  shared: 20 + 1024 * ENTRY,
};
enum Kind {
  read,
  write,
  forget,
}
/** In words. More are handed over in the middle of a turn. */
const MOST_HELD = 2 ** 20;
const UNNAMED_READBACK =
  'To read a readback buffer here, a program must name D3D12_HEAP_TYPE_READBACK in its text.';
const EMPTY = new Uint8Array();

export class Logs {
  private readonly accesses = new Words();
  /** The readback buffers whose bytes have been fetched in this turn. */
  private readonly fetched = new Set<number>();
  private address?: number;

  constructor(private readonly process: Process) {}

  private get start(): number {
    return (this.address ??= this.process.exports.logs());
  }

  /** The mapping that starts at or before this address. */
  mappedAt(at: number): Mapped {
    return this.process.state.mapped.reduce((best, each) =>
      each.from <= at && (each.from > best.from || best.from > at) ? each : best,
    );
  }

  /** Tells the model what the program has done to mapped memory since its last call. */
  sendMapped(): void {
    const { process } = this;
    this.each(FIELDS.mappedCount, FIELDS.mapped, (from, to, site, kind) => {
      const { from: start, mapping } = this.mappedAt(from);
      const { write, noteRead } = NUMBERS.MappedMemory;
      if (kind === Kind.read) process.outbox.call(noteRead, site, mapping, [from - start, to - from]);
      else process.outbox.call(write, site, mapping, [from - start, process.memory.bytes.subarray(from, to)]);
    });
  }

  /** For when a log is full. */
  drain(): void {
    const { process } = this;
    this.sendMapped();
    this.gather();
    if (this.accesses.length + process.outbox.length > MOST_HELD) process.ask(NUMBERS.internal.now, 0, []);
  }

  takeAccesses(): Float64Array {
    this.gather();
    return this.accesses.take();
  }

  /** Brings a readback buffer's bytes into the program's memory. The thread may be suspended for it. */
  fetch(at: number): void {
    const { process } = this;
    const { from, size, mapping } = this.mappedAt(at);
    if (!process.canPause) process.stop('NOT_COVERED', UNNAMED_READBACK);
    if (!this.fetched.has(from)) {
      const answer = process.wait(() => process.send(NUMBERS.MappedMemory.fetch, mapping, []));
      if (!answer) return;
      process.memory.bytes.set((process.valueOf(answer) as Uint8Array | undefined) ?? EMPTY, from);
      this.fetched.add(from);
    }
    this.setFresh(from, from + size);
  }

  /** The GPU may move before the next turn. */
  forgetFetched(): void {
    this.fetched.clear();
    this.setFresh(0, 0);
  }

  private setFresh(from: number, to: number): void {
    this.process.memory.setWord(this.start + FIELDS.freshFrom, from);
    this.process.memory.setWord(this.start + FIELDS.freshTo, to);
  }

  private gather(): void {
    const { accesses, start } = this;
    const { memory } = this.process;
    this.each(FIELDS.sharedCount, FIELDS.shared, (from, to, site, kind) => {
      accesses.push(2 * site + Number(kind !== Kind.read));
      accesses.push(kind === Kind.forget ? REUSED : MEMORY);
      accesses.push(from);
      accesses.push(to);
    });
    memory.setWord(start + FIELDS.epoch, memory.word(start + FIELDS.epoch) + 1);
  }

  private each(
    countField: number,
    field: number,
    use: (from: number, to: number, site: number, kind: Kind) => void,
  ): void {
    const { memory } = this.process;
    const first = this.start + field;
    const end = first + ENTRY * memory.word(this.start + countField);
    memory.setWord(this.start + countField, 0);
    for (let at = first; at < end; at += ENTRY)
      use(memory.word(at), memory.word(at + 4), memory.word(at + 8), memory.word(at + 12));
  }
}
