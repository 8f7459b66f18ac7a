// Win32's threads, waits and locks.
#pragma once
#include <fenceline/base.h>
#include <pthread.h>

namespace fenceline {
// What a HANDLE points at. A COM object has the same layout, with its vtable in place of `close`.
struct Handle {
    void (*close)(Handle*);
    unsigned model;
    int kind;
    int references;
};
}

#define INFINITE 0xffffffff
#define WAIT_OBJECT_0 ((DWORD)0)
#define WAIT_ABANDONED ((DWORD)0x80)
#define WAIT_ABANDONED_0 WAIT_ABANDONED
#define WAIT_IO_COMPLETION ((DWORD)0xc0)
#define WAIT_TIMEOUT 258L
#define WAIT_FAILED ((DWORD)0xffffffff)
#define MAXIMUM_WAIT_OBJECTS 64
#define STILL_ACTIVE ((DWORD)259)
#define CREATE_SUSPENDED 0x4
#define CREATE_EVENT_MANUAL_RESET 0x1
#define CREATE_EVENT_INITIAL_SET 0x2
#define EVENT_MODIFY_STATE 0x2
#define SYNCHRONIZE 0x100000L
#define EVENT_ALL_ACCESS 0x1f0003
#define CONDITION_VARIABLE_LOCKMODE_SHARED 0x1
#define SRWLOCK_INIT {}
#define CONDITION_VARIABLE_INIT {}

typedef DWORD (*LPTHREAD_START_ROUTINE)(LPVOID);
typedef LPTHREAD_START_ROUTINE PTHREAD_START_ROUTINE;
typedef struct _RTL_CRITICAL_SECTION { pthread_mutex_t mutex; } CRITICAL_SECTION, *PCRITICAL_SECTION, *LPCRITICAL_SECTION;
typedef struct _RTL_SRWLOCK { void* Ptr; } SRWLOCK, *PSRWLOCK;
typedef struct _RTL_CONDITION_VARIABLE { void* Ptr; } CONDITION_VARIABLE, *PCONDITION_VARIABLE;

extern "C" {
HANDLE CreateThread(LPSECURITY_ATTRIBUTES, SIZE_T stackSize, LPTHREAD_START_ROUTINE start, LPVOID parameter, DWORD flags, LPDWORD id) noexcept;
uintptr_t _beginthreadex(void* security, unsigned stackSize, unsigned (*start)(void*), void* parameter, unsigned flags, unsigned* id) noexcept;
DWORD ResumeThread(HANDLE thread) noexcept;
BOOL GetExitCodeThread(HANDLE thread, LPDWORD code) noexcept;
DWORD GetCurrentThreadId() noexcept;
HANDLE GetCurrentThread() noexcept;
BOOL CloseHandle(HANDLE handle) noexcept;
void Sleep(DWORD milliseconds) noexcept;
BOOL SwitchToThread() noexcept;

HANDLE CreateEventW(LPSECURITY_ATTRIBUTES, BOOL manualReset, BOOL initialState, LPCWSTR name) noexcept;
HANDLE CreateEventA(LPSECURITY_ATTRIBUTES, BOOL manualReset, BOOL initialState, LPCSTR name) noexcept;
HANDLE CreateEventExW(LPSECURITY_ATTRIBUTES, LPCWSTR name, DWORD flags, DWORD access) noexcept;
HANDLE CreateEventExA(LPSECURITY_ATTRIBUTES, LPCSTR name, DWORD flags, DWORD access) noexcept;
BOOL SetEvent(HANDLE event) noexcept;
BOOL ResetEvent(HANDLE event) noexcept;
HANDLE CreateSemaphoreW(LPSECURITY_ATTRIBUTES, LONG initialCount, LONG maximumCount, LPCWSTR name) noexcept;
HANDLE CreateSemaphoreA(LPSECURITY_ATTRIBUTES, LONG initialCount, LONG maximumCount, LPCSTR name) noexcept;
BOOL ReleaseSemaphore(HANDLE semaphore, LONG count, LPLONG previousCount) noexcept;
HANDLE CreateMutexW(LPSECURITY_ATTRIBUTES, BOOL initialOwner, LPCWSTR name) noexcept;
HANDLE CreateMutexA(LPSECURITY_ATTRIBUTES, BOOL initialOwner, LPCSTR name) noexcept;
BOOL ReleaseMutex(HANDLE mutex) noexcept;
DWORD WaitForSingleObject(HANDLE handle, DWORD milliseconds) noexcept;
DWORD WaitForSingleObjectEx(HANDLE handle, DWORD milliseconds, BOOL alertable) noexcept;
DWORD WaitForMultipleObjects(DWORD count, const HANDLE* handles, BOOL waitAll, DWORD milliseconds) noexcept;
DWORD WaitForMultipleObjectsEx(DWORD count, const HANDLE* handles, BOOL waitAll, DWORD milliseconds, BOOL alertable) noexcept;

void InitializeCriticalSection(LPCRITICAL_SECTION section) noexcept;
void DeleteCriticalSection(LPCRITICAL_SECTION section) noexcept;
void EnterCriticalSection(LPCRITICAL_SECTION section) noexcept;
BOOL TryEnterCriticalSection(LPCRITICAL_SECTION section) noexcept;
void LeaveCriticalSection(LPCRITICAL_SECTION section) noexcept;
void AcquireSRWLockExclusive(PSRWLOCK lock) noexcept;
BOOLEAN TryAcquireSRWLockExclusive(PSRWLOCK lock) noexcept;
void ReleaseSRWLockExclusive(PSRWLOCK lock) noexcept;
void AcquireSRWLockShared(PSRWLOCK lock) noexcept;
BOOLEAN TryAcquireSRWLockShared(PSRWLOCK lock) noexcept;
void ReleaseSRWLockShared(PSRWLOCK lock) noexcept;
BOOL SleepConditionVariableCS(PCONDITION_VARIABLE variable, PCRITICAL_SECTION section, DWORD milliseconds) noexcept;
BOOL SleepConditionVariableSRW(PCONDITION_VARIABLE variable, PSRWLOCK lock, DWORD milliseconds, ULONG flags) noexcept;
void WakeConditionVariable(PCONDITION_VARIABLE variable) noexcept;
void WakeAllConditionVariable(PCONDITION_VARIABLE variable) noexcept;

BOOL QueryPerformanceCounter(LARGE_INTEGER* ticks) noexcept;
BOOL QueryPerformanceFrequency(LARGE_INTEGER* ticksPerSecond) noexcept;
ULONGLONG GetTickCount64() noexcept;
DWORD GetTickCount() noexcept;
}

inline BOOL InitializeCriticalSectionAndSpinCount(LPCRITICAL_SECTION section, DWORD) noexcept { return InitializeCriticalSection(section), TRUE; }
inline BOOL InitializeCriticalSectionEx(LPCRITICAL_SECTION section, DWORD, DWORD) noexcept { return InitializeCriticalSection(section), TRUE; }
inline void InitializeSRWLock(PSRWLOCK lock) noexcept { *lock = {}; }
inline void InitializeConditionVariable(PCONDITION_VARIABLE variable) noexcept { *variable = {}; }
inline DWORD SleepEx(DWORD milliseconds, BOOL) noexcept { return Sleep(milliseconds), 0; }
inline BOOL SetThreadPriority(HANDLE, int) noexcept { return TRUE; }
inline HRESULT SetThreadDescription(HANDLE, PCWSTR) noexcept { return S_OK; }
// Every atomic operation here is sequentially consistent.
inline void MemoryBarrier() noexcept {}
inline void YieldProcessor() noexcept {}

#define FENCELINE_INTERLOCKED(name, parameters, expression) \
    template <class T> T Interlocked##name parameters noexcept { return expression; } \
    template <class T> T Interlocked##name##64 parameters noexcept { return expression; }
FENCELINE_INTERLOCKED(Increment, (volatile T* at), __atomic_add_fetch(at, 1, __ATOMIC_SEQ_CST))
FENCELINE_INTERLOCKED(Decrement, (volatile T* at), __atomic_sub_fetch(at, 1, __ATOMIC_SEQ_CST))
FENCELINE_INTERLOCKED(Add, (volatile T* at, long long amount), __atomic_add_fetch(at, T(amount), __ATOMIC_SEQ_CST))
FENCELINE_INTERLOCKED(ExchangeAdd, (volatile T* at, long long amount), __atomic_fetch_add(at, T(amount), __ATOMIC_SEQ_CST))
FENCELINE_INTERLOCKED(And, (volatile T* at, long long bits), __atomic_fetch_and(at, T(bits), __ATOMIC_SEQ_CST))
FENCELINE_INTERLOCKED(Or, (volatile T* at, long long bits), __atomic_fetch_or(at, T(bits), __ATOMIC_SEQ_CST))
FENCELINE_INTERLOCKED(Xor, (volatile T* at, long long bits), __atomic_fetch_xor(at, T(bits), __ATOMIC_SEQ_CST))
FENCELINE_INTERLOCKED(Exchange, (volatile T* at, long long value), __atomic_exchange_n(at, T(value), __ATOMIC_SEQ_CST))
FENCELINE_INTERLOCKED(CompareExchange, (volatile T* at, long long value, long long expected), __sync_val_compare_and_swap(at, T(expected), T(value)))
inline PVOID InterlockedExchangePointer(PVOID volatile* at, PVOID value) noexcept { return __atomic_exchange_n(at, value, __ATOMIC_SEQ_CST); }
inline PVOID InterlockedCompareExchangePointer(PVOID volatile* at, PVOID value, PVOID expected) noexcept { return __sync_val_compare_and_swap(at, expected, value); }
