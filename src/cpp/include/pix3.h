// PIX's events and markers. On a list or a queue they name its work. With a colour in that place they are the CPU's,
// and have no effect. Exported projects carry this file, so it builds on Windows too.
#pragma once

#include <windows.h>
#include <d3d12.h>
#include <stdio.h>
#include <string.h>

constexpr UINT PIX_COLOR_DEFAULT = 0;
constexpr UINT PIX_COLOR(BYTE red, BYTE green, BYTE blue) { return 0xff000000u | red << 16 | green << 8 | blue; }
constexpr UINT PIX_COLOR_INDEX(BYTE index) { return index; }

namespace fenceline {
struct PixText {
    // The metadata that means a narrow string.
    static constexpr UINT KIND = 1;
    char text[1024] = {};

    template <class... Values> PixText(const char* format, Values... values) { _snprintf_s(text, sizeof text, _TRUNCATE, format, values...); }
    template <class... Values> PixText(const wchar_t* format, Values... values) {
        wchar_t wide[sizeof text / 4];
        _snwprintf_s(wide, _countof(wide), _TRUNCATE, format, values...);
        WideCharToMultiByte(CP_UTF8, 0, wide, -1, text, sizeof text, nullptr, nullptr);
    }
    UINT size() const { return UINT(strlen(text) + 1); }
};
}

template <class Context, class Char, class... Values> void PIXBeginEvent(Context* context, UINT64, const Char* format, Values... values) {
    fenceline::PixText name(format, values...);
    context->BeginEvent(name.KIND, name.text, name.size());
}
template <class Context, class Char, class... Values> void PIXSetMarker(Context* context, UINT64, const Char* format, Values... values) {
    fenceline::PixText name(format, values...);
    context->SetMarker(name.KIND, name.text, name.size());
}
template <class Context> void PIXEndEvent(Context* context) { context->EndEvent(); }

template <class Char, class... Values> void PIXBeginEvent(UINT64, const Char*, Values...) {}
template <class Char, class... Values> void PIXSetMarker(UINT64, const Char*, Values...) {}
inline void PIXEndEvent() {}

namespace fenceline {
template <class Context> struct PixScope {
    Context context;

    template <class... Rest> PixScope(Context context, Rest... rest) : context(context) { PIXBeginEvent(context, rest...); }
    PixScope(const PixScope&) = delete;
    ~PixScope() { end(context); }
    template <class Target> static void end(Target* target) { PIXEndEvent(target); }
    static void end(UINT64) {}
};
}
#define FENCELINE_PIX_JOIN(name, number) name##number
#define FENCELINE_PIX_SCOPE(number) FENCELINE_PIX_JOIN(pixScope, number)
#define PIXScopedEvent(...) fenceline::PixScope FENCELINE_PIX_SCOPE(__COUNTER__)(__VA_ARGS__)
