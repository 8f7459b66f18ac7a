// The named colours of CSS, in sRGB.
#pragma once

#include "directxmath.h"

#define FENCELINE_RGB(hex) {(hex >> 16) / 255.0f, (hex >> 8 & 255) / 255.0f, (hex & 255) / 255.0f, 1}

namespace DirectX::Colors {

inline constexpr XMVECTORF32 Transparent = {0, 0, 0, 0},
    AliceBlue = FENCELINE_RGB(0xf0f8ff), AntiqueWhite = FENCELINE_RGB(0xfaebd7), Aqua = FENCELINE_RGB(0x00ffff), Aquamarine = FENCELINE_RGB(0x7fffd4),
    Azure = FENCELINE_RGB(0xf0ffff), Beige = FENCELINE_RGB(0xf5f5dc), Bisque = FENCELINE_RGB(0xffe4c4), Black = FENCELINE_RGB(0x000000),
    BlanchedAlmond = FENCELINE_RGB(0xffebcd), Blue = FENCELINE_RGB(0x0000ff), BlueViolet = FENCELINE_RGB(0x8a2be2), Brown = FENCELINE_RGB(0xa52a2a),
    BurlyWood = FENCELINE_RGB(0xdeb887), CadetBlue = FENCELINE_RGB(0x5f9ea0), Chartreuse = FENCELINE_RGB(0x7fff00), Chocolate = FENCELINE_RGB(0xd2691e),
    Coral = FENCELINE_RGB(0xff7f50), CornflowerBlue = FENCELINE_RGB(0x6495ed), Cornsilk = FENCELINE_RGB(0xfff8dc), Crimson = FENCELINE_RGB(0xdc143c),
    Cyan = FENCELINE_RGB(0x00ffff), DarkBlue = FENCELINE_RGB(0x00008b), DarkCyan = FENCELINE_RGB(0x008b8b), DarkGoldenrod = FENCELINE_RGB(0xb8860b),
    DarkGray = FENCELINE_RGB(0xa9a9a9), DarkGreen = FENCELINE_RGB(0x006400), DarkKhaki = FENCELINE_RGB(0xbdb76b), DarkMagenta = FENCELINE_RGB(0x8b008b),
    DarkOliveGreen = FENCELINE_RGB(0x556b2f), DarkOrange = FENCELINE_RGB(0xff8c00), DarkOrchid = FENCELINE_RGB(0x9932cc), DarkRed = FENCELINE_RGB(0x8b0000),
    DarkSalmon = FENCELINE_RGB(0xe9967a), DarkSeaGreen = FENCELINE_RGB(0x8fbc8b), DarkSlateBlue = FENCELINE_RGB(0x483d8b),
    DarkSlateGray = FENCELINE_RGB(0x2f4f4f), DarkTurquoise = FENCELINE_RGB(0x00ced1), DarkViolet = FENCELINE_RGB(0x9400d3),
    DeepPink = FENCELINE_RGB(0xff1493), DeepSkyBlue = FENCELINE_RGB(0x00bfff), DimGray = FENCELINE_RGB(0x696969), DodgerBlue = FENCELINE_RGB(0x1e90ff),
    Firebrick = FENCELINE_RGB(0xb22222), FloralWhite = FENCELINE_RGB(0xfffaf0), ForestGreen = FENCELINE_RGB(0x228b22), Fuchsia = FENCELINE_RGB(0xff00ff),
    Gainsboro = FENCELINE_RGB(0xdcdcdc), GhostWhite = FENCELINE_RGB(0xf8f8ff), Gold = FENCELINE_RGB(0xffd700), Goldenrod = FENCELINE_RGB(0xdaa520),
    Gray = FENCELINE_RGB(0x808080), Green = FENCELINE_RGB(0x008000), GreenYellow = FENCELINE_RGB(0xadff2f), Honeydew = FENCELINE_RGB(0xf0fff0),
    HotPink = FENCELINE_RGB(0xff69b4), IndianRed = FENCELINE_RGB(0xcd5c5c), Indigo = FENCELINE_RGB(0x4b0082), Ivory = FENCELINE_RGB(0xfffff0),
    Khaki = FENCELINE_RGB(0xf0e68c), Lavender = FENCELINE_RGB(0xe6e6fa), LavenderBlush = FENCELINE_RGB(0xfff0f5), LawnGreen = FENCELINE_RGB(0x7cfc00),
    LemonChiffon = FENCELINE_RGB(0xfffacd), LightBlue = FENCELINE_RGB(0xadd8e6), LightCoral = FENCELINE_RGB(0xf08080), LightCyan = FENCELINE_RGB(0xe0ffff),
    LightGoldenrodYellow = FENCELINE_RGB(0xfafad2), LightGray = FENCELINE_RGB(0xd3d3d3), LightGreen = FENCELINE_RGB(0x90ee90),
    LightPink = FENCELINE_RGB(0xffb6c1), LightSalmon = FENCELINE_RGB(0xffa07a), LightSeaGreen = FENCELINE_RGB(0x20b2aa),
    LightSkyBlue = FENCELINE_RGB(0x87cefa), LightSlateGray = FENCELINE_RGB(0x778899), LightSteelBlue = FENCELINE_RGB(0xb0c4de),
    LightYellow = FENCELINE_RGB(0xffffe0), Lime = FENCELINE_RGB(0x00ff00), LimeGreen = FENCELINE_RGB(0x32cd32), Linen = FENCELINE_RGB(0xfaf0e6),
    Magenta = FENCELINE_RGB(0xff00ff), Maroon = FENCELINE_RGB(0x800000), MediumAquamarine = FENCELINE_RGB(0x66cdaa), MediumBlue = FENCELINE_RGB(0x0000cd),
    MediumOrchid = FENCELINE_RGB(0xba55d3), MediumPurple = FENCELINE_RGB(0x9370db), MediumSeaGreen = FENCELINE_RGB(0x3cb371),
    MediumSlateBlue = FENCELINE_RGB(0x7b68ee), MediumSpringGreen = FENCELINE_RGB(0x00fa9a), MediumTurquoise = FENCELINE_RGB(0x48d1cc),
    MediumVioletRed = FENCELINE_RGB(0xc71585), MidnightBlue = FENCELINE_RGB(0x191970), MintCream = FENCELINE_RGB(0xf5fffa),
    MistyRose = FENCELINE_RGB(0xffe4e1), Moccasin = FENCELINE_RGB(0xffe4b5), NavajoWhite = FENCELINE_RGB(0xffdead), Navy = FENCELINE_RGB(0x000080),
    OldLace = FENCELINE_RGB(0xfdf5e6), Olive = FENCELINE_RGB(0x808000), OliveDrab = FENCELINE_RGB(0x6b8e23), Orange = FENCELINE_RGB(0xffa500),
    OrangeRed = FENCELINE_RGB(0xff4500), Orchid = FENCELINE_RGB(0xda70d6), PaleGoldenrod = FENCELINE_RGB(0xeee8aa), PaleGreen = FENCELINE_RGB(0x98fb98),
    PaleTurquoise = FENCELINE_RGB(0xafeeee), PaleVioletRed = FENCELINE_RGB(0xdb7093), PapayaWhip = FENCELINE_RGB(0xffefd5),
    PeachPuff = FENCELINE_RGB(0xffdab9), Peru = FENCELINE_RGB(0xcd853f), Pink = FENCELINE_RGB(0xffc0cb), Plum = FENCELINE_RGB(0xdda0dd),
    PowderBlue = FENCELINE_RGB(0xb0e0e6), Purple = FENCELINE_RGB(0x800080), Red = FENCELINE_RGB(0xff0000), RosyBrown = FENCELINE_RGB(0xbc8f8f),
    RoyalBlue = FENCELINE_RGB(0x4169e1), SaddleBrown = FENCELINE_RGB(0x8b4513), Salmon = FENCELINE_RGB(0xfa8072), SandyBrown = FENCELINE_RGB(0xf4a460),
    SeaGreen = FENCELINE_RGB(0x2e8b57), SeaShell = FENCELINE_RGB(0xfff5ee), Sienna = FENCELINE_RGB(0xa0522d), Silver = FENCELINE_RGB(0xc0c0c0),
    SkyBlue = FENCELINE_RGB(0x87ceeb), SlateBlue = FENCELINE_RGB(0x6a5acd), SlateGray = FENCELINE_RGB(0x708090), Snow = FENCELINE_RGB(0xfffafa),
    SpringGreen = FENCELINE_RGB(0x00ff7f), SteelBlue = FENCELINE_RGB(0x4682b4), Tan = FENCELINE_RGB(0xd2b48c), Teal = FENCELINE_RGB(0x008080),
    Thistle = FENCELINE_RGB(0xd8bfd8), Tomato = FENCELINE_RGB(0xff6347), Turquoise = FENCELINE_RGB(0x40e0d0), Violet = FENCELINE_RGB(0xee82ee),
    Wheat = FENCELINE_RGB(0xf5deb3), White = FENCELINE_RGB(0xffffff), WhiteSmoke = FENCELINE_RGB(0xf5f5f5), Yellow = FENCELINE_RGB(0xffff00),
    YellowGreen = FENCELINE_RGB(0x9acd32);

}

#undef FENCELINE_RGB
