// ATL's conversions between narrow text (A), wide text (W) and TCHAR (T).
#pragma once

#include <list>
#include <string>
#include <windows.h>

namespace fenceline {
template <class Char> class Converted {
    std::basic_string<Char> text;

    void take(const Char* same) { text = same; }
    template <class Other> void take(const Other* other) {
        text.resize(convert(other, nullptr, 0) - 1);
        convert(other, text.data(), text.size() + 1);
    }
    static int convert(LPCSTR from, LPWSTR to, int room) { return MultiByteToWideChar(CP_UTF8, 0, from, -1, to, room); }
    static int convert(LPCWSTR from, LPSTR to, int room) { return WideCharToMultiByte(CP_UTF8, 0, from, -1, to, room, nullptr, nullptr); }

public:
    Char* m_psz;

    template <class From> Converted(const From* from, UINT page = CP_ACP) { m_psz = from ? (take(from), text.data()) : nullptr; }
    Converted(const Converted&) = delete;
    operator Char*() const noexcept { return m_psz; }
};

// What the macros give lasts as long as the USES_CONVERSION above them.
struct Conversions {
    std::list<Converted<char>> narrow;
    std::list<Converted<wchar_t>> wide;
};
}

namespace ATL {
typedef fenceline::Converted<char> CW2A, CT2A, CT2CA;
typedef fenceline::Converted<wchar_t> CA2W, CT2W, CT2CW;
typedef fenceline::Converted<TCHAR> CA2T, CW2T, CA2CT, CW2CT;
}
using namespace ATL;

#define USES_CONVERSION fenceline::Conversions fenceline_conversions
#define W2A(text) (fenceline_conversions.narrow.emplace_back(text).m_psz)
#define A2W(text) (fenceline_conversions.wide.emplace_back(text).m_psz)
#define W2CA W2A
#define A2CW A2W
#ifdef UNICODE
#define T2A W2A
#define A2T A2W
#define T2W(text) (text)
#define W2T(text) (text)
#else
#define T2W A2W
#define W2T W2A
#define T2A(text) (text)
#define A2T(text) (text)
#endif
