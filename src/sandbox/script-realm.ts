import { loadAnswers, type Answer } from '../d3d12/calls';
import { CONSTANTS } from '../d3d12/core-constants';
import { loadSignatureParser, mayHaveSignatureText } from '../d3d12/pipeline/signature-text';
import type { Finding } from '../findings/finding';
import { CALL_NUMBERS, CALL_TYPES } from './call-table';
import type { Compiled } from './compile-program';
import { Engine, GuestFailure, type Image, type Value } from './engine/engine';
import { Command, Service, Slot, type Setup } from './mailbox';
import { Allowance } from './allowance';
import type { Delivery, OnFlush, Realm } from './realm';
import type { RewriteOptions, Site } from './transform/rewriter';
import type { EncodedReply } from './wire';

/** Where in the engine's words each of the shared buffers lies, by the service that makes it. */
type Places = Record<number, number>;

/** A realm between two calls. */
interface Snapshot {
  image: Image;
  places: Places;
}

/** An engine in which the runtime has started. */
interface Booted extends Snapshot {
  entry: Value;
  /** The parameters through which rewritten code is given the runtime's functions. */
  runtime: string;
}

const booted = new Map<boolean, Promise<Booted>>();

function share(engine: Engine, places: Places, service: Service, words: number): Value {
  const { value, word } = engine.newBuffer(new Uint8Array(8 * words));
  places[service] = word;
  return value;
}

async function boot(threaded: boolean): Promise<Booted> {
  const [engine, { default: runtimeScript }] = await Promise.all([
    Engine.open(),
    threaded ? import('./guest/threaded.ts?script') : import('./guest/plain.ts?script'),
  ]);
  const places: Places = {};
  const setup: Setup = { calls: CALL_NUMBERS, constants: CONSTANTS };
  engine.host = (service, words) => share(engine, places, service, words);
  const start = engine.evaluate(
    `(setup, ...services) => { const given = { setup: JSON.parse(setup), services }; ${runtimeScript}\nreturn exported; }`,
    'runtime',
  );
  const services = Array.from({ length: Service.count }, (_, service) => engine.newService(service));
  const exported = engine.apply(start, [engine.newString(JSON.stringify(setup)), ...services]);
  const entry = engine.property(exported, 'entry');
  const runtime = engine.text(engine.property(exported, 'parameters'));
  const image = engine.image();
  engine.close();
  return { image, entry, runtime, places };
}

/** A runtime that could not be fetched is asked for again. */
function bootedOnce(threaded: boolean): Promise<Booted> {
  const ready = booted.get(threaded) ?? boot(threaded);
  booted.set(threaded, ready);
  ready.catch(() => booted.delete(threaded));
  return ready;
}

/** A TypeScript program, inside QuickJS. */
export class ScriptRealm implements Realm<Snapshot> {
  readonly types = CALL_TYPES;
  readonly keys = [];
  readonly snapshotRoom = 12 * 2 ** 20;
  readonly constants: Realm['constants'];
  readonly misfit?: Finding;
  readonly allowance: Allowance;

  private places: Places;
  /** With the program compiled, and nothing of it run. */
  private loaded?: Snapshot;
  private onFlush!: OnFlush;
  private attachments: EncodedReply['attachments'];
  private disposed = false;

  private constructor(
    private readonly engine: Engine,
    private readonly booted: Booted,
    private readonly program: Compiled,
    readonly answers: (Answer | undefined)[],
  ) {
    this.places = { ...booted.places };
    this.constants = program.library.constants;
    this.misfit = program.misfit;
    this.allowance = new Allowance(engine, program.threaded);
    engine.host = (service, argument) => this.serve(service, argument);
  }

  /** A realm for the program, or the finding that says why it cannot run. */
  static async open(source: string, options: RewriteOptions = {}): Promise<ScriptRealm | Finding> {
    const compiled = await (await import('./compile-program')).compileWithAnyName(source, options);
    return 'code' in compiled ? ScriptRealm.of(compiled) : compiled;
  }

  /** With `files`, it is for those shaders alone, and less may be fetched. */
  static async of(program: Compiled, files?: Record<string, string>): Promise<ScriptRealm> {
    const code = program.code + program.library.code;
    const [ready, answers] = await Promise.all([
      bootedOnce(program.threaded),
      loadAnswers(code),
      (!files || mayHaveSignatureText(code, files)) && loadSignatureParser(),
    ]);
    const numbered = CALL_TYPES.map(({ kind, method }): Answer | undefined => answers[kind]?.[method]);
    return new ScriptRealm(await Engine.open(ready.image), ready, program, numbered);
  }

  get spent(): boolean {
    return this.engine.broken;
  }

  /** The line of the last call that the running thread made, or of the last loop that it entered. */
  get line(): number {
    return this.program.sites[this.read(Slot.site)].line;
  }

  get realm(): this {
    return this;
  }

  get snapshotBytes(): number {
    return this.engine.imageBytes;
  }

  site(number: number): Site {
    return this.program.sites[number];
  }

  locate<F>(finding: F): F {
    return finding;
  }

  enter(thread: number, reply: EncodedReply, onFlush: OnFlush): Delivery {
    if (thread === Command.begin) this.restore((this.loaded ??= this.load()));
    this.onFlush = onFlush;
    this.post(reply);
    this.engine.words[this.places[Service.mailbox] + Slot.thread] = thread;
    this.allowance.beginStretch();
    this.engine.call(this.booted.entry);
    return this.delivery();
  }

  snapshot(spare?: Snapshot): Snapshot {
    return { image: this.engine.image(spare?.image), places: { ...this.places } };
  }

  restore({ image, places }: Snapshot): void {
    this.engine.restore(image);
    this.places = { ...places };
  }

  dispose(): void {
    if (!this.disposed) this.engine.close();
    this.disposed = true;
  }

  private load(): Snapshot {
    const { engine, program } = this;
    const { library } = program;
    const provided = `{ ${library.provides.join()} }`;
    const { entry, runtime } = this.booted;
    // Only code that is not strict can put getters among the variables of a program.
    const scope = library.provides.includes('__refused') ? 'with (__refused)' : '';
    this.allowance.beginStretch();
    // The program starts on line 1 of its script, so that stack traces give the reader's own lines.
    engine.apply(entry, [
      engine.evaluate(
        `(${runtime}) => (device, { ringsWanted, privately, backstage }) => { ${library.code}\nreturn ${provided}; }`,
        'library',
      ),
      engine.evaluate(
        `(${runtime}) => (device, ${provided}) => { ${scope} return (function* () { 'use strict'; ${program.code}\n})() }`,
        'program',
        { strict: false },
      ),
    ]);
    return this.snapshot();
  }

  private read(slot: Slot): number {
    return this.engine.words[this.places[Service.mailbox] + slot];
  }

  private shared(buffer: Service, length: Slot): Float64Array {
    const start = this.places[buffer];
    return this.engine.words.subarray(start, start + this.read(length));
  }

  private delivery(): Delivery {
    return {
      outbox: this.shared(Service.outbox, Slot.sent),
      accesses: this.shared(Service.accessLog, Slot.accessed),
    };
  }

  private post({ reply, value, kind, concurrent, attachments }: EncodedReply): void {
    const { words } = this.engine;
    const mailbox = this.places[Service.mailbox];
    words[mailbox + Slot.reply] = reply;
    words[mailbox + Slot.value] = value;
    words[mailbox + Slot.kind] = kind;
    words[mailbox + Slot.concurrent] = Number(concurrent);
    this.attachments = attachments;
  }

  private serve(service: Service, argument: number): Value | undefined {
    switch (service) {
      case Service.flush:
        this.allowance.spendOnFlush();
        return void this.post(this.onFlush(this.delivery()));
      case Service.attachment: {
        const attachment = this.attachments![argument];
        return typeof attachment === 'string'
          ? this.engine.newString(attachment)
          : this.engine.newBuffer(attachment).value;
      }
      case Service.tooManyCalls:
        throw new GuestFailure('interrupted');
      default:
        return share(this.engine, this.places, service, argument);
    }
  }
}
