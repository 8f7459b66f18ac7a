// Converts between narrow and wide text.
#include "text.h"

#include <algorithm>
#include <bit>
#include <charconv>

using namespace fenceline;

std::string fenceline::utf8(std::wstring_view text) {
    std::string bytes;
    for (unsigned code : text) {
        int following = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
        bytes += char((following ? 0xff80 >> following : 0) | code >> 6 * following);
        while (following--) bytes += char(0x80 | (code >> 6 * following & 0x3f));
    }
    return bytes;
}

std::wstring fenceline::widened(std::string_view text) {
    std::wstring wide;
    for (size_t at = 0; at < text.size();) {
        unsigned char first = text[at++];
        int ones = std::countl_one(first), missing = ones ? ones - 1 : 0;
        wchar_t code = first & 0x7f >> ones;
        for (; missing && at < text.size() && (text[at] & 0xc0) == 0x80; missing--) code = code << 6 | (text[at++] & 0x3f);
        wide += missing || ones == 1 || ones > 4 ? L'\ufffd' : code;
    }
    return wide;
}

namespace {
// A length of -1 takes in the terminator.
template <class Char> std::basic_string_view<Char> counted(const Char* text, int length) {
    return {text, length < 0 ? std::char_traits<Char>::length(text) + 1 : length};
}

template <class Char> int giveCounted(const std::basic_string<Char>& text, Char* to, size_t room) {
    if (!room) return text.size();
    fenceline_touch(to, text.copy(to, room) * sizeof(Char), true);
    return text.size() > room ? failWith(ERROR_INSUFFICIENT_BUFFER) : text.size();
}

template <class Char> errno_t giveAtMost(const char* function, std::basic_string<Char> text, size_t* written, Char* to, size_t room, size_t most) {
    errno_t result = to ? copyText(function, to, room, 0, text.c_str(), most) : 0;
    if (written) *written = (to ? lengthOf(to, room) : text.size()) + 1;
    return result;
}

template <class Char> errno_t giveNumber(const char* function, int value, Char* to, size_t room, int radix) {
    char digits[34];
    char* end = std::to_chars(digits, std::end(digits), radix == 10 ? (long long)value : unsigned(value), radix).ptr;
    if (give({digits, end}, to, room) >= room) tooSmall(function);
    return 0;
}
}

int MultiByteToWideChar(UINT, DWORD, LPCCH from, int length, LPWSTR to, int room) noexcept {
    return from && length ? giveCounted(widened(counted(from, length)), to, room) : failWith(ERROR_INVALID_PARAMETER);
}
int WideCharToMultiByte(UINT, DWORD, LPCWCH from, int length, LPSTR to, int room, LPCCH, LPBOOL usedFallback) noexcept {
    if (usedFallback) *usedFallback = FALSE;
    return from && length ? giveCounted(utf8(counted(from, length)), to, room) : failWith(ERROR_INVALID_PARAMETER);
}

errno_t mbstowcs_s(size_t* written, wchar_t* to, size_t room, const char* from, size_t most) noexcept { return giveAtMost(__func__, widened(from), written, to, room, most); }
errno_t wcstombs_s(size_t* written, char* to, size_t room, const wchar_t* from, size_t most) noexcept { return giveAtMost(__func__, utf8(from), written, to, room, most); }
errno_t _itoa_s(int value, char* to, size_t room, int radix) noexcept { return giveNumber(__func__, value, to, room, radix); }
errno_t _itow_s(int value, wchar_t* to, size_t room, int radix) noexcept { return giveNumber(__func__, value, to, room, radix); }

FENCELINE_A_AND_W(int, lstrlen, (const Char* text) noexcept { return lengthOf(text, SIZE_MAX); });
FENCELINE_A_AND_W(int, lstrcmp, (const Char* one, const Char* other) noexcept { return textOf(one).compare(textOf(other)); });
FENCELINE_A_AND_W(int, lstrcmpi, (const Char* one, const Char* other) noexcept { return strcasecmp(textOf(one).c_str(), textOf(other).c_str()); });
FENCELINE_A_AND_W(Char*, lstrcpy, (Char* to, const Char* from) noexcept { return give(textOf(from), to, SIZE_MAX), to; });
