// The library was built without exceptions, so its own `copy` would keep its mutex when it throws one.
#include <future>

struct SharedState : std::__assoc_sub_state {
    void waitAndRethrow() asm("__wrap__ZNSt3__217__assoc_sub_state4copyEv");
};

void SharedState::waitAndRethrow()
{
    wait();
    if (__exception_) std::rethrow_exception(__exception_);
}
