// Where each thread's whole numbers lie, so that "Be the scheduler" can show them. It is off in every other run.
#include "core.h"

using namespace fenceline;

extern "C" {
unsigned GLOBAL __noting;
}

namespace {

// The address of this function's frame tells its callers' callers apart by depth.
__attribute__((noinline)) void note(uintptr_t at, unsigned size, bool isLocal)
{
    const auto depth = (uintptr_t)__builtin_frame_address(0);
    Variable* const variables = current->variables;
    unsigned kept = 0;
    for (unsigned index = 0; index < current->variableCount; index++) {
        const Variable& each = variables[index];
        const bool isGone = each.depth && (at ? each.depth < depth : each.depth <= depth);
        if (each.at == at && !isGone) return;
        if (!isGone) variables[kept++] = each;
    }
    if (at && kept == MOST_VARIABLES) memmove(variables, variables + 1, --kept * sizeof(Variable));
    if (at) variables[kept++] = {at, size, __site, isLocal ? depth : 0};
    current->variableCount = kept;
    __steps -= 20;
}

}

FENCELINE_EXPORT(variable) const Variable* variable(Thread* thread, unsigned index)
{
    return index < thread->variableCount ? &thread->variables[index] : nullptr;
}

extern "C" {

// `kind` is twice the size, plus one for a local variable.
void __stored(uintptr_t at, unsigned kind)
{
    if (__noting) note(at, kind >> 1, kind & 1);
}

// The reader's function puts back its caller's site, for a library that calls it and then goes on.
void __returning(unsigned site)
{
    // What follows `main` is at its last line.
    if (site) __site = site;
    if (__noting) note(0, 0, false);
}

}
