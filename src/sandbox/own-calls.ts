// The calls that the sandbox answers itself: the book's globals, and what the runtime reports.
import { ApiError, type Operation } from '../d3d12/host';
import { pathsFor } from '../text/paths';
import { Atomic, ConditionVariable, Mutex, Primitive } from './primitives';
import type { Run } from './run';
import type { ProgramThread } from './thread';
import { ThreadHandle } from './threads';
import { isApiObject, type GuestCall } from './wire';

/** Virtual milliseconds. Nothing is free, so that every loop moves time on. */
export const SYNC_COST = 0.002;
/** Not the reader's, so that every machine gives the same result. */
const LOCALE = 'en-US';
const PRIMITIVES = { Mutex, ConditionVariable, Atomic };

export type Handler = (run: Run, thread: ProgramThread, call: GuestCall) => unknown;

function spend(activity: 'work' | 'wait'): Handler {
  return (run, thread, { args: [ms], method, line }) => {
    if (typeof ms !== 'number' || !(ms >= 0 && ms <= 1e6)) {
      throw new ApiError(`${method} needs a number of milliseconds, from 0 to 1,000,000.`);
    }
    const { id: actor, time: start, frame } = thread;
    thread.time += ms;
    if (activity === 'work') run.worked += ms;
    run.timeline?.({
      kind: 'span',
      activity,
      actor,
      start,
      end: thread.time,
      frame,
      line,
      label: `${method}(${Number(ms.toFixed(2))})`,
    });
  };
}

function lookUp<T>(table: Record<string, T>, name: unknown): T | undefined {
  return Object.hasOwn(table, String(name)) ? table[String(name)] : undefined;
}

function inLocale<T>(action: () => T): T {
  try {
    return action();
  } catch (error) {
    throw new ApiError((error as Error).message);
  }
}

const HANDLERS: Record<string, Handler> = {
  work: spend('work'),
  Sleep: spend('wait'),
  now: (_, thread) => thread.time,
  rings: (run) => run.rings,
  input(run, _, { args: [name, fallback] }) {
    const value = lookUp(run.inputs, name) ?? fallback;
    if (value === undefined)
      throw new ApiError(`There is no input "${name}". Give it a default: input("${name}", 1).`);
    return value;
  },
  asset(run, _, { args: [name] }) {
    const names = Object.keys(run.assets);
    const found = pathsFor(String(name), names);
    if (found.length === 1) return run.assets[found[0]];
    throw new ApiError(
      found.length > 1
        ? `The asset "${name}" could be ${found.join(' or ')}. Give its folder too.`
        : `There is no asset "${name}". This program has: ${names.join(', ') || 'none'}.`,
    );
  },
  spawn(run, thread, { args: [name] }) {
    const handle = run.keep(run.threads.spawn(String(name), thread));
    return { handle, id: handle.thread.id };
  },
  create(run, _, { args: [kind, value] }) {
    const primitive = new PRIMITIVES[kind as keyof typeof PRIMITIVES](run.cast.newObject());
    if (primitive instanceof Atomic) primitive.value = Number(value);
    return run.keep(primitive);
  },
  name(run, _, { args: [object, name] }) {
    if (!isApiObject(object)) return;
    // A thread is called after a variable only if that tells it from the others started by the same line.
    if (object instanceof ThreadHandle && String(name).endsWith(']')) object.thread.name = String(name);
    if (object instanceof Primitive) object.name ??= String(name);
    else run.model.suggestName(object, run.distinctName(String(name)));
  },
  backstage(run, _, { args: [object, name] }) {
    if (isApiObject(object)) run.model.putBackstage(object, String(name));
  },
  log: (run, _, { args: [text], line }) => run.recorder?.log(line, run.withNames(String(text))),
  output: (run, { frame }, { args: [name, json] }) =>
    run.recorder?.output(String(name), JSON.parse(String(json ?? null)), frame),
  fail: (run, thread, { args: [message], line }) =>
    run.raise({ rule: 'ASSERTION_FAILED', message: String(message) }, line, thread),
  formatNumber: (_, __, { args: [digits, locale, options] }) =>
    inLocale(() =>
      new Intl.NumberFormat((locale ?? LOCALE) as string, options as object).format(digits as never),
    ),
  compareTexts: (_, __, { args: [one, other, locale, options] }) =>
    inLocale(() => String(one).localeCompare(String(other), (locale ?? LOCALE) as string, options as object)),
  crash(run, thread, { args: [name, message, stack, reported, uncovered], line }) {
    run.crash(
      thread,
      line,
      {
        name: String(name),
        message: String(message),
        reported: reported === true,
        uncovered: uncovered === true,
      },
      String(stack),
    );
  },
};

export function callOwn(run: Run, call: GuestCall): unknown {
  return (call.type.handler ?? HANDLERS[call.method])(run, call.thread as ProgramThread, call);
}

function running(run: Run, thread: ProgramThread): Operation {
  const goesOn = thread.turns < run.frames;
  const parked = goesOn && run.still && thread.inputVersion === run.inputVersion;
  return {
    label: goesOn ? `starts frame ${thread.turns + 1}` : 'leaves its loop',
    touches: [],
    local: true,
    blocked: parked ? run.parking : undefined,
    run: () => {
      if (goesOn) run.beginFrame(thread);
      return goesOn;
    },
  };
}

function describe(run: Run, call: GuestCall): Operation {
  const { method, target, args } = call;
  const thread = call.thread as ProgramThread;
  if (call.type.handler) return call.type.handler(run, thread, call) as Operation;
  if (method === 'running') return running(run, thread);
  // A loop that sleeps is waiting for something, so others must get their turn.
  if (method === 'Sleep') return { label: 'sleeps', touches: [], poll: true, run: () => callOwn(run, call) };
  if (method === 'access') {
    const write = Number(args[0]) % 2 === 1;
    const { text } = run.realm.site(Math.floor(Number(args[0]) / 2));
    const touches = [{ object: run.sharedMemory, write }];
    return { label: `${write ? 'writes' : 'reads'} \`${text}\``, touches, run: () => undefined };
  }
  const primitive = method === 'end' ? run.threads.handleOf(thread) : (target ?? args[0]);
  if (!(primitive instanceof Primitive)) throw new ApiError(`${method} was called without its object.`);
  return primitive.describe(thread, method, args);
}

export function beginOwn(run: Run, call: GuestCall): () => Operation {
  // Wrong arguments throw now, into the program, and not later, into the scheduler.
  describe(run, call);
  call.thread.time += SYNC_COST;
  return () => describe(run, call);
}
