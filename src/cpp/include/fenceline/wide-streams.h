// <fstream> as Visual C++ has it, where a stream also opens from a wide name. It must come before <fstream>.
#pragma once

#include <__filesystem/path.h>
#include <fenceline/crt.h>
#include <istream>
#include <string>

#undef _LIBCPP_HAS_OPEN_WITH_WCHAR
#define _LIBCPP_HAS_OPEN_WITH_WCHAR 1

// The constructors from a path only call its c_str(), so their test is made to let a wstring in as well.
namespace std {
template <class Given, class Wanted> inline constexpr bool __fenceline_stands_for = is_same_v<Given, Wanted>;
template <> inline constexpr bool __fenceline_stands_for<wstring, filesystem::path> = true;
}
#define is_same_v __fenceline_stands_for
#include <fstream>
#undef is_same_v
