// Loads and stores. Their pointers may lead to mapped or shared memory, so these stay checked.

namespace math_detail {

// Towards zero, and no further than the type goes.
inline int32_t toInt(float value) noexcept { return value >= 0x1p31f ? INT32_MAX : value > -0x1p31f ? int32_t(value) : INT32_MIN; }
inline uint32_t toUInt(float value) noexcept { return value >= 0x1p32f ? UINT32_MAX : value > 0 ? uint32_t(value) : 0; }

}

FENCELINE_PURE XMVECTOR XMConvertVectorIntToFloat(XMVECTOR v, uint32_t halvings) noexcept { FENCELINE_EACH_LANE(f_, ldexpf(float(v.m128_i32[i]), -int(halvings))); }
FENCELINE_PURE XMVECTOR XMConvertVectorUIntToFloat(XMVECTOR v, uint32_t halvings) noexcept { FENCELINE_EACH_LANE(f_, ldexpf(float(v.u_[i]), -int(halvings))); }
FENCELINE_PURE XMVECTOR XMConvertVectorFloatToInt(XMVECTOR v, uint32_t doublings) noexcept {
    FENCELINE_EACH_LANE(m128_i32, math_detail::toInt(ldexpf(v.f_[i], int(doublings))));
}
FENCELINE_PURE XMVECTOR XMConvertVectorFloatToUInt(XMVECTOR v, uint32_t doublings) noexcept {
    FENCELINE_EACH_LANE(u_, math_detail::toUInt(ldexpf(v.f_[i], int(doublings))));
}

#define FENCELINE_TUPLES(Name, Type, convert) \
    inline XMVECTOR XMLoad##Name##2(const Type##2* from) noexcept { return XMVectorSet(float(from->x), float(from->y), 0, 0); } \
    inline XMVECTOR XMLoad##Name##3(const Type##3* from) noexcept { return XMVectorSet(float(from->x), float(from->y), float(from->z), 0); } \
    inline XMVECTOR XMLoad##Name##4(const Type##4* from) noexcept { return XMVectorSet(float(from->x), float(from->y), float(from->z), float(from->w)); } \
    inline void XMStore##Name##2(Type##2* to, XMVECTOR v) noexcept { to->x = convert(v.x_), to->y = convert(v.y_); } \
    inline void XMStore##Name##3(Type##3* to, XMVECTOR v) noexcept { to->x = convert(v.x_), to->y = convert(v.y_), to->z = convert(v.z_); } \
    inline void XMStore##Name##4(Type##4* to, XMVECTOR v) noexcept { to->x = convert(v.x_), to->y = convert(v.y_), to->z = convert(v.z_), to->w = convert(v.w_); }
FENCELINE_TUPLES(Float, XMFLOAT, float)
FENCELINE_TUPLES(SInt, XMINT, math_detail::toInt)
FENCELINE_TUPLES(UInt, XMUINT, math_detail::toUInt)
#undef FENCELINE_TUPLES
inline XMVECTOR XMLoadFloat(const float* from) noexcept { return XMVectorSet(*from, 0, 0, 0); }
inline void XMStoreFloat(float* to, XMVECTOR v) noexcept { *to = v.x_; }

#define FENCELINE_BITS(Name, size) \
    inline XMVECTOR XMLoad##Name(const uint32_t* from) noexcept { FENCELINE_EACH_LANE(u_, i < size ? from[i] : 0); } \
    inline void XMStore##Name(uint32_t* to, XMVECTOR v) noexcept { \
        for (int i = 0; i < size; ++i) to[i] = v.u_[i]; \
    }
FENCELINE_BITS(Int, 1)
FENCELINE_BITS(Int2, 2)
FENCELINE_BITS(Int3, 3)
FENCELINE_BITS(Int4, 4)
#undef FENCELINE_BITS

inline XMMATRIX XMLoadFloat4x4(const XMFLOAT4X4* from) noexcept {
    XMMATRIX m;
    memcpy(m.r, from->m, sizeof m);
    return m;
}
inline void XMStoreFloat4x4(XMFLOAT4X4* to, XMMATRIX m) noexcept { memcpy(to->m, m.r, sizeof m); }

// What is not stored is as in the identity. XMFLOAT3X4 holds the transpose of XMFLOAT4X3.
#define FENCELINE_PART_OF_MATRIX(Name, Type, rows, element) \
    inline XMMATRIX XMLoad##Name(const Type* stored) noexcept { \
        XMMATRIX m(g_XMIdentityR0.v, g_XMIdentityR1.v, g_XMIdentityR2.v, g_XMIdentityR3.v); \
        for (int row = 0; row < rows; ++row) \
            for (int column = 0; column < 3; ++column) m.r[row].f_[column] = stored->element; \
        return m; \
    } \
    inline void XMStore##Name(Type* stored, XMMATRIX m) noexcept { \
        for (int row = 0; row < rows; ++row) \
            for (int column = 0; column < 3; ++column) stored->element = m.r[row].f_[column]; \
    }
FENCELINE_PART_OF_MATRIX(Float3x3, XMFLOAT3X3, 3, m[row][column])
FENCELINE_PART_OF_MATRIX(Float4x3, XMFLOAT4X3, 4, m[row][column])
FENCELINE_PART_OF_MATRIX(Float3x4, XMFLOAT3X4, 4, m[column][row])
#undef FENCELINE_PART_OF_MATRIX

#define FENCELINE_ALIGNED(Name, Type, Value) \
    inline Value XMLoad##Name##A(const Type* from) noexcept { return XMLoad##Name(from); } \
    inline void XMStore##Name##A(Type* to, Value value) noexcept { XMStore##Name(to, value); }
FENCELINE_ALIGNED(Int2, uint32_t, XMVECTOR)
FENCELINE_ALIGNED(Int3, uint32_t, XMVECTOR)
FENCELINE_ALIGNED(Int4, uint32_t, XMVECTOR)
FENCELINE_ALIGNED(Float2, XMFLOAT2A, XMVECTOR)
FENCELINE_ALIGNED(Float3, XMFLOAT3A, XMVECTOR)
FENCELINE_ALIGNED(Float4, XMFLOAT4A, XMVECTOR)
FENCELINE_ALIGNED(Float4x3, XMFLOAT4X3A, XMMATRIX)
FENCELINE_ALIGNED(Float3x4, XMFLOAT3X4A, XMMATRIX)
FENCELINE_ALIGNED(Float4x4, XMFLOAT4X4A, XMMATRIX)
#undef FENCELINE_ALIGNED
