// The rest of Microsoft's C library.
#include "per-thread.h"
#include "text.h"

#include <algorithm>

using fenceline::own;

// Each thread has its own sequence, which is the one that it has on Windows.
PER_THREAD static unsigned randomState = 1;
extern "C" void srand(unsigned seed) { own(randomState) = seed; }
extern "C" int rand() { return (own(randomState) = own(randomState) * 214013 + 2531011) >> 16 & RAND_MAX; }

// Not by localtime_r or gmtime_r: Windows lacks those, so programs define their own on these.
static errno_t copyTime(tm* to, const tm* from) { return from ? (*to = *from, 0) : EINVAL; }
errno_t localtime_s(tm* parts, const time_t* time) noexcept { return copyTime(parts, localtime(time)); }
errno_t gmtime_s(tm* parts, const time_t* time) noexcept { return copyTime(parts, gmtime(time)); }

void* _aligned_malloc(size_t size, size_t alignment) noexcept {
    void* memory;
    return posix_memalign(&memory, std::max(alignment, sizeof(void*)), size) ? nullptr : memory;
}

void fenceline::tooSmall(const char* function) noexcept {
    fenceline_stop("RUNTIME_ERROR", (std::string(function) + " was given a buffer that is too small, which ends a program on Windows.").c_str());
}
