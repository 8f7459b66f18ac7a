// Win32's threads, events, semaphores and mutexes, the waits for them, and its clocks.
#include "core.h"

using namespace fenceline;

#define MODEL(name) extern "C" __attribute__((import_module("api"), import_name(#name)))
MODEL(CreateEvent) Handle* model_create_event(void*, BOOL manualReset, BOOL initialState, void*) noexcept;
MODEL(SetEvent) BOOL model_set_event(Handle*) noexcept;
MODEL(ResetEvent) BOOL model_reset_event(Handle*) noexcept;
MODEL(CloseHandle) BOOL model_close_handle(Handle*) noexcept;
MODEL(WaitForSingleObject) DWORD model_wait(Handle*, DWORD milliseconds) noexcept;
MODEL(WaitForMultipleObjects) DWORD model_wait_for_several(DWORD count, Handle**, BOOL all, DWORD milliseconds) noexcept;
// Makes an event hold several signals, and gives how many it holds.
FENCELINE_IMPORT(semaphore) LONG host_semaphore(Handle* event, LONG capacity) noexcept;

namespace {

constexpr long long TICKS_PER_SECOND = 10'000'000;
// Programs take a count of zero for a clock that has not been read.
constexpr double MILLISECONDS_AT_START = 1000;

// A thread or a mutex, with the event that stands for it in a wait.
struct Waitable : Handle {
    Handle* event;
    Thread* thread;
    LPTHREAD_START_ROUTINE start;
    void* parameter;
    DWORD exitCode;
    Thread* owner;
    int depth;
};

void closeWaitable(Handle* handle)
{
    auto waitable = (Waitable*)handle;
    if (--waitable->references > 0) return;
    model_close_handle(waitable->event);
    if (waitable->thread) releaseThread(waitable->thread);
    delete waitable;
}

Waitable* newWaitable(BOOL manualReset, BOOL isSet, int references)
{
    return new Waitable{{closeWaitable, 0, -1, references}, model_create_event(nullptr, manualReset, isSet, nullptr)};
}

bool isNone(HANDLE handle) { return !handle || handle == (HANDLE)-1; }

Handle* checked(HANDLE handle)
{
    if (isNone(handle)) fail("This handle is null or invalid: make the object before it is used.");
    if (tagOf(handle)) fail("This handle has been closed.");
    return (Handle*)handle;
}

Waitable* asWaitable(HANDLE handle) { return checked(handle)->close == closeWaitable ? (Waitable*)handle : nullptr; }
Handle* eventOf(HANDLE handle) { return asWaitable(handle) ? asWaitable(handle)->event : (Handle*)handle; }

void* runThread(void* argument)
{
    auto waitable = (Waitable*)argument;
    // A call inside `try` goes through the sandbox, which forgives a function that was cast from another type.
    try {
        waitable->exitCode = waitable->start(waitable->parameter);
    } catch (...) {
        stopUncaught();
    }
    model_set_event(waitable->event);
    closeWaitable(waitable);
    return nullptr;
}

void finishWait(HANDLE handle)
{
    Waitable* waitable = asWaitable(handle);
    if (waitable && waitable->thread) joinThread(waitable->thread);
    else if (waitable) waitable->owner = current, waitable->depth++;
}

}

extern "C" {

HANDLE CreateThread(LPSECURITY_ATTRIBUTES, SIZE_T stackSize, LPTHREAD_START_ROUTINE start, LPVOID parameter, DWORD flags, LPDWORD id) noexcept
{
    Waitable* waitable = newWaitable(TRUE, FALSE, 2);
    waitable->thread = newThread(runThread, waitable, stackSize);
    waitable->start = start;
    waitable->parameter = parameter;
    waitable->exitCode = STILL_ACTIVE;
    if (id) *id = (DWORD)waitable->thread;
    if (!(flags & CREATE_SUSPENDED)) ResumeThread(waitable);
    return waitable;
}

uintptr_t _beginthreadex(void*, unsigned stackSize, unsigned (*start)(void*), void* parameter, unsigned flags, unsigned* id) noexcept
{
    return (uintptr_t)CreateThread(nullptr, stackSize, (LPTHREAD_START_ROUTINE)start, parameter, flags, (LPDWORD)id);
}

DWORD ResumeThread(HANDLE handle) noexcept
{
    Thread* thread = asWaitable(handle)->thread;
    return thread->started ? 0 : (startThread(thread), 1);
}

BOOL GetExitCodeThread(HANDLE thread, LPDWORD code) noexcept
{
    *code = WaitForSingleObject(thread, 0) == WAIT_OBJECT_0 ? asWaitable(thread)->exitCode : STILL_ACTIVE;
    return TRUE;
}

DWORD GetCurrentThreadId() noexcept { return (DWORD)current; }
HANDLE GetCurrentThread() noexcept { return (HANDLE)-2; }
void Sleep(DWORD milliseconds) noexcept { host_sleep(milliseconds); }
BOOL SwitchToThread() noexcept { return host_sleep(0), TRUE; }

BOOL CloseHandle(HANDLE given) noexcept
{
    if (isNone(given)) return FALSE;
    Handle* handle = checked(given);
    return handle->close ? (handle->close(handle), TRUE) : model_close_handle(handle);
}

HANDLE CreateEventW(LPSECURITY_ATTRIBUTES, BOOL manualReset, BOOL isSet, LPCWSTR) noexcept { return model_create_event(nullptr, manualReset, isSet, nullptr); }
HANDLE CreateEventA(LPSECURITY_ATTRIBUTES, BOOL manualReset, BOOL isSet, LPCSTR) noexcept { return CreateEventW(nullptr, manualReset, isSet, nullptr); }
HANDLE CreateEventExW(LPSECURITY_ATTRIBUTES, LPCWSTR, DWORD flags, DWORD) noexcept { return CreateEventW(nullptr, flags & CREATE_EVENT_MANUAL_RESET, flags & CREATE_EVENT_INITIAL_SET, nullptr); }
HANDLE CreateEventExA(LPSECURITY_ATTRIBUTES, LPCSTR, DWORD flags, DWORD access) noexcept { return CreateEventExW(nullptr, nullptr, flags, access); }
BOOL SetEvent(HANDLE event) noexcept { return model_set_event(checked(event)); }
BOOL ResetEvent(HANDLE event) noexcept { return model_reset_event(checked(event)); }

HANDLE CreateSemaphoreW(LPSECURITY_ATTRIBUTES, LONG count, LONG capacity, LPCWSTR) noexcept
{
    Handle* event = model_create_event(nullptr, FALSE, FALSE, nullptr);
    host_semaphore(event, capacity);
    ReleaseSemaphore(event, count, nullptr);
    return event;
}

HANDLE CreateSemaphoreA(LPSECURITY_ATTRIBUTES, LONG count, LONG capacity, LPCSTR) noexcept { return CreateSemaphoreW(nullptr, count, capacity, nullptr); }

BOOL ReleaseSemaphore(HANDLE semaphore, LONG count, LPLONG previous) noexcept
{
    if (previous) *previous = host_semaphore(checked(semaphore), 0);
    while (count-- > 0) SetEvent(semaphore);
    return TRUE;
}

HANDLE CreateMutexW(LPSECURITY_ATTRIBUTES, BOOL isOwned, LPCWSTR) noexcept
{
    Waitable* mutex = newWaitable(FALSE, !isOwned, 1);
    if (isOwned) finishWait(mutex);
    return mutex;
}

HANDLE CreateMutexA(LPSECURITY_ATTRIBUTES, BOOL isOwned, LPCSTR) noexcept { return CreateMutexW(nullptr, isOwned, nullptr); }

BOOL ReleaseMutex(HANDLE handle) noexcept
{
    Waitable* mutex = asWaitable(handle);
    if (!mutex || mutex->owner != current) return FALSE;
    if (--mutex->depth > 0) return TRUE;
    mutex->owner = nullptr;
    return model_set_event(mutex->event);
}

DWORD WaitForSingleObject(HANDLE handle, DWORD milliseconds) noexcept
{
    Waitable* waitable = asWaitable(handle);
    bool needsNoEvent = waitable && (waitable->thread ? waitable->thread->started && milliseconds == INFINITE : waitable->owner == current);
    DWORD result = needsNoEvent ? WAIT_OBJECT_0 : model_wait(eventOf(handle), milliseconds);
    if (result == WAIT_OBJECT_0) finishWait(handle);
    return result;
}

DWORD WaitForMultipleObjects(DWORD count, const HANDLE* handles, BOOL all, DWORD milliseconds) noexcept
{
    if (count == 1) return WaitForSingleObject(*handles, milliseconds);
    if (count == 0 || count > MAXIMUM_WAIT_OBJECTS) fail("WaitForMultipleObjects takes from 1 to 64 handles, and is given %lu.", count);
    Handle* events[MAXIMUM_WAIT_OBJECTS];
    for (DWORD index = 0; index < count; index++) events[index] = eventOf(handles[index]);
    DWORD result = model_wait_for_several(count, events, all, milliseconds);
    for (DWORD index = 0; index < count && result < count; index++)
        if (all || index == result) finishWait(handles[index]);
    return result;
}

DWORD WaitForSingleObjectEx(HANDLE handle, DWORD milliseconds, BOOL) noexcept { return WaitForSingleObject(handle, milliseconds); }
DWORD WaitForMultipleObjectsEx(DWORD count, const HANDLE* handles, BOOL all, DWORD milliseconds, BOOL) noexcept { return WaitForMultipleObjects(count, handles, all, milliseconds); }

BOOL QueryPerformanceFrequency(LARGE_INTEGER* rate) noexcept { return rate->QuadPart = TICKS_PER_SECOND, TRUE; }
BOOL QueryPerformanceCounter(LARGE_INTEGER* ticks) noexcept { return ticks->QuadPart = fenceline_now() * (TICKS_PER_SECOND / 1000), TRUE; }
ULONGLONG GetTickCount64() noexcept { return MILLISECONDS_AT_START + fenceline_now(); }
DWORD GetTickCount() noexcept { return GetTickCount64(); }

}
