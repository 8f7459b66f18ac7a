// Making a vector, and getting at, moving, comparing and masking its four lanes.

// Returns the vector whose lane `i` is the expression, as a float (f_) or as bits (u_).
#define FENCELINE_EACH_LANE(kind, ...) \
    XMVECTOR lanes; \
    { constexpr int i = 0; lanes.kind[i] = (__VA_ARGS__); } \
    { constexpr int i = 1; lanes.kind[i] = (__VA_ARGS__); } \
    { constexpr int i = 2; lanes.kind[i] = (__VA_ARGS__); } \
    { constexpr int i = 3; lanes.kind[i] = (__VA_ARGS__); } \
    return lanes

FENCELINE_PURE XMVECTOR XMVectorSet(float x, float y, float z, float w) noexcept { return {x, y, z, w}; }
FENCELINE_PURE XMVECTOR XMVectorSetInt(uint32_t x, uint32_t y, uint32_t z, uint32_t w) noexcept { return XMVECTORU32{x, y, z, w}.v; }
FENCELINE_PURE XMVECTOR XMVectorReplicate(float value) noexcept { return {value, value, value, value}; }
FENCELINE_PURE XMVECTOR XMVectorReplicateInt(uint32_t bits) noexcept { FENCELINE_EACH_LANE(u_, bits); }
inline XMVECTOR XMVectorReplicatePtr(const float* value) noexcept { return XMVectorReplicate(*value); }
inline XMVECTOR XMVectorReplicateIntPtr(const uint32_t* bits) noexcept { return XMVectorReplicateInt(*bits); }
FENCELINE_PURE XMVECTOR XMVectorZero() noexcept { return {0, 0, 0, 0}; }
FENCELINE_PURE XMVECTOR XMVectorFalseInt() noexcept { return g_XMZero.v; }
FENCELINE_PURE XMVECTOR XMVectorTrueInt() noexcept { return g_XMNegOneMask.v; }
FENCELINE_PURE XMVECTOR XMVectorSplatOne() noexcept { return g_XMOne.v; }
FENCELINE_PURE XMVECTOR XMVectorSplatInfinity() noexcept { return g_XMInfinity.v; }
FENCELINE_PURE XMVECTOR XMVectorSplatQNaN() noexcept { return g_XMQNaN.v; }
FENCELINE_PURE XMVECTOR XMVectorSplatEpsilon() noexcept { return g_XMEpsilon.v; }
FENCELINE_PURE XMVECTOR XMVectorSplatSignMask() noexcept { return g_XMNegativeZero.v; }
FENCELINE_PURE XMVECTOR XMVectorSplatConstant(int32_t value, uint32_t halvings) noexcept { return XMVectorReplicate(ldexpf(float(value), -int(halvings))); }
FENCELINE_PURE XMVECTOR XMVectorSplatConstantInt(int32_t value) noexcept { return XMVectorReplicateInt(uint32_t(value)); }
FENCELINE_PURE XMVECTOR XMVectorSetBinaryConstant(uint32_t x, uint32_t y, uint32_t z, uint32_t w) noexcept {
    return {float(x & 1), float(y & 1), float(z & 1), float(w & 1)};
}

#define FENCELINE_ACCESS(Name, Number, lane, ...) \
    FENCELINE_PURE Number XMVectorGet##Name(XMVECTOR v, ##__VA_ARGS__) noexcept { return v.lane; } \
    FENCELINE_PURE XMVECTOR XMVectorSet##Name(XMVECTOR v, Number value, ##__VA_ARGS__) noexcept { return v.lane = value, v; } \
    inline void XMVectorGet##Name##Ptr(Number* value, XMVECTOR v, ##__VA_ARGS__) noexcept { *value = v.lane; } \
    inline XMVECTOR XMVectorSet##Name##Ptr(XMVECTOR v, const Number* value, ##__VA_ARGS__) noexcept { return v.lane = *value, v; }
#define FENCELINE_LANE(Name, index) \
    FENCELINE_ACCESS(Name, float, f_[index]) \
    FENCELINE_ACCESS(Int##Name, uint32_t, u_[index]) \
    FENCELINE_PURE XMVECTOR XMVectorSplat##Name(XMVECTOR v) noexcept { FENCELINE_EACH_LANE(u_, v.u_[index]); }
FENCELINE_LANE(X, 0)
FENCELINE_LANE(Y, 1)
FENCELINE_LANE(Z, 2)
FENCELINE_LANE(W, 3)
FENCELINE_ACCESS(ByIndex, float, f_[index], size_t index)
FENCELINE_ACCESS(IntByIndex, uint32_t, u_[index], size_t index)
#undef FENCELINE_ACCESS
#undef FENCELINE_LANE

FENCELINE_PURE XMVECTOR XMVectorAndInt(XMVECTOR a, XMVECTOR b) noexcept { FENCELINE_EACH_LANE(u_, a.u_[i] & b.u_[i]); }
FENCELINE_PURE XMVECTOR XMVectorAndCInt(XMVECTOR a, XMVECTOR b) noexcept { FENCELINE_EACH_LANE(u_, a.u_[i] & ~b.u_[i]); }
FENCELINE_PURE XMVECTOR XMVectorOrInt(XMVECTOR a, XMVECTOR b) noexcept { FENCELINE_EACH_LANE(u_, a.u_[i] | b.u_[i]); }
FENCELINE_PURE XMVECTOR XMVectorNorInt(XMVECTOR a, XMVECTOR b) noexcept { FENCELINE_EACH_LANE(u_, ~(a.u_[i] | b.u_[i])); }
FENCELINE_PURE XMVECTOR XMVectorXorInt(XMVECTOR a, XMVECTOR b) noexcept { FENCELINE_EACH_LANE(u_, a.u_[i] ^ b.u_[i]); }
FENCELINE_PURE XMVECTOR XMVectorSelect(XMVECTOR a, XMVECTOR b, XMVECTOR takeB) noexcept {
    FENCELINE_EACH_LANE(u_, (a.u_[i] & ~takeB.u_[i]) | (b.u_[i] & takeB.u_[i]));
}
FENCELINE_PURE XMVECTOR XMVectorSelectControl(uint32_t x, uint32_t y, uint32_t z, uint32_t w) noexcept {
    return XMVectorSetInt(x ? ~0u : 0, y ? ~0u : 0, z ? ~0u : 0, w ? ~0u : 0);
}

FENCELINE_PURE XMVECTOR XMVectorPermute(XMVECTOR a, XMVECTOR b, uint32_t x, uint32_t y, uint32_t z, uint32_t w) noexcept {
    const uint32_t from[] = {x, y, z, w};
    FENCELINE_EACH_LANE(u_, (from[i] & 4 ? b : a).u_[from[i] & 3]);
}
FENCELINE_PURE XMVECTOR XMVectorSwizzle(XMVECTOR v, uint32_t x, uint32_t y, uint32_t z, uint32_t w) noexcept { return XMVectorPermute(v, v, x, y, z, w); }
FENCELINE_PURE XMVECTOR XMVectorMergeXY(XMVECTOR a, XMVECTOR b) noexcept { return XMVectorPermute(a, b, 0, 4, 1, 5); }
FENCELINE_PURE XMVECTOR XMVectorMergeZW(XMVECTOR a, XMVECTOR b) noexcept { return XMVectorPermute(a, b, 2, 6, 3, 7); }
FENCELINE_PURE XMVECTOR XMVectorShiftLeft(XMVECTOR a, XMVECTOR b, uint32_t by) noexcept { return XMVectorPermute(a, b, by, by + 1, by + 2, by + 3); }
FENCELINE_PURE XMVECTOR XMVectorRotateLeft(XMVECTOR v, uint32_t by) noexcept { return XMVectorShiftLeft(v, v, by); }
FENCELINE_PURE XMVECTOR XMVectorRotateRight(XMVECTOR v, uint32_t by) noexcept { return XMVectorShiftLeft(v, v, 4 - by); }
FENCELINE_PURE XMVECTOR XMVectorInsert(XMVECTOR into, XMVECTOR from, uint32_t rotation, uint32_t x, uint32_t y, uint32_t z, uint32_t w) noexcept {
    return XMVectorSelect(into, XMVectorRotateLeft(from, rotation), XMVectorSelectControl(x & 1, y & 1, z & 1, w & 1));
}
template <uint32_t... Lanes> XMVECTOR XMVectorPermute(XMVECTOR a, XMVECTOR b) noexcept { return XMVectorPermute(a, b, Lanes...); }
template <uint32_t... Lanes> XMVECTOR XMVectorSwizzle(XMVECTOR v) noexcept { return XMVectorSwizzle(v, Lanes...); }
template <uint32_t By> XMVECTOR XMVectorShiftLeft(XMVECTOR a, XMVECTOR b) noexcept { return XMVectorShiftLeft(a, b, By); }
template <uint32_t By> XMVECTOR XMVectorRotateLeft(XMVECTOR v) noexcept { return XMVectorRotateLeft(v, By); }
template <uint32_t By> XMVECTOR XMVectorRotateRight(XMVECTOR v) noexcept { return XMVectorRotateRight(v, By); }
template <uint32_t... How> XMVECTOR XMVectorInsert(XMVECTOR into, XMVECTOR from) noexcept { return XMVectorInsert(into, from, How...); }

namespace math_detail {

FENCELINE_PURE int countSet(XMVECTOR mask, int size) noexcept {
    return (mask.u_[0] != 0) + (mask.u_[1] != 0) + (size > 2 && mask.u_[2]) + (size > 3 && mask.u_[3]);
}
FENCELINE_PURE uint32_t recordOf(XMVECTOR mask, int size) noexcept {
    const int count = countSet(mask, size);
    return count == size ? XM_CRMASK_CR6TRUE : count == 0 ? XM_CRMASK_CR6FALSE : 0;
}

}

// A test gives a mask of lanes. For a vector of 2, 3 or 4, it says whether all (or any) of those lanes pass.
#define FENCELINE_TEST(Name, enough, parameters, arguments, ...) \
    FENCELINE_PURE XMVECTOR XMVector##Name parameters noexcept { FENCELINE_EACH_LANE(u_, (__VA_ARGS__) ? ~0u : 0); } \
    FENCELINE_PURE bool XMVector2##Name parameters noexcept { return math_detail::countSet(XMVector##Name arguments, 2) >= enough(2); } \
    FENCELINE_PURE bool XMVector3##Name parameters noexcept { return math_detail::countSet(XMVector##Name arguments, 3) >= enough(3); } \
    FENCELINE_PURE bool XMVector4##Name parameters noexcept { return math_detail::countSet(XMVector##Name arguments, 4) >= enough(4); }
#define FENCELINE_ALL(size) size
#define FENCELINE_ANY(size) 1
#define FENCELINE_COMPARISON(Name, enough, ...) FENCELINE_TEST(Name, enough, (XMVECTOR a, XMVECTOR b), (a, b), __VA_ARGS__)
#define FENCELINE_RECORDED(Name, ...) \
    FENCELINE_COMPARISON(Name, FENCELINE_ALL, __VA_ARGS__) \
    FENCELINE_PURE uint32_t XMVector2##Name##R(XMVECTOR a, XMVECTOR b) noexcept { return math_detail::recordOf(XMVector##Name(a, b), 2); } \
    FENCELINE_PURE uint32_t XMVector3##Name##R(XMVECTOR a, XMVECTOR b) noexcept { return math_detail::recordOf(XMVector##Name(a, b), 3); } \
    FENCELINE_PURE uint32_t XMVector4##Name##R(XMVECTOR a, XMVECTOR b) noexcept { return math_detail::recordOf(XMVector##Name(a, b), 4); } \
    inline XMVECTOR XMVector##Name##R(uint32_t* record, XMVECTOR a, XMVECTOR b) noexcept { return *record = XMVector4##Name##R(a, b), XMVector##Name(a, b); }
FENCELINE_RECORDED(Equal, a.f_[i] == b.f_[i])
FENCELINE_RECORDED(EqualInt, a.u_[i] == b.u_[i])
FENCELINE_RECORDED(Greater, a.f_[i] > b.f_[i])
FENCELINE_RECORDED(GreaterOrEqual, a.f_[i] >= b.f_[i])
FENCELINE_COMPARISON(Less, FENCELINE_ALL, a.f_[i] < b.f_[i])
FENCELINE_COMPARISON(LessOrEqual, FENCELINE_ALL, a.f_[i] <= b.f_[i])
FENCELINE_COMPARISON(InBounds, FENCELINE_ALL, fabsf(a.f_[i]) <= b.f_[i])
FENCELINE_COMPARISON(NotEqual, FENCELINE_ANY, a.f_[i] != b.f_[i])
FENCELINE_COMPARISON(NotEqualInt, FENCELINE_ANY, a.u_[i] != b.u_[i])
FENCELINE_TEST(NearEqual, FENCELINE_ALL, (XMVECTOR a, XMVECTOR b, XMVECTOR epsilon), (a, b, epsilon), fabsf(a.f_[i] - b.f_[i]) <= epsilon.f_[i])
FENCELINE_TEST(IsNaN, FENCELINE_ANY, (XMVECTOR v), (v), (v.u_[i] & 0x7fffffff) > 0x7f800000)
FENCELINE_TEST(IsInfinite, FENCELINE_ANY, (XMVECTOR v), (v), (v.u_[i] & 0x7fffffff) == 0x7f800000)
#undef FENCELINE_TEST
#undef FENCELINE_ALL
#undef FENCELINE_ANY
#undef FENCELINE_COMPARISON
#undef FENCELINE_RECORDED

inline XMVECTOR XMVectorInBoundsR(uint32_t* record, XMVECTOR v, XMVECTOR bounds) noexcept {
    *record = XMVector4InBounds(v, bounds) ? XM_CRMASK_CR6BOUNDS : 0;
    return XMVectorInBounds(v, bounds);
}
