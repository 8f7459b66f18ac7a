// Constants, and functions of single numbers.

constexpr float XM_PI = 3.141592654f, XM_2PI = 6.283185307f, XM_1DIVPI = 0.318309886f, XM_1DIV2PI = 0.159154943f;
constexpr float XM_PIDIV2 = 1.570796327f, XM_PIDIV4 = 0.785398163f;
constexpr uint32_t XM_SELECT_0 = 0, XM_SELECT_1 = 0xffffffff;
constexpr uint32_t XM_PERMUTE_0X = 0, XM_PERMUTE_0Y = 1, XM_PERMUTE_0Z = 2, XM_PERMUTE_0W = 3;
constexpr uint32_t XM_PERMUTE_1X = 4, XM_PERMUTE_1Y = 5, XM_PERMUTE_1Z = 6, XM_PERMUTE_1W = 7;
constexpr uint32_t XM_SWIZZLE_X = 0, XM_SWIZZLE_Y = 1, XM_SWIZZLE_Z = 2, XM_SWIZZLE_W = 3;
constexpr uint32_t XM_CRMASK_CR6 = 0xf0, XM_CRMASK_CR6TRUE = 0x80, XM_CRMASK_CR6FALSE = 0x20, XM_CRMASK_CR6BOUNDS = XM_CRMASK_CR6FALSE;
constexpr size_t XM_CACHE_LINE_SIZE = 64;

#define FENCELINE_ALL(value) {value, value, value, value}
inline constexpr XMVECTORF32
    g_XMIdentityR0 = {1, 0, 0, 0}, g_XMIdentityR1 = {0, 1, 0, 0}, g_XMIdentityR2 = {0, 0, 1, 0}, g_XMIdentityR3 = {0, 0, 0, 1},
    g_XMNegIdentityR0 = {-1, 0, 0, 0}, g_XMNegIdentityR1 = {0, -1, 0, 0}, g_XMNegIdentityR2 = {0, 0, -1, 0}, g_XMNegIdentityR3 = {0, 0, 0, -1},
    g_XMNegateX = {-1, 1, 1, 1}, g_XMNegateY = {1, -1, 1, 1}, g_XMNegateZ = {1, 1, -1, 1}, g_XMNegateW = {1, 1, 1, -1}, g_XMOne3 = {1, 1, 1, 0},
    g_XMZero = FENCELINE_ALL(0), g_XMOne = FENCELINE_ALL(1), g_XMTwo = FENCELINE_ALL(2), g_XMFour = FENCELINE_ALL(4), g_XMSix = FENCELINE_ALL(6),
    g_XMNegativeOne = FENCELINE_ALL(-1), g_XMOneHalf = FENCELINE_ALL(0.5f), g_XMNegativeOneHalf = FENCELINE_ALL(-0.5f),
    g_XMPi = FENCELINE_ALL(XM_PI), g_XMTwoPi = FENCELINE_ALL(XM_2PI), g_XMHalfPi = FENCELINE_ALL(XM_PIDIV2),
    g_XMNegativePi = FENCELINE_ALL(-XM_PI), g_XMNegativeTwoPi = FENCELINE_ALL(-XM_2PI),
    g_XMReciprocalPi = FENCELINE_ALL(XM_1DIVPI), g_XMReciprocalTwoPi = FENCELINE_ALL(XM_1DIV2PI),
    g_XMEpsilon = FENCELINE_ALL(FLT_EPSILON), g_UByteMax = FENCELINE_ALL(255);
inline constexpr XMVECTORI32
    g_XMInfinity = FENCELINE_ALL(0x7f800000), g_XMQNaN = FENCELINE_ALL(0x7fc00000), g_XMAbsMask = FENCELINE_ALL(0x7fffffff),
    g_XMFltMin = FENCELINE_ALL(0x00800000), g_XMFltMax = FENCELINE_ALL(0x7f7fffff);
inline constexpr XMVECTORU32
    g_XMNegativeZero = FENCELINE_ALL(0x80000000), g_XMNegInfinity = FENCELINE_ALL(0xff800000), g_XMNegOneMask = FENCELINE_ALL(~0u),
    g_XMMaskX = {~0u, 0, 0, 0}, g_XMMaskY = {0, ~0u, 0, 0}, g_XMMaskZ = {0, 0, ~0u, 0}, g_XMMaskW = {0, 0, 0, ~0u},
    g_XMMaskXY = {~0u, ~0u, 0, 0}, g_XMMask3 = {~0u, ~0u, ~0u, 0}, g_XMSelect1000 = g_XMMaskX, g_XMSelect1100 = g_XMMaskXY, g_XMSelect1110 = g_XMMask3,
    g_XMSelect0101 = {0, ~0u, 0, ~0u}, g_XMSelect1010 = {~0u, 0, ~0u, 0}, g_XMSelect1011 = {~0u, 0, ~0u, ~0u};
#undef FENCELINE_ALL

constexpr float XMConvertToRadians(float degrees) noexcept { return degrees * (XM_PI / 180); }
constexpr float XMConvertToDegrees(float radians) noexcept { return radians * (180 / XM_PI); }
template <class Number> Number XMMin(Number a, Number b) noexcept { return a < b ? a : b; }
template <class Number> Number XMMax(Number a, Number b) noexcept { return a > b ? a : b; }
inline bool XMVerifyCPUSupport() noexcept { return true; }

inline bool XMScalarNearEqual(float a, float b, float epsilon) noexcept { return fabsf(a - b) <= epsilon; }
inline float XMScalarModAngle(float angle) noexcept { return angle - XM_2PI * floorf(angle * XM_1DIV2PI + 0.5f); }
inline float XMScalarSin(float angle) noexcept { return sinf(angle); }
inline float XMScalarCos(float angle) noexcept { return cosf(angle); }
inline float XMScalarASin(float sine) noexcept { return asinf(sine < -1 ? -1 : sine > 1 ? 1 : sine); }
inline float XMScalarACos(float cosine) noexcept { return acosf(cosine < -1 ? -1 : cosine > 1 ? 1 : cosine); }
inline void XMScalarSinCos(float* sine, float* cosine, float angle) noexcept {
    *sine = sinf(angle);
    *cosine = cosf(angle);
}
inline constexpr auto &XMScalarSinEst = XMScalarSin, &XMScalarCosEst = XMScalarCos, &XMScalarASinEst = XMScalarASin, &XMScalarACosEst = XMScalarACos;
inline constexpr auto& XMScalarSinCosEst = XMScalarSinCos;

// What the record of a comparison says.
constexpr bool XMComparisonAllTrue(uint32_t record) noexcept { return (record & XM_CRMASK_CR6TRUE) != 0; }
constexpr bool XMComparisonAllFalse(uint32_t record) noexcept { return (record & XM_CRMASK_CR6FALSE) != 0; }
constexpr bool XMComparisonAnyTrue(uint32_t record) noexcept { return !XMComparisonAllFalse(record); }
constexpr bool XMComparisonAnyFalse(uint32_t record) noexcept { return !XMComparisonAllTrue(record); }
constexpr bool XMComparisonMixed(uint32_t record) noexcept { return (record & XM_CRMASK_CR6) == 0; }
constexpr bool XMComparisonAllInBounds(uint32_t record) noexcept { return (record & XM_CRMASK_CR6BOUNDS) != 0; }
constexpr bool XMComparisonAnyOutOfBounds(uint32_t record) noexcept { return !XMComparisonAllInBounds(record); }
