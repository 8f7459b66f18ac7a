import type { QuickJSContext, QuickJSHandle, QuickJSWASMModule } from 'quickjs-emscripten-core';
import { transform as stripTypes } from 'sucrase';
import { CONSTANTS } from '../d3d12/constants';
import { CALL_NUMBERS } from './call-table';
import { discardEngine } from './engine';
import { linkLibraries } from './libraries';
import { heart } from './pulse';
import { isStackOverflow } from './stack-overflow';
import type { Transformed } from './transform';
import { TAGS, type Reply } from './wire';

/** QuickJS polls its interrupt handler once in 10,000 jumps and calls. */
const MAX_POLLS_BETWEEN_CALLS = 600;
const MAX_BUFFERED_CALLS = 100_000;
const POLLS_PER_FLUSH = 0.04;
const STACK_BYTES = 256 * 1024;

const GUEST_FILES = import.meta.glob<string>('./guest/*.ts', {
  eager: true,
  query: '?raw',
  import: 'default',
});
const GUEST_ORDER = [
  'outbox',
  'printing',
  'races',
  'calling',
  'host-calls',
  'built-ins',
  'threads',
  'globals',
];
let guestCode: string | undefined;

/** The program was stopped from outside, or failed where it could not report it. */
export class GuestFailure extends Error {
  constructor(
    message: string,
    readonly guestStack = '',
  ) {
    super(message);
  }
}

/** One program inside QuickJS. It is compiled once, and can be run from the start many times. */
export class Realm {
  /** Interrupt polls so far: a count of work that is the same on every machine. */
  polls = 0;
  /** The field names that have crossed, by number. They serve every run. */
  readonly keys: string[] = [];
  /** Answers calls that cannot wait for the thread to be suspended. */
  onFlush: (outbox: Float64Array) => Reply = () => undefined;

  private readonly context: QuickJSContext;
  private readonly handles: QuickJSHandle[] = [];
  private readonly exported: Record<string, QuickJSHandle> = {};
  private modules: QuickJSHandle[] = [];
  private deadline = Infinity;
  private hostError: unknown;
  private damaged = false;

  constructor(
    engine: QuickJSWASMModule,
    readonly program: Transformed,
  ) {
    this.context = engine.newContext();
    this.context.runtime.setMaxStackSize(STACK_BYTES);
    this.context.runtime.setInterruptHandler(() => ++this.polls > this.deadline);
  }

  begin(device: Reply): void {
    if (this.modules.length === 0) this.load();
    this.call('begin', this.modules, [device, this.keys.length]).dispose();
  }

  resume(actor: number, reply: Reply): Float64Array {
    return this.call('resume', [], [actor, reply]).consume((outbox) => this.readOutbox(outbox));
  }

  variablesOf(actor: number): Record<string, string> {
    return JSON.parse(
      this.call('variablesOf', [], [actor]).consume(this.context.getString.bind(this.context)),
    );
  }

  /** Makes the next program get a fresh engine. */
  markDamaged(): void {
    this.damaged = true;
    discardEngine();
  }

  dispose(): void {
    if (this.damaged || !this.context.alive) return;
    for (const handle of this.handles) handle.dispose();
    this.context.dispose();
  }

  private keep(handle: QuickJSHandle): QuickJSHandle {
    this.handles.push(handle);
    return handle;
  }

  private unwrap(result: { value?: QuickJSHandle; error?: QuickJSHandle }): QuickJSHandle {
    this.deadline = Infinity;
    if (result.value) return result.value;
    const { message = 'out of memory', stack } =
      result.error!.consume((error) => this.context.dump(error)) ?? {};
    throw this.hostError ?? new GuestFailure(String(message), stack);
  }

  private evaluate(code: string, file: string): QuickJSHandle {
    return this.keep(this.unwrap(this.context.evalCode(code, file, { strict: true })));
  }

  private load(): void {
    const { context, program } = this;
    const library = linkLibraries(program.globals);
    const used = [...program.globals, ...library.globals].filter((name) => Object.hasOwn(CONSTANTS, name));
    const constants = Object.fromEntries(used.map((name) => [name, CONSTANTS[name]]));
    const setup = JSON.stringify({
      tags: TAGS,
      calls: CALL_NUMBERS,
      constants,
      maxBufferedCalls: MAX_BUFFERED_CALLS,
    });
    const sources = GUEST_ORDER.map((name) => GUEST_FILES[`./guest/${name}.ts`]).join('\n');
    guestCode ??= stripTypes(sources, { transforms: ['typescript'], disableESTransforms: true }).code;

    const boot = this.evaluate(
      `(host) => { const setup = ${setup};\n${guestCode}\nreturn exported; }`,
      'runtime',
    );
    const exported = this.keep(this.unwrap(context.callFunction(boot, context.undefined, this.createHost())));
    for (const name of ['begin', 'resume', 'variablesOf', 'runtimeNames']) {
      this.exported[name] = this.keep(context.getProp(exported, name));
    }
    const names = context.getString(this.keep(this.call('runtimeNames', [], [])));
    const provided = library.provides.join();
    // The program starts on line 1 of its script, so that stack traces give the reader's own lines.
    this.modules = [
      this.evaluate(
        `({ ${names}, device, isWatched }) => { let __held; ${library.code}\nreturn { ${provided} }; }`,
        'library',
      ),
      this.evaluate(
        `({ ${names}, device, ${provided} }) => { let __held; return (function* () { ${program.code}\n})(); }`,
        'program',
      ),
    ];
  }

  private createHost(): QuickJSHandle {
    const { context } = this;
    const host = this.keep(context.newObject());
    const stop = (): void => void (this.deadline = 0);
    const flush = (outbox: QuickJSHandle): QuickJSHandle => {
      this.polls += POLLS_PER_FLUSH;
      heart.enterModel();
      try {
        return this.toGuest(this.onFlush(this.readOutbox(outbox)));
      } catch (error) {
        // A fault of the host must not become an error that the program can catch.
        this.hostError ??= error;
        stop();
        return context.undefined;
      } finally {
        heart.leaveModel();
      }
    };
    context.setProp(host, 'flush', this.keep(context.newFunction('flush', flush)));
    context.setProp(host, 'tooManyCalls', this.keep(context.newFunction('tooManyCalls', stop)));
    return host;
  }

  private readOutbox(outbox: QuickJSHandle): Float64Array {
    return this.context.getArrayBuffer(outbox).consume(({ value }) => new Float64Array(value.slice().buffer));
  }

  private toGuest(value: Reply | ArrayBuffer): QuickJSHandle {
    const { context } = this;
    if (value === undefined) return context.undefined;
    if (typeof value === 'number') return context.newNumber(value);
    if (typeof value === 'string') return context.newString(value);
    if (!Array.isArray(value)) return context.newArrayBuffer(value);
    const list = context.newArray();
    value.forEach((item, index) =>
      this.toGuest(item).consume((handle) => context.setProp(list, index, handle)),
    );
    return list;
  }

  private call(name: string, kept: QuickJSHandle[], values: Reply[]): QuickJSHandle {
    const { context } = this;
    const args = values.map((value) => this.toGuest(value));
    this.deadline = this.polls + MAX_POLLS_BETWEEN_CALLS;
    let result;
    heart.beginStretch();
    try {
      result = context.callFunction(this.exported[name], context.undefined, [...kept, ...args]);
    } catch (error) {
      this.markDamaged();
      throw isStackOverflow(error) ? new GuestFailure('stack overflow') : error;
    }
    heart.enterModel();
    for (const arg of args) arg.dispose();
    if (this.hostError) {
      this.markDamaged();
      throw this.hostError;
    }
    return this.unwrap(result);
  }
}
