// Mutexes and condition variables, POSIX's and Win32's. The sandbox knows each by a number in its first word.
#include "core.h"
#include <cerrno>
#include <ctime>

using namespace fenceline;

// In the order of src/sandbox/cpp/threads.ts.
enum LockCall { LOCK, TRY_LOCK, UNLOCK, LOCK_SHARED, TRY_LOCK_SHARED, UNLOCK_SHARED };
FENCELINE_IMPORT(lock) bool host_lock(int mutex, LockCall call) noexcept;
// Gives the mutex up, and joins the sleepers.
FENCELINE_IMPORT(fallAsleep) void host_fall_asleep(int variable, int mutex, LockCall unlock) noexcept;
// False if the time was up first. A negative time never is.
FENCELINE_IMPORT(wake) bool host_wake(int variable, double milliseconds) noexcept;
FENCELINE_IMPORT(notify) void host_notify(int variable, bool all) noexcept;

namespace {

// It lies in a pthread_mutex_t, which starts as zeros.
struct Mutex {
    int number;
    bool isRecursive;
    Thread* owner;
    int depth;
};

// It is zero until the first use, so a new lock at an old address is another lock.
int numberOf(void* object)
{
    static int last;
    if (int tag = tagOf(object)) host_fault((uintptr_t)object, tag, true);
    int& number = *(int*)object;
    return number ? number : number = ++last;
}

bool use(void* lock, LockCall call) { return host_lock(numberOf(lock), call); }

bool take(pthread_mutex_t* given, LockCall call)
{
    Mutex& mutex = *(Mutex*)given;
    if (!(mutex.isRecursive && mutex.owner == current) && !use(given, call)) return false;
    mutex.owner = current;
    mutex.depth++;
    return true;
}

bool sleepOn(void* variable, void* lock, double milliseconds, bool shared = false)
{
    host_fall_asleep(numberOf(variable), numberOf(lock), shared ? UNLOCK_SHARED : UNLOCK);
    bool woken = host_wake(numberOf(variable), milliseconds);
    use(lock, shared ? LOCK_SHARED : LOCK);
    return woken;
}

bool sleepWithMutex(void* variable, pthread_mutex_t* given, double milliseconds)
{
    Mutex &mutex = *(Mutex*)given, held = mutex;
    mutex = {held.number, held.isRecursive};
    bool woken = sleepOn(variable, given, milliseconds);
    mutex = held;
    return woken;
}

double limitOf(DWORD milliseconds) { return milliseconds == INFINITE ? -1.0 : milliseconds; }

}

extern "C" {

int pthread_mutex_init(pthread_mutex_t* mutex, const pthread_mutexattr_t* attributes)
{
    *(Mutex*)mutex = {0, attributes && (attributes->__attr & 3) == PTHREAD_MUTEX_RECURSIVE};
    return 0;
}

int pthread_mutex_destroy(pthread_mutex_t*) { return 0; }
int pthread_mutex_lock(pthread_mutex_t* mutex) { return take(mutex, LOCK), 0; }
int pthread_mutex_trylock(pthread_mutex_t* mutex) { return take(mutex, TRY_LOCK) ? 0 : EBUSY; }

int pthread_mutex_unlock(pthread_mutex_t* given)
{
    Mutex& mutex = *(Mutex*)given;
    if (mutex.owner == current && --mutex.depth > 0) return 0;
    mutex.owner = nullptr;
    return use(given, UNLOCK), 0;
}

int pthread_cond_wait(pthread_cond_t* variable, pthread_mutex_t* mutex) { return sleepWithMutex(variable, mutex, -1), 0; }
int pthread_cond_signal(pthread_cond_t* variable) { return host_notify(numberOf(variable), false), 0; }
int pthread_cond_broadcast(pthread_cond_t* variable) { return host_notify(numberOf(variable), true), 0; }
int pthread_cond_destroy(pthread_cond_t*) { return 0; }

int pthread_cond_timedwait(pthread_cond_t* variable, pthread_mutex_t* mutex, const timespec* until)
{
    timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    double left = (until->tv_sec - now.tv_sec) * 1e3 + (until->tv_nsec - now.tv_nsec) / 1e6;
    return sleepWithMutex(variable, mutex, left > 0 ? left : 0) ? 0 : ETIMEDOUT;
}

void InitializeCriticalSection(LPCRITICAL_SECTION section) noexcept { *(Mutex*)section = {0, true}; }
void DeleteCriticalSection(LPCRITICAL_SECTION) noexcept {}
void EnterCriticalSection(LPCRITICAL_SECTION section) noexcept { take(&section->mutex, LOCK); }
BOOL TryEnterCriticalSection(LPCRITICAL_SECTION section) noexcept { return take(&section->mutex, TRY_LOCK); }
void LeaveCriticalSection(LPCRITICAL_SECTION section) noexcept { pthread_mutex_unlock(&section->mutex); }

void AcquireSRWLockExclusive(PSRWLOCK lock) noexcept { use(lock, LOCK); }
BOOLEAN TryAcquireSRWLockExclusive(PSRWLOCK lock) noexcept { return use(lock, TRY_LOCK); }
void ReleaseSRWLockExclusive(PSRWLOCK lock) noexcept { use(lock, UNLOCK); }
void AcquireSRWLockShared(PSRWLOCK lock) noexcept { use(lock, LOCK_SHARED); }
BOOLEAN TryAcquireSRWLockShared(PSRWLOCK lock) noexcept { return use(lock, TRY_LOCK_SHARED); }
void ReleaseSRWLockShared(PSRWLOCK lock) noexcept { use(lock, UNLOCK_SHARED); }

BOOL SleepConditionVariableCS(PCONDITION_VARIABLE variable, PCRITICAL_SECTION section, DWORD milliseconds) noexcept
{
    return sleepWithMutex(variable, &section->mutex, limitOf(milliseconds));
}

BOOL SleepConditionVariableSRW(PCONDITION_VARIABLE variable, PSRWLOCK lock, DWORD milliseconds, ULONG flags) noexcept
{
    return sleepOn(variable, lock, limitOf(milliseconds), flags & CONDITION_VARIABLE_LOCKMODE_SHARED);
}

void WakeConditionVariable(PCONDITION_VARIABLE variable) noexcept { host_notify(numberOf(variable), false); }
void WakeAllConditionVariable(PCONDITION_VARIABLE variable) noexcept { host_notify(numberOf(variable), true); }

}
