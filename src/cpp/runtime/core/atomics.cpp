// Atomic operations, and the guards of function statics. Clang's ThreadSanitizer pass makes calls of them.
#include "core.h"
#include <mutex>

using namespace fenceline;

// A choice point before an operation that finds `old` there. It gives nothing: the operation is made here.
FENCELINE_IMPORT(atomic) void host_atomic(const volatile void* at, int operation, int order, int bits, long long old, long long first, long long second) noexcept;
FENCELINE_IMPORT(fence) void host_fence(int order) noexcept;

namespace {

// In the order of src/sandbox/cpp/atomics.ts.
enum Operation { load, store, exchange, fetch_add, fetch_sub, fetch_and, fetch_or, fetch_xor, compare_exchange };

template <class T> long long signedOf(T value) { return std::make_signed_t<T>(value); }

template <class T> T perform(volatile T* at, Operation operation, int order, T first = 0, T second = 0)
{
    int tag = tagOf(at);
    // Programs reach mapped memory through volatile pointers too.
    if (tag) fenceline_touch((const void*)at, sizeof(T), operation != load);
    else if (__watching) host_atomic(at, operation, order, 8 * sizeof(T), signedOf(*at), signedOf(first), signedOf(second));
    T old = *at;
    switch (operation) {
    case load: break;
    case store: case exchange: *at = first; break;
    case fetch_add: *at = old + first; break;
    case fetch_sub: *at = old - first; break;
    case fetch_and: *at = old & first; break;
    case fetch_or: *at = old | first; break;
    case fetch_xor: *at = old ^ first; break;
    case compare_exchange: if (old == first) *at = second;
    }
    return old;
}

enum Guard : unsigned { DONE = 1, BUSY = 2, FIRST_THREAD = 8 };

// The guard's upper bits say which threads have been ordered after the initialiser.
void learn(unsigned* guard)
{
    unsigned bit = current->id < 32 - FIRST_THREAD ? 1u << (FIRST_THREAD + current->id) : 0;
    if (__watching && !(*guard & bit)) host_order(guard, true, false);
    *guard |= bit;
}

}

#define UPDATE(bits, T, name) \
    T __tsan_atomic##bits##_##name(volatile T* at, T value, int order) { return perform(at, name, order, value); }
#define ATOMICS(bits, T) \
    T __tsan_atomic##bits##_load(volatile T* at, int order) { return perform(at, load, order); } \
    void __tsan_atomic##bits##_store(volatile T* at, T value, int order) { perform(at, store, order, value); } \
    T __tsan_atomic##bits##_compare_exchange_val(volatile T* at, T expected, T value, int order, int) { return perform(at, compare_exchange, order, expected, value); } \
    UPDATE(bits, T, exchange) UPDATE(bits, T, fetch_add) UPDATE(bits, T, fetch_sub) \
    UPDATE(bits, T, fetch_and) UPDATE(bits, T, fetch_or) UPDATE(bits, T, fetch_xor)

extern "C" {

ATOMICS(8, int8_t)
ATOMICS(16, int16_t)
ATOMICS(32, int32_t)
ATOMICS(64, int64_t)

void __tsan_atomic_thread_fence(int order) { if (__watching) host_fence(order); }
void __tsan_atomic_signal_fence(int) {}

// A shared_ptr's count orders its owners. Nothing else can tell when it changed, so it is no choice point.
int32_t __count_references(int32_t* at, int32_t change, int)
{
    if (__watching && change < 0) host_order(at, true, true);
    return (*at += change) - change;
}

int8_t __guard_done(unsigned* guard, int)
{
    if (*guard & DONE) learn(guard);
    return *guard & DONE;
}

int __cxa_guard_acquire(unsigned* guard)
{
    while (*guard & BUSY) host_sleep(0);
    if (__guard_done(guard, 0)) return 0;
    *guard = BUSY;
    return 1;
}

void __cxa_guard_release(unsigned* guard)
{
    if (__watching) host_order(guard, false, true);
    *guard = DONE;
}

void __cxa_guard_abort(unsigned* guard) { *guard = 0; }

}

// The library's own marks the flag where no hook sees it.
void std::__call_once(volatile once_flag::_State_type& flag, void* argument, void (*function)(void*))
{
    once_flag::_State_type found;
    while ((found = perform(&flag, compare_exchange, __ATOMIC_ACQUIRE, once_flag::_Unset, once_flag::_Pending)) == once_flag::_Pending) {}
    if (found == once_flag::_Complete) return;
    try {
        function(argument);
    } catch (...) {
        perform(&flag, store, __ATOMIC_RELEASE, once_flag::_Unset);
        throw;
    }
    perform(&flag, store, __ATOMIC_RELEASE, once_flag::_Complete);
}
