// Vectors packed into the formats of vertices and texels.
#pragma once

#include "directxmath.h"

namespace DirectX::PackedVector {

using HALF = uint16_t;

namespace packed_detail {

// An unsigned float with 5 bits of exponent and `digits` of fraction: a half without its sign, or a part of XMFLOAT3PK.
inline float fromSmallFloat(uint32_t bits, int digits) noexcept {
    const uint32_t one = 1u << digits, exponent = bits >> digits, fraction = bits % one;
    if (exponent == 31) return fraction ? NAN : INFINITY;
    return ldexpf(float(exponent ? one + fraction : fraction), int(exponent ? exponent : 1) - 15 - digits);
}
inline uint32_t toSmallFloat(float size, int digits) noexcept {
    if (size != size) return (32u << digits) - 1;
    if (size >= 65536) return 31u << digits;
    const int exponent = size < 0x1p-14f ? -14 : ilogbf(size);
    // The leading one lands in the exponent's lowest bit, so rounding up carries as it should.
    return (uint32_t(exponent + 14) << digits) + uint32_t(rintf(ldexpf(size, digits - exponent)));
}

inline float clamp(float value, float low, float high) noexcept { return fminf(fmaxf(value, low), high); }

// Each way to store a lane has its type, `load` and `store`. As in Microsoft's, a vector of four bytes rounds towards zero.
template <class Number, int Low, int High, int One = 1> struct Integer {
    using Stored = Number;
    static float load(Stored stored) noexcept { return One == 1 ? float(stored) : fmaxf(float(stored) / One, -1); }
    static Stored store(float value, int lanes = 1) noexcept {
        const float scaled = clamp(value * One, Low, High);
        return Stored(lanes == 4 && sizeof(Stored) == 1 ? scaled : rintf(scaled));
    }
};

}

inline float XMConvertHalfToFloat(HALF half) noexcept { return packed_detail::fromSmallFloat(half & 0x7fffu, 10) * (half >> 15 ? -1.0f : 1.0f); }
inline HALF XMConvertFloatToHalf(float value) noexcept { return HALF((copysignf(1, value) < 0 ? 0x8000 : 0) | packed_detail::toSmallFloat(fabsf(value), 10)); }

#define FENCELINE_STREAM(Function, To, From) \
    inline To* Function##Stream(To* to, size_t toStride, const From* from, size_t fromStride, size_t count) noexcept { \
        for (size_t i = 0; i < count; ++i) \
            *reinterpret_cast<To*>(reinterpret_cast<char*>(to) + i * toStride) = \
                Function(*reinterpret_cast<const From*>(reinterpret_cast<const char*>(from) + i * fromStride)); \
        return to; \
    }
FENCELINE_STREAM(XMConvertHalfToFloat, float, HALF)
FENCELINE_STREAM(XMConvertFloatToHalf, HALF, float)
#undef FENCELINE_STREAM

namespace packed_detail {

struct Half {
    using Stored = HALF;
    static float load(HALF stored) noexcept { return XMConvertHalfToFloat(stored); }
    static HALF store(float value, int) noexcept { return XMConvertFloatToHalf(value); }
};
using Short = Integer<int16_t, -32767, 32767>;
using ShortN = Integer<int16_t, -32767, 32767, 32767>;
using UShort = Integer<uint16_t, 0, 65535>;
using UShortN = Integer<uint16_t, 0, 65535, 65535>;
using Byte = Integer<int8_t, -127, 127>;
using ByteN = Integer<int8_t, -127, 127, 127>;
using UByte = Integer<uint8_t, 0, 255>;
using UByteN = Integer<uint8_t, 0, 255, 255>;

}

// The vectors of two and of four lanes that are each stored as `Lane`.
#define FENCELINE_PACKED(Name, Lane, Bits2, Bits4) \
    struct Name##2 { \
        using How = packed_detail::Lane; \
        union { struct { How::Stored x, y; }; Bits2 v; }; \
        Name##2() = default; \
        explicit constexpr Name##2(Bits2 bits) noexcept : v(bits) {} \
        constexpr Name##2(How::Stored x0, How::Stored y0) noexcept : x(x0), y(y0) {} \
        explicit Name##2(const How::Stored* array) noexcept : Name##2(array[0], array[1]) {} \
        Name##2(float x0, float y0) noexcept : x(How::store(x0, 2)), y(How::store(y0, 2)) {} \
        explicit Name##2(const float* array) noexcept : Name##2(array[0], array[1]) {} \
        Name##2& operator=(Bits2 bits) noexcept { return v = bits, *this; } \
    }; \
    struct Name##4 { \
        using How = packed_detail::Lane; \
        union { struct { How::Stored x, y, z, w; }; Bits4 v; }; \
        Name##4() = default; \
        explicit constexpr Name##4(Bits4 bits) noexcept : v(bits) {} \
        constexpr Name##4(How::Stored x0, How::Stored y0, How::Stored z0, How::Stored w0) noexcept : x(x0), y(y0), z(z0), w(w0) {} \
        explicit Name##4(const How::Stored* array) noexcept : Name##4(array[0], array[1], array[2], array[3]) {} \
        Name##4(float x0, float y0, float z0, float w0) noexcept : x(How::store(x0, 4)), y(How::store(y0, 4)), z(How::store(z0, 4)), w(How::store(w0, 4)) {} \
        explicit Name##4(const float* array) noexcept : Name##4(array[0], array[1], array[2], array[3]) {} \
        Name##4& operator=(Bits4 bits) noexcept { return v = bits, *this; } \
    }; \
    inline XMVECTOR XMLoad##Lane##2(const Name##2* from) noexcept { return {Name##2::How::load(from->x), Name##2::How::load(from->y), 0, 0}; } \
    inline XMVECTOR XMLoad##Lane##4(const Name##4* from) noexcept { \
        return {Name##4::How::load(from->x), Name##4::How::load(from->y), Name##4::How::load(from->z), Name##4::How::load(from->w)}; \
    } \
    inline void XMStore##Lane##2(Name##2* to, XMVECTOR v) noexcept { *to = Name##2(v.f_); } \
    inline void XMStore##Lane##4(Name##4* to, XMVECTOR v) noexcept { *to = Name##4(v.f_); }
FENCELINE_PACKED(XMHALF, Half, uint32_t, uint64_t)
FENCELINE_PACKED(XMSHORT, Short, uint32_t, uint64_t)
FENCELINE_PACKED(XMSHORTN, ShortN, uint32_t, uint64_t)
FENCELINE_PACKED(XMUSHORT, UShort, uint32_t, uint64_t)
FENCELINE_PACKED(XMUSHORTN, UShortN, uint32_t, uint64_t)
FENCELINE_PACKED(XMBYTE, Byte, uint16_t, uint32_t)
FENCELINE_PACKED(XMBYTEN, ByteN, uint16_t, uint32_t)
FENCELINE_PACKED(XMUBYTE, UByte, uint16_t, uint32_t)
FENCELINE_PACKED(XMUBYTEN, UByteN, uint16_t, uint32_t)
#undef FENCELINE_PACKED

// A vector whose lanes are the fields of one number.
#define FENCELINE_WORD(Name, Bits, member, ...) \
    union { struct { __VA_ARGS__; }; Bits member; }; \
    Name() = default; \
    operator Bits() const noexcept { return member; } \
    Name& operator=(Bits bits) noexcept { return member = bits, *this; }

struct XMCOLOR {
    FENCELINE_WORD(XMCOLOR, uint32_t, c, uint8_t b, g, r, a)
    constexpr XMCOLOR(uint32_t bits) noexcept : c(bits) {}
    XMCOLOR(float red, float green, float blue, float alpha) noexcept : c(XMUBYTEN2(blue, green).v | uint32_t(XMUBYTEN2(red, alpha).v) << 16) {}
    explicit XMCOLOR(const float* array) noexcept : XMCOLOR(array[0], array[1], array[2], array[3]) {}
};
inline XMVECTOR XMLoadColor(const XMCOLOR* from) noexcept { return XMVectorSet(from->r, from->g, from->b, from->a) / 255; }
inline void XMStoreColor(XMCOLOR* to, XMVECTOR v) noexcept { *to = XMCOLOR(v.f_); }

// `one` and `alphaOne` are the numbers that stand for 1. Storing rounds down, as Microsoft's does.
#define FENCELINE_10_10_10_2(Name, Verb, one, alphaOne) \
    struct Name { \
        FENCELINE_WORD(Name, uint32_t, v, uint32_t x : 10, y : 10, z : 10, w : 2) \
        explicit constexpr Name(uint32_t bits) noexcept : v(bits) {} \
        Name(float x0, float y0, float z0, float w0) noexcept \
            : v(field(x0 * one, 1023) | field(y0 * one, 1023) << 10 | field(z0 * one, 1023) << 20 | field(w0 * alphaOne, 3) << 30) {} \
        explicit Name(const float* array) noexcept : Name(array[0], array[1], array[2], array[3]) {} \
    private: \
        static uint32_t field(float value, float most) noexcept { return uint32_t(packed_detail::clamp(value, 0, most)); } \
    }; \
    inline XMVECTOR XMLoad##Verb(const Name* from) noexcept { return {float(from->x) / one, float(from->y) / one, float(from->z) / one, float(from->w) / alphaOne}; } \
    inline void XMStore##Verb(Name* to, XMVECTOR v) noexcept { *to = Name(v.f_); }
FENCELINE_10_10_10_2(XMUDEC4, UDec4, 1, 1)
FENCELINE_10_10_10_2(XMUDECN4, UDecN4, 1023, 3)
#undef FENCELINE_10_10_10_2

struct XMU565 {
    FENCELINE_WORD(XMU565, uint16_t, v, uint16_t x : 5, y : 6, z : 5)
    explicit constexpr XMU565(uint16_t bits) noexcept : v(bits) {}
    constexpr XMU565(uint8_t x0, uint8_t y0, uint8_t z0) noexcept : v(uint16_t((x0 & 31) | (y0 & 63) << 5 | z0 << 11)) {}
    XMU565(float x0, float y0, float z0) noexcept : XMU565(Field<31>::store(x0), Field<63>::store(y0), Field<31>::store(z0)) {}
    explicit XMU565(const float* array) noexcept : XMU565(array[0], array[1], array[2]) {}

private:
    template <int Most> using Field = packed_detail::Integer<uint8_t, 0, Most>;
};
inline XMVECTOR XMLoadU565(const XMU565* from) noexcept { return XMVectorSet(from->x, from->y, from->z, 0); }
inline void XMStoreU565(XMU565* to, XMVECTOR v) noexcept { *to = XMU565(v.f_); }

struct XMFLOAT3PK {
    FENCELINE_WORD(XMFLOAT3PK, uint32_t, v, uint32_t xm : 6, xe : 5, ym : 6, ye : 5, zm : 5, ze : 5)
    explicit constexpr XMFLOAT3PK(uint32_t bits) noexcept : v(bits) {}
    XMFLOAT3PK(float x, float y, float z) noexcept : v(field(x, 6) | field(y, 6) << 11 | field(z, 5) << 22) {}
    explicit XMFLOAT3PK(const float* array) noexcept : XMFLOAT3PK(array[0], array[1], array[2]) {}

private:
    // A finite number stays finite.
    static uint32_t field(float value, int digits) noexcept {
        const uint32_t bits = packed_detail::toSmallFloat(value < 0 ? 0 : value, digits);
        return bits == 31u << digits && value <= FLT_MAX ? bits - 1 : bits;
    }
};
inline XMVECTOR XMLoadFloat3PK(const XMFLOAT3PK* from) noexcept {
    using packed_detail::fromSmallFloat;
    return {fromSmallFloat(from->v & 0x7ff, 6), fromSmallFloat(from->v >> 11 & 0x7ff, 6), fromSmallFloat(from->v >> 22, 5), 0};
}
inline void XMStoreFloat3PK(XMFLOAT3PK* to, XMVECTOR v) noexcept { *to = XMFLOAT3PK(v.f_); }
#undef FENCELINE_WORD

}
