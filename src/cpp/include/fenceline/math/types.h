// Vectors and matrices: those to compute with, and those to store.

// On Windows this is __m128, which has the members whose names start with m128.
struct alignas(16) XMVECTOR {
    union {
        float m128_f32[4], vector4_f32[4], f_[4];
        uint32_t m128_u32[4], vector4_u32[4], u_[4];
        int32_t m128_i32[4];
        struct { float x_, y_, z_, w_; };
    };
};
typedef const XMVECTOR FXMVECTOR, GXMVECTOR, HXMVECTOR, &CXMVECTOR;

struct XMVECTORF32 {
    union { float f[4]; XMVECTOR v; };
    operator XMVECTOR() const noexcept { return v; }
    operator const float*() const noexcept { return f; }
};
struct XMVECTORI32 {
    union { int32_t i[4]; XMVECTOR v; };
    operator XMVECTOR() const noexcept { return v; }
};
struct XMVECTORU32 {
    union { uint32_t u[4]; XMVECTOR v; };
    operator XMVECTOR() const noexcept { return v; }
};
struct XMVECTORU8 {
    union { uint8_t u[16]; XMVECTOR v; };
    operator XMVECTOR() const noexcept { return v; }
};

#define FENCELINE_ROW(row) float m##row##0, float m##row##1, float m##row##2

struct XMMATRIX {
    XMVECTOR r[4];

    XMMATRIX() = default;
    constexpr XMMATRIX(XMVECTOR r0, XMVECTOR r1, XMVECTOR r2, XMVECTOR r3) noexcept : r{r0, r1, r2, r3} {}
    XMMATRIX(FENCELINE_ROW(0), float m03, FENCELINE_ROW(1), float m13, FENCELINE_ROW(2), float m23, FENCELINE_ROW(3), float m33) noexcept
        : r{{m00, m01, m02, m03}, {m10, m11, m12, m13}, {m20, m21, m22, m23}, {m30, m31, m32, m33}} {}
    explicit XMMATRIX(const float* m) noexcept
        : XMMATRIX(m[0], m[1], m[2], m[3], m[4], m[5], m[6], m[7], m[8], m[9], m[10], m[11], m[12], m[13], m[14], m[15]) {}
};
typedef const XMMATRIX FXMMATRIX, &CXMMATRIX;

#if __cplusplus >= 202002L
#define FENCELINE_COMPARABLE(Name) bool operator==(const Name&) const = default;
#else
#define FENCELINE_COMPARABLE(Name)
#endif

#define FENCELINE_TUPLES(Two, Three, Four, Number) \
    struct Two { \
        Number x, y; \
        Two() = default; \
        constexpr Two(Number x0, Number y0) noexcept : x(x0), y(y0) {} \
        explicit Two(const Number* array) noexcept : x(array[0]), y(array[1]) {} \
        FENCELINE_COMPARABLE(Two) \
    }; \
    struct Three { \
        Number x, y, z; \
        Three() = default; \
        constexpr Three(Number x0, Number y0, Number z0) noexcept : x(x0), y(y0), z(z0) {} \
        explicit Three(const Number* array) noexcept : x(array[0]), y(array[1]), z(array[2]) {} \
        FENCELINE_COMPARABLE(Three) \
    }; \
    struct Four { \
        Number x, y, z, w; \
        Four() = default; \
        constexpr Four(Number x0, Number y0, Number z0, Number w0) noexcept : x(x0), y(y0), z(z0), w(w0) {} \
        explicit Four(const Number* array) noexcept : x(array[0]), y(array[1]), z(array[2]), w(array[3]) {} \
        FENCELINE_COMPARABLE(Four) \
    };
FENCELINE_TUPLES(XMFLOAT2, XMFLOAT3, XMFLOAT4, float)
FENCELINE_TUPLES(XMINT2, XMINT3, XMINT4, int32_t)
FENCELINE_TUPLES(XMUINT2, XMUINT3, XMUINT4, uint32_t)

#define FENCELINE_GRID(Name, rows, columns) \
    Name() = default; \
    explicit Name(const float* array) noexcept { \
        for (int i = 0; i < rows * columns; ++i) m[i / columns][i % columns] = array[i]; \
    } \
    float operator()(size_t row, size_t column) const noexcept { return m[row][column]; } \
    float& operator()(size_t row, size_t column) noexcept { return m[row][column]; }

struct XMFLOAT3X3 {
    union {
        struct { float _11, _12, _13, _21, _22, _23, _31, _32, _33; };
        float m[3][3];
    };
    FENCELINE_GRID(XMFLOAT3X3, 3, 3)
    constexpr XMFLOAT3X3(FENCELINE_ROW(0), FENCELINE_ROW(1), FENCELINE_ROW(2)) noexcept : m{{m00, m01, m02}, {m10, m11, m12}, {m20, m21, m22}} {}
};

struct XMFLOAT4X3 {
    union {
        struct { float _11, _12, _13, _21, _22, _23, _31, _32, _33, _41, _42, _43; };
        float m[4][3], f[12];
    };
    FENCELINE_GRID(XMFLOAT4X3, 4, 3)
    constexpr XMFLOAT4X3(FENCELINE_ROW(0), FENCELINE_ROW(1), FENCELINE_ROW(2), FENCELINE_ROW(3)) noexcept
        : m{{m00, m01, m02}, {m10, m11, m12}, {m20, m21, m22}, {m30, m31, m32}} {}
};

struct XMFLOAT3X4 {
    union {
        struct { float _11, _12, _13, _14, _21, _22, _23, _24, _31, _32, _33, _34; };
        float m[3][4], f[12];
    };
    FENCELINE_GRID(XMFLOAT3X4, 3, 4)
    constexpr XMFLOAT3X4(FENCELINE_ROW(0), float m03, FENCELINE_ROW(1), float m13, FENCELINE_ROW(2), float m23) noexcept
        : m{{m00, m01, m02, m03}, {m10, m11, m12, m13}, {m20, m21, m22, m23}} {}
};

struct XMFLOAT4X4 {
    union {
        struct { float _11, _12, _13, _14, _21, _22, _23, _24, _31, _32, _33, _34, _41, _42, _43, _44; };
        float m[4][4];
    };
    FENCELINE_GRID(XMFLOAT4X4, 4, 4)
    constexpr XMFLOAT4X4(FENCELINE_ROW(0), float m03, FENCELINE_ROW(1), float m13, FENCELINE_ROW(2), float m23, FENCELINE_ROW(3), float m33) noexcept
        : m{{m00, m01, m02, m03}, {m10, m11, m12, m13}, {m20, m21, m22, m23}, {m30, m31, m32, m33}} {}
};

struct alignas(16) XMFLOAT2A : XMFLOAT2 { using XMFLOAT2::XMFLOAT2; };
struct alignas(16) XMFLOAT3A : XMFLOAT3 { using XMFLOAT3::XMFLOAT3; };
struct alignas(16) XMFLOAT4A : XMFLOAT4 { using XMFLOAT4::XMFLOAT4; };
struct alignas(16) XMFLOAT4X3A : XMFLOAT4X3 { using XMFLOAT4X3::XMFLOAT4X3; };
struct alignas(16) XMFLOAT3X4A : XMFLOAT3X4 { using XMFLOAT3X4::XMFLOAT3X4; };
struct alignas(16) XMFLOAT4X4A : XMFLOAT4X4 { using XMFLOAT4X4::XMFLOAT4X4; };

inline XMMATRIX XMMatrixSet(FENCELINE_ROW(0), float m03, FENCELINE_ROW(1), float m13, FENCELINE_ROW(2), float m23, FENCELINE_ROW(3), float m33) noexcept {
    return {m00, m01, m02, m03, m10, m11, m12, m13, m20, m21, m22, m23, m30, m31, m32, m33};
}

#undef FENCELINE_ROW
#undef FENCELINE_COMPARABLE
#undef FENCELINE_TUPLES
#undef FENCELINE_GRID
