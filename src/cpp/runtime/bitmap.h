// Pixels in the layouts that WIC converts between here.
#pragma once

#define NOMINMAX
#include <string_view>
#include <vector>
#include <wincodec.h>

namespace fenceline {
struct Layout {
    const GUID& format;
    // A letter for each byte: r, g, b, a, y for grey, or x for none. A channel of 16 bits has the same value in both of its bytes.
    std::string_view bytes;
    bool isPremultiplied;
};
// Null for a format that has only a name here.
const Layout* layoutOf(REFGUID format);

struct Bitmap {
    UINT width, height;
    const Layout* layout;
    std::vector<BYTE> bytes;

    Bitmap() = default;
    Bitmap(UINT width, UINT height, const Layout* layout) : width(width), height(height), layout(layout), bytes(stride() * height) {}
    size_t stride() const { return width * layout->bytes.size(); }
    // From as many pixels as this has.
    void convertFrom(const BYTE* from, const Layout& source);
    // Each pixel is the mean of those that it covers, or the one at its middle.
    void scaleFrom(const Bitmap& source, bool takesNearest);
};
}
