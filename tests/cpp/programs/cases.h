#pragma once
#include <book.h>
#include <cassert>
#include <cstdio>
#include <vector>

struct Case {
    const char* name;
    void (*run)();
};

inline std::vector<Case> cases;

#define CASE(name) \
    void case_##name(); \
    const bool has_##name = (cases.push_back({#name, case_##name}), true); \
    void case_##name()

int main()
{
    for (const Case& each : cases)
        if (book::input(each.name, 0)) each.run();
}
