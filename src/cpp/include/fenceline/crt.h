// Microsoft's additions to the C library. Those that copy are inline, so that their reads and writes are checked.
#pragma once

#include <ctype.h>
#include <errno.h>
#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <time.h>
#include <wchar.h>
#include <wctype.h>

typedef int errno_t;

#undef RAND_MAX
#define RAND_MAX 0x7fff
#define _TRUNCATE ((size_t)-1)
#define STRUNCATE 80
#define _MAX_PATH 260
#define _MAX_DRIVE 3
#define _MAX_DIR 256
#define _MAX_FNAME 256
#define _MAX_EXT 256
#define _countof(array) (sizeof *fenceline::countOf(array))
#define __min(one, other) ((one) < (other) ? (one) : (other))
#define __max(one, other) ((one) > (other) ? (one) : (other))
#define _CRT_WIDE_(text) L##text
#define _CRT_WIDE(text) _CRT_WIDE_(text)
#define _CRT_STRINGIZE_(text) #text
#define _CRT_STRINGIZE(text) _CRT_STRINGIZE_(text)
#define __FILEW__ _CRT_WIDE(__FILE__)

namespace fenceline {
template <class Element, size_t count> char (*countOf(Element (&)[count]))[count];

// Ends the program, as Microsoft's library does when an `_s` function has too little room.
[[noreturn]] void tooSmall(const char* function) noexcept;

// Formats in Microsoft's dialect. It writes what fits, always terminated, and gives the length of the whole.
int print(char* to, size_t room, const char* format, va_list values) noexcept;
int print(wchar_t* to, size_t room, const wchar_t* format, va_list values) noexcept;

// Up to `most` characters. More than fit are an error, unless the caller has asked for fewer or for _TRUNCATE.
template <class Char> int printAtMost(const char* function, Char* to, size_t room, size_t most, const Char* format, va_list values) noexcept {
    size_t length = print(to, most < room ? most + 1 : room, format, values);
    if (length >= room && most >= room && most != _TRUNCATE) tooSmall(function);
    return length < room && length <= most ? int(length) : -1;
}

template <class Char> size_t lengthOf(const Char* text, size_t most) noexcept {
    size_t length = 0;
    while (text && length < most && text[length]) length++;
    return length;
}

template <class Char> errno_t copyText(const char* function, Char* to, size_t room, size_t start, const Char* from, size_t most) noexcept {
    size_t length = lengthOf(from, most);
    bool fits = start + length < room;
    if (!fits && (most != _TRUNCATE || start >= room)) tooSmall(function);
    if (!fits) length = room - start - 1;
    memcpy(to + start, from, length * sizeof(Char));
    to[start + length] = 0;
    return fits ? 0 : STRUNCATE;
}
}

inline errno_t memcpy_s(void* to, size_t room, const void* from, size_t size) noexcept {
    if (size > room) fenceline::tooSmall("memcpy_s");
    memcpy(to, from, size);
    return 0;
}
inline errno_t memmove_s(void* to, size_t room, const void* from, size_t size) noexcept {
    if (size > room) fenceline::tooSmall("memmove_s");
    memmove(to, from, size);
    return 0;
}

// Each also takes an array in place of a pointer and its room.
#define FENCELINE_FOR_ARRAYS(name, Char) \
    template <size_t room, class... Rest> auto name(Char (&to)[room], Rest... rest) noexcept -> decltype(name(+to, room, rest...)) { return name(+to, room, rest...); }
#define FENCELINE_WITH_VALUES(last, call) { va_list values; va_start(values, last); int result = call; va_end(values); return result; }
#define FENCELINE_TEXT_FUNCTIONS(Char, str, s, sn, sc) \
    inline size_t str##nlen_s(const Char* text, size_t most) noexcept { return fenceline::lengthOf(text, most); } \
    inline errno_t str##cpy_s(Char* to, size_t room, const Char* from) noexcept { return fenceline::copyText(__func__, to, room, 0, from, room); } \
    inline errno_t str##ncpy_s(Char* to, size_t room, const Char* from, size_t most) noexcept { return fenceline::copyText(__func__, to, room, 0, from, most); } \
    inline errno_t str##cat_s(Char* to, size_t room, const Char* from) noexcept { return fenceline::copyText(__func__, to, room, str##nlen_s(to, room), from, room); } \
    inline errno_t str##ncat_s(Char* to, size_t room, const Char* from, size_t most) noexcept { return fenceline::copyText(__func__, to, room, str##nlen_s(to, room), from, most); } \
    inline int v##s##printf_s(Char* to, size_t room, const Char* format, va_list values) noexcept { return fenceline::printAtMost(#s "printf_s", to, room, room, format, values); } \
    inline int _v##sn##printf_s(Char* to, size_t room, size_t most, const Char* format, va_list values) noexcept { return fenceline::printAtMost("_" #sn "printf_s", to, room, most, format, values); } \
    inline int _v##sn##printf(Char* to, size_t room, const Char* format, va_list values) noexcept { return _v##sn##printf_s(to, room, _TRUNCATE, format, values); } \
    inline int _v##sc##printf(const Char* format, va_list values) noexcept { return fenceline::print(nullptr, 0, format, values); } \
    inline int s##printf_s(Char* to, size_t room, const Char* format, ...) noexcept FENCELINE_WITH_VALUES(format, v##s##printf_s(to, room, format, values)) \
    inline int _##sn##printf_s(Char* to, size_t room, size_t most, const Char* format, ...) noexcept FENCELINE_WITH_VALUES(format, _v##sn##printf_s(to, room, most, format, values)) \
    inline int _##sn##printf(Char* to, size_t room, const Char* format, ...) noexcept FENCELINE_WITH_VALUES(format, _v##sn##printf(to, room, format, values)) \
    inline int _##sc##printf(const Char* format, ...) noexcept FENCELINE_WITH_VALUES(format, _v##sc##printf(format, values)) \
    FENCELINE_FOR_ARRAYS(str##cpy_s, Char) FENCELINE_FOR_ARRAYS(str##ncpy_s, Char) FENCELINE_FOR_ARRAYS(str##cat_s, Char) \
    FENCELINE_FOR_ARRAYS(str##ncat_s, Char) FENCELINE_FOR_ARRAYS(v##s##printf_s, Char) FENCELINE_FOR_ARRAYS(_v##sn##printf_s, Char) \
    template <size_t room> int s##printf_s(Char (&to)[room], const Char* format, ...) noexcept FENCELINE_WITH_VALUES(format, v##s##printf_s(+to, room, format, values)) \
    template <size_t room> int _##sn##printf_s(Char (&to)[room], size_t most, const Char* format, ...) noexcept FENCELINE_WITH_VALUES(format, _v##sn##printf_s(+to, room, most, format, values))
FENCELINE_TEXT_FUNCTIONS(char, str, s, sn, sc)
FENCELINE_TEXT_FUNCTIONS(wchar_t, wcs, sw, snw, scw)
#undef FENCELINE_TEXT_FUNCTIONS

#define FENCELINE_PATH_FUNCTIONS(Char, w) \
    errno_t w##splitpath_s(const Char* path, Char* drive, size_t driveRoom, Char* folder, size_t folderRoom, Char* name, size_t nameRoom, Char* extension, size_t extensionRoom) noexcept; \
    errno_t w##makepath_s(Char* path, size_t room, const Char* drive, const Char* folder, const Char* name, const Char* extension) noexcept; \
    Char* w##fullpath(Char* full, const Char* path, size_t room) noexcept; \
    template <size_t driveRoom, size_t folderRoom, size_t nameRoom, size_t extensionRoom> \
    errno_t w##splitpath_s(const Char* path, Char (&drive)[driveRoom], Char (&folder)[folderRoom], Char (&name)[nameRoom], Char (&extension)[extensionRoom]) noexcept { \
        return w##splitpath_s(path, drive, driveRoom, folder, folderRoom, name, nameRoom, extension, extensionRoom); \
    } \
    template <size_t room> errno_t w##makepath_s(Char (&path)[room], const Char* drive, const Char* folder, const Char* name, const Char* extension) noexcept { return w##makepath_s(path, room, drive, folder, name, extension); } \
    inline void w##splitpath(const Char* path, Char* drive, Char* folder, Char* name, Char* extension) noexcept { w##splitpath_s(path, drive, _MAX_DRIVE, folder, _MAX_DIR, name, _MAX_FNAME, extension, _MAX_EXT); } \
    inline void w##makepath(Char* path, const Char* drive, const Char* folder, const Char* name, const Char* extension) noexcept { w##makepath_s(path, _MAX_PATH, drive, folder, name, extension); }
FENCELINE_PATH_FUNCTIONS(char, _)
FENCELINE_PATH_FUNCTIONS(wchar_t, _w)
#undef FENCELINE_PATH_FUNCTIONS

extern "C" {
FILE* _wfopen(const wchar_t* path, const wchar_t* mode) noexcept;
errno_t fopen_s(FILE** file, const char* path, const char* mode) noexcept;
errno_t _wfopen_s(FILE** file, const wchar_t* path, const wchar_t* mode) noexcept;
errno_t freopen_s(FILE** file, const char* path, const char* mode, FILE* old) noexcept;
int vfprintf_s(FILE* file, const char* format, va_list values) noexcept;
int fprintf_s(FILE* file, const char* format, ...) noexcept;
int printf_s(const char* format, ...) noexcept;
int sscanf_s(const char* text, const char* format, ...) noexcept;
int swscanf_s(const wchar_t* text, const wchar_t* format, ...) noexcept;
int fscanf_s(FILE* file, const char* format, ...) noexcept;
int fwscanf_s(FILE* file, const wchar_t* format, ...) noexcept;
errno_t mbstowcs_s(size_t* written, wchar_t* to, size_t room, const char* from, size_t most) noexcept;
errno_t wcstombs_s(size_t* written, char* to, size_t room, const wchar_t* from, size_t most) noexcept;
errno_t _itoa_s(int value, char* to, size_t room, int radix) noexcept;
errno_t _itow_s(int value, wchar_t* to, size_t room, int radix) noexcept;
errno_t localtime_s(tm* parts, const time_t* time) noexcept;
errno_t gmtime_s(tm* parts, const time_t* time) noexcept;
void* _aligned_malloc(size_t size, size_t alignment) noexcept;
}
template <size_t room> errno_t _itoa_s(int value, char (&to)[room], int radix) noexcept { return _itoa_s(value, to, room, radix); }
template <size_t room> errno_t _itow_s(int value, wchar_t (&to)[room], int radix) noexcept { return _itow_s(value, to, room, radix); }
template <size_t room> errno_t mbstowcs_s(size_t* written, wchar_t (&to)[room], const char* from, size_t most) noexcept { return mbstowcs_s(written, to, room, from, most); }
template <size_t room> errno_t wcstombs_s(size_t* written, char (&to)[room], const wchar_t* from, size_t most) noexcept { return wcstombs_s(written, to, room, from, most); }

inline size_t fread_s(void* to, size_t room, size_t size, size_t count, FILE* file) noexcept {
    if (size && count > room / size) fenceline::tooSmall("fread_s");
    return fread(to, size, count, file);
}
inline errno_t strerror_s(char* to, size_t room, int error) noexcept { return strncpy_s(to, room, strerror(error), _TRUNCATE), 0; }
template <size_t room> errno_t strerror_s(char (&to)[room], int error) noexcept { return strerror_s(to, room, error); }
inline long long _atoi64(const char* text) noexcept { return atoll(text); }
inline long _wtol(const wchar_t* text) noexcept { return wcstol(text, nullptr, 10); }
inline int _wtoi(const wchar_t* text) noexcept { return wcstol(text, nullptr, 10); }
inline double _wtof(const wchar_t* text) noexcept { return wcstod(text, nullptr); }
inline int _isnan(double value) noexcept { return __builtin_isnan(value); }
inline int _finite(double value) noexcept { return __builtin_isfinite(value); }
inline void _aligned_free(void* memory) noexcept { free(memory); }

#define _stricmp strcasecmp
#define _strnicmp strncasecmp
#define _wcsicmp wcscasecmp
#define _wcsnicmp wcsncasecmp
#define _strdup strdup
#define _wcsdup wcsdup
#define _fileno fileno
#define _fseeki64 fseeko
#define _ftelli64 ftello
#define _malloca malloc
#define _freea free
#define strtok_s strtok_r
#define wcstok_s wcstok
#define vsnprintf_s _vsnprintf_s
#define wprintf_s wprintf
#define fwprintf_s fwprintf
