// Win32 has each function that takes text twice: NameA for char, and NameW for wchar_t.
#pragma once

#include <fenceline/base.h>

namespace fenceline::narrow { using Char = char; }
namespace fenceline::wide { using Char = wchar_t; }

// Declares or defines both from one text, in which `Char` is the character.
#define FENCELINE_A_AND_W(result, name, ...) \
    namespace fenceline::narrow { extern "C" result name##A __VA_ARGS__; } \
    namespace fenceline::wide { extern "C" result name##W __VA_ARGS__; } \
    using fenceline::narrow::name##A; \
    using fenceline::wide::name##W

#define FENCELINE_A_AND_W_TYPES(Template, name) \
    typedef fenceline::Template<char> name##A, *P##name##A, *LP##name##A; \
    typedef fenceline::Template<wchar_t> name##W, *P##name##W, *LP##name##W
