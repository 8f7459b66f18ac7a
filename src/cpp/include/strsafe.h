// Copies and formats that cut a text short, and say so.
#pragma once

#include <windows.h>

constexpr HRESULT STRSAFE_E_INSUFFICIENT_BUFFER = E_NOT_SUFFICIENT_BUFFER;

FENCELINE_A_AND_W(inline HRESULT, StringCchCopy, (Char* to, size_t room, const Char* from) noexcept {
    return !room ? E_INVALIDARG : copyText(__func__, to, room, 0, from, _TRUNCATE) ? STRSAFE_E_INSUFFICIENT_BUFFER : S_OK;
});
FENCELINE_A_AND_W(inline HRESULT, StringCchCat, (Char* to, size_t room, const Char* from) noexcept {
    size_t length = lengthOf(to, room);
    return length == room ? E_INVALIDARG : copyText(__func__, to, room, length, from, _TRUNCATE) ? STRSAFE_E_INSUFFICIENT_BUFFER : S_OK;
});
FENCELINE_A_AND_W(inline HRESULT, StringCchLength, (const Char* text, size_t room, size_t* length) noexcept {
    return (*length = lengthOf(text, room)) < room ? S_OK : E_INVALIDARG;
});
FENCELINE_A_AND_W(inline HRESULT, StringCchVPrintf, (Char* to, size_t room, const Char* format, va_list values) noexcept {
    return size_t(print(to, room, format, values)) < room ? S_OK : STRSAFE_E_INSUFFICIENT_BUFFER;
});
FENCELINE_A_AND_W(inline HRESULT, StringCchPrintf, (Char* to, size_t room, const Char* format, ...) noexcept
    FENCELINE_WITH_VALUES(format, size_t(print(to, room, format, values)) < room ? S_OK : STRSAFE_E_INSUFFICIENT_BUFFER));

#define StringCchCopy FENCELINE_A_OR_W(StringCchCopy)
#define StringCchCat FENCELINE_A_OR_W(StringCchCat)
#define StringCchLength FENCELINE_A_OR_W(StringCchLength)
#define StringCchVPrintf FENCELINE_A_OR_W(StringCchVPrintf)
#define StringCchPrintf FENCELINE_A_OR_W(StringCchPrintf)
