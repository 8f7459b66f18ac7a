// Binaryen's Asyncify rewrites a module so that a thread can be suspended, and a copy of its memory resumed.

export type LoadBinaryen = () => Promise<typeof import('binaryen')>;

/** The imports at which a thread always may stop, and those that stop it at an access to memory. */
const BLOCKING = 'running exit sleep join end atomic lock fallAsleep wake notify';
const AT_ACCESSES = 'fetch pause';
const ELSEWHERE = [
  'env.invoke_*',
  'wasi_snapshot_preview1.proc_exit',
  ...['SetEvent', 'ResetEvent', 'WaitFor*', '*.Present*'].map((name) => `api.${name}`),
];

/** They call through pointers, but never the reader's code. Leaving them alone saves a third of the time. */
const NEVER_SUSPENDED = [
  ...'printf_core wprintf_core vfprintf vfscanf __fwritex __stdio_exit __floatscan __intscan __dynamic_cast'.split(
    ' ',
  ),
  ...'__cxxabiv1:: std::__2::codecvt std::__2::money std::__2::__money std::__2::time_'
    .split(' ')
    .map((start) => `${start}*`),
];

export async function madeSuspendable(
  load: LoadBinaryen,
  wasm: Uint8Array,
  pausesAtAccesses: boolean,
): Promise<Uint8Array<ArrayBuffer>> {
  const { default: binaryen } = await load();
  const module = binaryen.readBinary(wasm);
  try {
    const names = `${BLOCKING}${pausesAtAccesses ? ` ${AT_ACCESSES}` : ''}`.split(' ');
    binaryen.setOptimizeLevel(0);
    binaryen.setShrinkLevel(0);
    binaryen.setPassArgument(
      'asyncify-imports',
      [...names.map((name) => `host.${name}`), ...ELSEWHERE].join(),
    );
    // Binaryen prints a warning for a name that the module lacks.
    const text = new TextDecoder('latin1').decode(wasm);
    const present = NEVER_SUSPENDED.filter((name) =>
      new RegExp(`[^\\w:<( ]${name.replace('*', '')}`).test(text),
    );
    binaryen.setPassArgument('asyncify-removelist', present.join() || null);
    module.runPasses(['asyncify']);
    return module.emitBinary() as Uint8Array<ArrayBuffer>;
  } finally {
    module.dispose();
  }
}
