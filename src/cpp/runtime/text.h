// Text inside the runtime is UTF-8, which also stands for the ANSI code page.
#pragma once

#include <fenceline/host.h>
#include <fenceline/win32.h>
#include <string>
#include <string_view>

namespace fenceline {
std::string utf8(std::wstring_view text);
std::wstring widened(std::string_view text);

// The reader's text. Null is empty.
template <class Char> std::string textOf(const Char* text) {
    if (!text) return {};
    if constexpr (sizeof(Char) == 1) return text;
    else return utf8(text);
}

template <class Char> std::basic_string<Char> spelled(std::string_view text) {
    if constexpr (sizeof(Char) == 1) return std::string(text);
    else return widened(text);
}

// Writes what fits, terminated, and gives the length of the whole.
template <class Char> size_t give(std::string_view text, Char* to, size_t room) {
    auto whole = spelled<Char>(text);
    if (!room) return whole.size();
    size_t length = whole.copy(to, room - 1);
    to[length] = 0;
    fenceline_touch(to, (length + 1) * sizeof(Char), true);
    return whole.size();
}

template <class Result = BOOL> Result failWith(DWORD error, Result result = {}) {
    SetLastError(error);
    return result;
}

// Where the program starts, as Windows would write it.
std::string programFolder();
}
