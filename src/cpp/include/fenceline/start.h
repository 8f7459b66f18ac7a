// Read before every source file. The standard library is configured first, since it was not built for Windows.
#pragma once

#define _LIBCPP___ASSERTION_HANDLER
#define _LIBCPP_ASSERTION_HANDLER(message) fenceline_library_check(message)
extern "C" [[noreturn]] void fenceline_library_check(const char* message) noexcept;
#include <atomic>
#include <exception>
#include <float.h>
#include <stddef.h>

#define _WIN32 1
// Clang defines these only when it compiles for Windows.
#define _MSC_VER 1940
#define _MSC_FULL_VER 194033811
#define _MSVC_LANG __cplusplus
#define _CPPUNWIND 1
#define _NATIVE_WCHAR_T_DEFINED 1
