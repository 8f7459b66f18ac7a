#include "bitmap.h"

#include <utility>

using namespace fenceline;

namespace {
constexpr Layout LAYOUTS[] = {
    {GUID_WICPixelFormat32bppRGBA, "rgba"}, {GUID_WICPixelFormat32bppPRGBA, "rgba", true}, {GUID_WICPixelFormat32bppRGB, "rgbx"},
    {GUID_WICPixelFormat32bppBGRA, "bgra"}, {GUID_WICPixelFormat32bppPBGRA, "bgra", true}, {GUID_WICPixelFormat32bppBGR, "bgrx"},
    {GUID_WICPixelFormat24bppRGB, "rgb"}, {GUID_WICPixelFormat24bppBGR, "bgr"}, {GUID_WICPixelFormat64bppRGBA, "rrggbbaa"},
    {GUID_WICPixelFormat8bppGray, "y"}, {GUID_WICPixelFormat16bppGray, "yy"}, {GUID_WICPixelFormat8bppAlpha, "a"},
};

// The pixels of the source that one pixel of the result is made from, along one side.
std::pair<UINT, UINT> spanOf(UINT64 at, UINT size, UINT sourceSize, bool takesNearest) {
    UINT middle = (2 * at + 1) * sourceSize / (2 * size);
    if (takesNearest || size >= sourceSize) return {middle, middle + 1};
    return {at * sourceSize / size, (at + 1) * sourceSize / size};
}
}

const Layout* fenceline::layoutOf(REFGUID format) {
    for (const Layout& layout : LAYOUTS)
        if (layout.format == format) return &layout;
    return nullptr;
}

void Bitmap::convertFrom(const BYTE* from, const Layout& source) {
    bool isGrey = source.bytes[0] == 'y', becomesGrey = layout->bytes[0] == 'y';
    BYTE channels['z'] = {}, &red = channels['r'], &green = channels['g'], &blue = channels['b'], &alpha = channels['a'] = 255;
    for (BYTE *to = bytes.data(), *end = to + bytes.size(); to < end;) {
        for (char letter : source.bytes) channels[size_t(letter)] = *from++;
        if (isGrey) red = green = blue = channels['y'];
        if (source.isPremultiplied != layout->isPremultiplied && alpha)
            for (BYTE* colour : {&red, &green, &blue})
                *colour = source.isPremultiplied ? (*colour >= alpha ? 255 : *colour * 255 / alpha) : (*colour * alpha + 127) / 255;
        if (layout->isPremultiplied && !alpha) red = green = blue = 0;
        if (becomesGrey) channels['y'] = (299 * red + 587 * green + 114 * blue + 500) / 1000;
        channels['x'] = 255;
        for (char letter : layout->bytes) *to++ = channels[size_t(letter)];
    }
}

void Bitmap::scaleFrom(const Bitmap& source, bool takesNearest) {
    size_t size = layout->bytes.size();
    BYTE* to = bytes.data();
    for (UINT y = 0; y < height; y++) {
        auto [top, bottom] = spanOf(y, height, source.height, takesNearest);
        for (UINT x = 0; x < width; x++) {
            auto [left, right] = spanOf(x, width, source.width, takesNearest);
            for (size_t channel = 0; channel < size; channel++) {
                UINT64 sum = 0, count = (bottom - top) * (right - left);
                for (UINT row = top; row < bottom; row++)
                    for (UINT column = left; column < right; column++) sum += source.bytes[row * source.stride() + column * size + channel];
                *to++ = (sum + count / 2) / count;
            }
        }
    }
}
