// The hooks that src/cpp/instrument.ts puts before each loop, load and store.
#include "core.h"
#include <cerrno>
#include <ostream>

using namespace fenceline;

extern "C" {
unsigned GLOBAL __site;
int GLOBAL __steps;
unsigned GLOBAL __watching;
uintptr_t GLOBAL __stack_limit;
uintptr_t GLOBAL __tls_offset;
}

// Null in a program that has no use for them.
#define STREAM(name, symbol) extern __attribute__((weak)) const char name[] asm("_ZNSt3__2" symbol "E");
STREAM(cout, "4cout") STREAM(cerr, "4cerr") STREAM(clog, "4clog")
STREAM(wcout, "5wcout") STREAM(wcerr, "5wcerr") STREAM(wclog, "5wclog")

// Returns only if it has granted more.
FENCELINE_IMPORT(outOfSteps) void host_out_of_steps(bool isStack) noexcept;
FENCELINE_IMPORT(drain) void host_drain() noexcept;
// Brings the readback buffer at `at` up to date, and sets `logs.fresh` to its bounds.
FENCELINE_IMPORT(fetch) void host_fetch(uintptr_t at) noexcept;
// Lets another thread go first, if this line's accesses are choice points.
FENCELINE_IMPORT(pause) void host_pause(bool writes) noexcept;

namespace {

enum Kind : unsigned { READ, WRITE, FORGET };

struct Entry {
    uintptr_t from, to;
    unsigned site;
    Kind kind;
};

constexpr unsigned ENTRIES = 1024, REMEMBERED = 512, SEARCHED = 4, FEW = 32, PAUSING = 2;

// The sandbox reads and empties these.
struct Logs {
    unsigned mappedCount, sharedCount, epoch;
    uintptr_t freshFrom, freshTo;
    Entry mapped[ENTRIES], shared[ENTRIES];
} logs;

struct Seen {
    uintptr_t at;
    unsigned stamp;
} seen[REMEMBERED];
unsigned short latestAtSite[REMEMBERED];

bool extend(Entry& entry, uintptr_t from, uintptr_t to, Kind kind)
{
    if (entry.kind != kind || from > entry.to || to < entry.from) return false;
    if (from < entry.from) entry.from = from;
    if (to > entry.to) entry.to = to;
    return true;
}

void noteMapped(uintptr_t from, uintptr_t to, Kind kind)
{
    unsigned& count = logs.mappedCount;
    const bool fits = tagOf(from) == tagOf(to - 1) && tagOf(from) != PAST_MAPPED;
    // Past the first few, neighbours are joined whatever their lines, or a loop would send each field alone.
    for (unsigned back = 1; fits && back <= SEARCHED && back <= count; back++) {
        Entry& entry = logs.mapped[count - back];
        if ((count > FEW || entry.site >> 8 == __site >> 8) && extend(entry, from, to, kind)) return;
    }
    if (count == ENTRIES) host_drain();
    logs.mapped[count++] = {from, to, __site, kind};
}

void append(uintptr_t from, uintptr_t to, Kind kind)
{
    if (logs.sharedCount == ENTRIES) host_drain();
    logs.shared[logs.sharedCount++] = {from, to, __site, kind};
}

// The standard lets threads share its streams, and each has its own errno.
bool isEveryThreads(uintptr_t at)
{
    for (const char* stream : {cout, cerr, clog, wcout, wcerr, wclog})
        if (stream && at - (uintptr_t)stream < sizeof(std::wostream)) return true;
    return at == (uintptr_t)&errno;
}

void noteShared(uintptr_t from, uintptr_t to, Kind kind)
{
    if ((from >= (uintptr_t)current->stack && from < current->sharedFrom) || isEveryThreads(from)) return;
    __steps -= 8;
    if (__watching == PAUSING) host_pause(kind == WRITE);
    if (to - from <= 8) {
        Seen& slot = seen[(from / 4 * 2 + kind) % REMEMBERED];
        unsigned stamp = logs.epoch << 4 | (to - from);
        if (slot.at == from && slot.stamp == stamp) return;
        slot = {from, stamp};
    }
    unsigned short& latest = latestAtSite[(__site * 2654435761u >> 16) % REMEMBERED];
    if (latest < logs.sharedCount && logs.shared[latest].site == __site && extend(logs.shared[latest], from, to, kind)) return;
    __steps -= 200;
    append(from, to, kind);
    latest = logs.sharedCount - 1;
}

bool isUnfetched(uintptr_t at, Kind kind)
{
    return tagOf(at) == READBACK && kind == READ && (at < logs.freshFrom || at >= logs.freshTo);
}

// True for ordinary memory.
bool check(uintptr_t from, size_t size, Kind kind)
{
    uintptr_t to = from + size;
    if (from >= MEMORY_END || size > MEMORY_END - from) host_fault(from, BETWEEN, kind);
    int tag = tagOf(from);
    if (tag == READBACK || tag == PAST_MAPPED || (tag == UPLOAD && kind == WRITE)) noteMapped(from, to, kind);
    if (tag >= UPLOAD) return false;
    for (uintptr_t at = from & -GRANULE; at < to; at += GRANULE)
        if (tagOf(at)) host_fault(from, tagOf(at), kind);
    return true;
}

__attribute__((noinline)) void note(uintptr_t from, size_t size, Kind kind)
{
    if (isUnfetched(from, kind)) host_fetch(from);
    if (check(from, size, kind) && __watching) noteShared(from, from + size, kind);
}

// The libraries cannot be suspended here, and their own locks do nothing, so they are not watched for races.
void noteLibrarys(uintptr_t from, size_t size, Kind kind)
{
    __steps -= size / 16;
    if (size && isUnfetched(from, kind))
        fenceline_stop("NOT_COVERED", "The standard library reads a readback buffer here, which it cannot do in Fenceline. Copy the bytes out with `memcpy` first.");
    if (size) check(from, size, kind);
}

}

void fenceline::forgetAccesses(uintptr_t from, size_t size)
{
    if (!__watching) return;
    append(from, from + size, FORGET);
    logs.epoch++;
    memset(latestAtSite, 0xff, sizeof latestAtSite);
}

// For src/cpp/library-hooks.ts.
FENCELINE_EXPORT(libraryAccess) void libraryAccess(uintptr_t at, unsigned kind) { noteLibrarys(at, kind >> 1, Kind(kind & 1)); }

FENCELINE_EXPORT(libraryCopy) void libraryCopy(void* to, const void* from, size_t size)
{
    noteLibrarys((uintptr_t)from, size, READ);
    noteLibrarys((uintptr_t)to, size, WRITE);
    memmove(to, from, size);
}

FENCELINE_EXPORT(libraryFill) void libraryFill(void* to, int value, size_t size)
{
    noteLibrarys((uintptr_t)to, size, WRITE);
    memset(to, value, size);
}

FENCELINE_EXPORT(logs) Logs* logsAddress() { return &logs; }

extern "C" {

FENCELINE_EXPORT(step) void __step(int cost)
{
    if ((__steps -= cost) < 0) host_out_of_steps(false);
}

// Gives the caller's site, for the function to put back.
unsigned __enter()
{
    if ((__steps -= 4) < 0 || (uintptr_t)__builtin_frame_address(0) < __stack_limit) host_out_of_steps(__steps >= 0);
    return __site;
}

void __tsan_init() {}

// `kind` is twice the size, plus one for a write.
void __watch(uintptr_t at, unsigned kind)
{
    __steps--;
    if (tagOf(at) | __watching) note(at, kind >> 1, Kind(kind & 1));
}

void fenceline_touch(const void* at, size_t size, bool writes) noexcept
{
    __steps -= 4 + size / 16;
    if (size) note((uintptr_t)at, size, Kind(writes));
}

void* __tsan_memmove(void* to, const void* from, size_t size)
{
    fenceline_touch(from, size, false);
    fenceline_touch(to, size, true);
    return memmove(to, from, size);
}

void* __tsan_memcpy(void* to, const void* from, size_t size) { return __tsan_memmove(to, from, size); }

void* __tsan_memset(void* to, int value, size_t size)
{
    fenceline_touch(to, size, true);
    return memset(to, value, size);
}

// Programs compare a readback buffer with what they expect.
int __watched_memcmp(const void* one, const void* other, size_t size)
{
    fenceline_touch(one, size, false);
    fenceline_touch(other, size, false);
    return memcmp(one, other, size);
}

}
