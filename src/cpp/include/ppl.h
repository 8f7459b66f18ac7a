// The Parallel Patterns Library's loops. They run in order on the calling thread, which is one of the orders that it allows.
#pragma once

#include <windows.h>

namespace Concurrency {
template <class Index, class Body> void parallel_for(Index first, Index end, Index step, const Body& body) {
    for (Index at = first; at < end; at += step) body(at);
}
template <class Index, class Body> void parallel_for(Index first, Index end, const Body& body) { parallel_for(first, end, Index(1), body); }
template <class Iterator, class Body> void parallel_for_each(Iterator first, Iterator end, const Body& body) {
    for (; first != end; ++first) body(*first);
}
template <class... Tasks> void parallel_invoke(const Tasks&... tasks) { (tasks(), ...); }
}
namespace concurrency = Concurrency;
