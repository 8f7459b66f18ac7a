// The program's threads, each a suspended generator that the host resumes.

type Variables = Record<string, () => unknown>;

interface GuestThread {
  run: ReturnType<Twin>;
  line: number;
  started?: boolean;
  variables?: Variables;
}

/** By actor. */
let threads: GuestThread[] = [];

function Thread(body: unknown, ...args: unknown[]): Handle {
  if (typeof body !== 'function')
    throw new TypeError('new Thread needs a function to run, then its arguments.');
  const { handle, id } = internal.spawn(((body as Callable).__twin ?? body).name) as {
    handle: Handle;
    id: number;
  };
  threads[id] = { run: invoke(body, undefined, args), line };
  return handle;
}

function Mutex(): unknown {
  return internal.create('Mutex');
}

function ConditionVariable(): unknown {
  return internal.create('ConditionVariable');
}

function Atomic(value = 0): unknown {
  return internal.create('Atomic', value);
}

function* waitOnCondition(
  this: Handle,
  mutex: Handle & { lock: Callable },
  ready?: unknown,
): ReturnType<Twin> {
  const at = line;
  while (ready === undefined || !(yield* invoke(ready, undefined, []))) {
    line = at;
    yield* invoke(internal.sleep, undefined, [this, mutex]);
    yield* invoke(internal.wake, undefined, [this]);
    yield* invoke(mutex.lock, mutex, []);
    if (ready === undefined) return;
  }
}

function __seen(at: number, variables: Variables): number {
  threads[actor].variables = variables;
  return at;
}

function variablesOf(id: number): string {
  const shown: Record<string, string> = {};
  for (const [name, read] of Object.entries(threads[id]?.variables ?? {})) {
    try {
      if (typeof read() !== 'function') shown[name] = printed(read());
    } catch {
      // Not initialised yet.
    }
  }
  return JSON.stringify(shown);
}

/** Runs a thread up to its next scheduled call, which is the last in the outbox. */
function resume(id: number, reply: Reply): ArrayBuffer {
  const thread = threads[id];
  actor = id;
  line = thread.line;
  // A new thread has no call to answer, but it needs the clock that comes with a reply.
  if (!thread.started) receive(reply);
  thread.started = true;
  try {
    if (thread.run.next(reply).done) send(setup.calls.internal.end[0], undefined, []);
  } catch (error) {
    const { name, message, stack, reported } =
      error instanceof Error
        ? (error as Error & { reported?: boolean })
        : { name: 'Error', message: `The program threw ${printed(error)}.`, stack: '', reported: false };
    // QuickJS throws null when it has no memory left even for an error.
    internal.crash(String(name), error === null ? 'out of memory' : String(message), String(stack), reported);
  }
  thread.line = line;
  return takeOutbox();
}
