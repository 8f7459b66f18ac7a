// A pass over Clang's textual IR, in which ThreadSanitizer has already put its calls. It keeps the reader's site in a
// global, counts steps, and gives each thread its own variables. runtime/core has the functions that it calls.
import { Locations, type NumberOf } from './ir-locations';

const DECLARATIONS = `
@__site = external addrspace(1) global i32
@__tls_offset = external addrspace(1) global i32
declare i32 @__enter() nounwind
declare void @__returning(i32) nounwind
declare void @__stored(ptr, i32) nounwind
declare void @__step(i32) nounwind
declare void @__watch(ptr, i32) nounwind
declare i8 @__guard_done(ptr, i32) nounwind
declare i32 @__count_references(ptr, i32, i32) nounwind
declare i32 @__watched_memcmp(ptr, ptr, i32) nounwind
`;

/** In steps: a turn of a loop, and a run of instructions. */
const COST = { turn: 3, run: 12 };
const RUN_LENGTH = 40;
const SYMBOL = String.raw`@(?:[\w.$]+|"[^"]*")`;
const POINTER = String.raw`(?:%[\w.]+|${SYMBOL})`;
const CALL = /^ {2}(?:%\S+ = )?(?:\w+ )?(?:call|invoke) /;
const WHOLE_STORE = new RegExp(String.raw`^ {2}store i(8|32|64) \S+, ptr (${POINTER}),`);
const ADDRESS = /^ {2}(%\d+) = (?:alloca |getelementptr .*?, ptr (%\d+),)/;
const MAY_TRAP = /^ {2}(?:unreachable|%\S+ = [su](?:div|rem) )/;
const STRING_METHOD = new RegExp(
  String.raw`(@_ZNK?St3__212basic_string\w+)\(ptr (?![^,]*sret)[^,%@]*(${POINTER})[,)]`,
);
/** The standard counts these as reads, even of a string that is not const. */
const READS_STRING = /^@_ZNK|EE(2at|ix|4data|5begin|3end|5front|4back)/;

const setSite = (value: number): string => `  store i32 ${value}, ptr addrspace(1) @__site`;
const step = (cost: number): string => `  call void @__step(i32 ${cost})`;

function withOurHooks(body: string, countsReferences: boolean): string {
  return body
    .replace(
      /@__tsan_(?:unaligned_)?(read|write)(\d+)\((.*)\)/g,
      (_, verb, size, at) => `@__watch(${at}, i32 ${size * 2 + Number(verb === 'write')})`,
    )
    .replace(/@__tsan_vptr_read\((.*)\)/g, '@__watch($1, i32 8)')
    .replace(/^.*@__tsan_vptr_update\(.*\n/gm, '')
    .replace(/@__tsan_atomic8_load(?=\(ptr @"?_ZGV)/g, '@__guard_done')
    .replace(/@__tsan_atomic32_fetch_add/g, countsReferences ? '@__count_references' : '$&')
    .replaceAll('@memcmp(', '@__watched_memcmp(');
}

/** A call that may throw goes through JavaScript. The library's own noexcept functions need no such guard. */
function withoutTerminating(body: string): string {
  const pads = Array.from(
    body.matchAll(/^(\d+):.*\n.*landingpad.*catch ptr null.*\n.*\n.*@__clang_call_terminate/gm),
    ([, label]) => label,
  );
  if (pads.length === 0) return body;
  return body.replace(/\binvoke (.*) to label (%\d+) unwind label %(\d+).*/g, (whole, call, next, pad) =>
    pads.includes(pad) ? `call ${call}\n  br label ${next}` : whole,
  );
}

/** Each use of a thread-local variable becomes one of the running thread's copy. */
function withOwnCopies(lines: string[], uses: RegExp): string[] {
  const copies = new Map<string, string>();
  const moved = lines.map((line) =>
    line
      .replace(
        /call (?:align \d+ )?ptr @llvm\.threadlocal\.address\.p0\(ptr (?:align \d+ )?(.*)\)/,
        'getelementptr i8, ptr $1, i32 0',
      )
      .replace(uses, (use) => copies.get(use) ?? copies.set(use, `%copy.${copies.size}`).get(use)!),
  );
  const made = Array.from(
    copies,
    ([use, name]) => `  ${name} = getelementptr i8, ptr ${use}, i32 %copy.offset`,
  );
  return copies.size > 0
    ? ['  %copy.offset = load i32, ptr addrspace(1) @__tls_offset', ...made, ...moved]
    : moved;
}

/** The prebuilt library is not watched for races, so a call of a string's method stands for what it does. */
function stringHook(call: string, prebuilt: Set<string>): string[] {
  const [, method, text] = STRING_METHOD.exec(call) ?? [];
  return prebuilt.has(method)
    ? [`  call void @__watch(ptr ${text}, i32 ${READS_STRING.test(method) ? 24 : 25})`]
    : [];
}

function withSitesAndSteps(
  lines: string[],
  locations: Locations | undefined,
  prebuilt: Set<string>,
): string[] {
  const ahead = new Set(lines.flatMap((line) => /^(\d+):/.exec(line)?.[1] ?? []));
  const out: string[] = [];
  const locals = new Set<string>();
  let pending = locations ? ['  %site.saved = call i32 @__enter()'] : [];
  let known: number | undefined;
  for (const [index, line] of lines.entries()) {
    const [, label, sources] = /^(\d+):(?:\s+; preds = (.*))?/.exec(line) ?? [];
    if (label) {
      known = undefined;
      // Every cycle, `goto` included, enters some block from one that is not before it.
      if (sources?.split(', ').some((from) => ahead.has(from.slice(1)))) {
        known = lines
          .slice(index, index + 8)
          .reduce<number | undefined>((site, next) => site ?? locations?.siteOf(next), undefined);
        pending.push(...(known === undefined ? [] : [setSite(known)]), step(COST.turn));
      }
      ahead.delete(label);
    } else if (!/ = (phi|landingpad|alloca) /.test(line)) {
      out.push(...pending);
      pending = [];
      if (index % RUN_LENGTH === RUN_LENGTH - 1 && /^ {2}[%\w]/.test(line)) out.push(step(COST.run));
      const call = CALL.test(line);
      const [, bits, stored] = WHOLE_STORE.exec(line) ?? [];
      const site = call || stored || MAY_TRAP.test(line) ? locations?.siteOf(line) : undefined;
      if (site !== undefined && site !== known) out.push(setSite((known = site)));
      if (call) out.push(...stringHook(line, prebuilt));
      if (locations && line.startsWith('  ret ')) out.push('  call void @__returning(i32 %site.saved)');
      if (stored && site !== undefined)
        out.push(
          `  call void @__stored(ptr ${stored}, i32 ${Number(bits) / 4 + Number(locals.has(stored))})`,
        );
    }
    const [, made, base] = ADDRESS.exec(line) ?? [];
    if (made && (!base || locals.has(base))) locals.add(made);
    out.push(line);
  }
  return out;
}

export function hasAssembly(ir: string): boolean {
  return /^module asm |^ {2}(?:%\S+ = )?(?:\w+ )?(?:call|invoke|callbr) [^@"\n]* asm /m.test(ir);
}

export function instrument(ir: string, numberOf: NumberOf): string {
  const locations = new Locations(ir, numberOf);
  const declared = ir.matchAll(/^declare .*?(@_ZNK?St3__212basic_string\w+)\(/gm);
  const prebuilt = new Set(Array.from(declared, ([, name]) => name));
  // The C library has one errno, which the runtime swaps with the thread.
  const locals = Array.from(
    ir.matchAll(new RegExp(String.raw`^(?!@errno )(${SYMBOL}) = [\w ]*thread_local`, 'gm')),
    ([, name]) => name.replace(/[.$?]/g, '\\$&'),
  );
  const local = String.raw`(?:${locals.join('|') || '(?!)'})(?![\w.$])`;
  const uses = new RegExp(String.raw`getelementptr [\w ]*\([^()]*${local}[^()]*\)|${local}`, 'g');

  function rewrite(_: string, head: string, text: string): string {
    const isReaders = locations.isReaders(head);
    const body = withOurHooks(
      `${text}\n`.replace(/\n {4,}(?=to label|cleanup|catch|filter)/g, ' '),
      head.includes('atomic_refcount'),
    );
    const lines = (isReaders ? body : withoutTerminating(body)).split('\n');
    const counted = withSitesAndSteps(lines, isReaders ? locations : undefined, prebuilt);
    // A long list that owns its next node is destroyed by recursion, through destructors that the compiler wrote.
    if (!isReaders && locations.isImplicit(head)) counted.unshift('  %site.unused = call i32 @__enter()');
    const hasLocals = locals.length > 0 || body.includes('threadlocal');
    return `${head}\n${(hasLocals ? withOwnCopies(counted, uses) : counted).join('\n')}}`;
  }

  return ir
    .replace(/^(define .*\{)\n([^]*?)\n\}$/gm, rewrite)
    .replace(
      /^(@\S+ = [\w ]*?)thread_local (.*?)((?:, comdat(?:\(.*\))?)?, align \d+.*)$/gm,
      (_, head, value, tail) =>
        head.includes('external') ? head + value + tail : `${head}${value}, section "thread_locals"${tail}`,
    )
    .replace(/,? !(dbg|llvm\.loop|tbaa|heapallocsite) !\d+/g, '')
    .replace(/^(!\d+ = )(distinct )?!DI.*$/gm, '$1!{}')
    .replace(/^!llvm\.dbg\.cu.*$/m, '')
    .replace(/@_Z5wmainv\b/g, '@__main_void')
    .replace(/@_Z\d(w?WinMain|wmain)\w+/g, '@$1')
    .replaceAll('"target-features"="+atomics,', '"target-features"="')
    .concat(DECLARATIONS);
}
