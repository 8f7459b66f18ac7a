// Win32's one-time initialisation.
#pragma once

#include <fenceline/threads.h>

typedef struct _RTL_RUN_ONCE { SRWLOCK lock; PVOID context; BOOL isDone; } INIT_ONCE, *PINIT_ONCE, *LPINIT_ONCE;
typedef BOOL (*PINIT_ONCE_FN)(PINIT_ONCE once, PVOID parameter, PVOID* context);
#define INIT_ONCE_STATIC_INIT {}

inline void InitOnceInitialize(PINIT_ONCE once) noexcept { *once = {}; }
inline BOOL InitOnceExecuteOnce(PINIT_ONCE once, PINIT_ONCE_FN initialise, PVOID parameter, LPVOID* context) {
    AcquireSRWLockExclusive(&once->lock);
    BOOL isDone = once->isDone || (once->isDone = initialise(once, parameter, &once->context));
    if (isDone && context) *context = once->context;
    ReleaseSRWLockExclusive(&once->lock);
    return isDone;
}
