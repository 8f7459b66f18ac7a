// `thread_local` for the runtime, where the keyword does nothing: the pass that gives it meaning sees only readers' code.
#pragma once

#include "core/core.h"

#define PER_THREAD __attribute__((section("thread_locals")))

namespace fenceline {
// This thread's copy of a PER_THREAD variable.
template <class Value> Value& own(Value& pattern) { return *(Value*)(uintptr_t(&pattern) + __tls_offset); }
}
