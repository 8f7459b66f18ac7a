// The algebra of matrices. Vectors are rows, and go on the left.

#define FENCELINE_TIMES(lane, row) v.lane * m.r[row].f_[i]
FENCELINE_PURE XMVECTOR XMVector2TransformNormal(XMVECTOR v, XMMATRIX m) noexcept { FENCELINE_EACH_LANE(f_, FENCELINE_TIMES(y_, 1) + FENCELINE_TIMES(x_, 0)); }
FENCELINE_PURE XMVECTOR XMVector2Transform(XMVECTOR v, XMMATRIX m) noexcept { FENCELINE_EACH_LANE(f_, m.r[3].f_[i] + FENCELINE_TIMES(y_, 1) + FENCELINE_TIMES(x_, 0)); }
FENCELINE_PURE XMVECTOR XMVector3TransformNormal(XMVECTOR v, XMMATRIX m) noexcept {
    FENCELINE_EACH_LANE(f_, FENCELINE_TIMES(z_, 2) + FENCELINE_TIMES(y_, 1) + FENCELINE_TIMES(x_, 0));
}
FENCELINE_PURE XMVECTOR XMVector3Transform(XMVECTOR v, XMMATRIX m) noexcept {
    FENCELINE_EACH_LANE(f_, m.r[3].f_[i] + FENCELINE_TIMES(z_, 2) + FENCELINE_TIMES(y_, 1) + FENCELINE_TIMES(x_, 0));
}
FENCELINE_PURE XMVECTOR XMVector4Transform(XMVECTOR v, XMMATRIX m) noexcept {
    FENCELINE_EACH_LANE(f_, FENCELINE_TIMES(w_, 3) + FENCELINE_TIMES(z_, 2) + FENCELINE_TIMES(y_, 1) + FENCELINE_TIMES(x_, 0));
}
#undef FENCELINE_TIMES

FENCELINE_PURE XMVECTOR XMVector2TransformCoord(XMVECTOR v, XMMATRIX m) noexcept {
    const XMVECTOR moved = XMVector2Transform(v, m);
    return moved / moved.w_;
}
FENCELINE_PURE XMVECTOR XMVector3TransformCoord(XMVECTOR v, XMMATRIX m) noexcept {
    const XMVECTOR moved = XMVector3Transform(v, m);
    return moved / moved.w_;
}

// A function applied to each item of a strided array.
#define FENCELINE_STREAM(Function, toSize, fromSize, arguments, ...) \
    inline XMFLOAT##toSize* Function##Stream(XMFLOAT##toSize* to, size_t toStride, const XMFLOAT##fromSize* from, size_t fromStride, size_t count, __VA_ARGS__) noexcept { \
        for (size_t i = 0; i < count; ++i) { \
            const XMVECTOR item = XMLoadFloat##fromSize(reinterpret_cast<const XMFLOAT##fromSize*>(reinterpret_cast<const char*>(from) + i * fromStride)); \
            XMStoreFloat##toSize(reinterpret_cast<XMFLOAT##toSize*>(reinterpret_cast<char*>(to) + i * toStride), Function arguments); \
        } \
        return to; \
    }
FENCELINE_STREAM(XMVector2Transform, 4, 2, (item, m), XMMATRIX m)
FENCELINE_STREAM(XMVector2TransformCoord, 2, 2, (item, m), XMMATRIX m)
FENCELINE_STREAM(XMVector2TransformNormal, 2, 2, (item, m), XMMATRIX m)
FENCELINE_STREAM(XMVector3Transform, 4, 3, (item, m), XMMATRIX m)
FENCELINE_STREAM(XMVector3TransformCoord, 3, 3, (item, m), XMMATRIX m)
FENCELINE_STREAM(XMVector3TransformNormal, 3, 3, (item, m), XMMATRIX m)
FENCELINE_STREAM(XMVector4Transform, 4, 4, (item, m), XMMATRIX m)

// Returns the matrix whose row `i` is the expression.
#define FENCELINE_EACH_ROW(...) \
    XMMATRIX rows; \
    for (int i = 0; i < 4; ++i) rows.r[i] = __VA_ARGS__; \
    return rows

FENCELINE_PURE XMMATRIX XMMatrixIdentity() noexcept { FENCELINE_EACH_ROW({float(i == 0), float(i == 1), float(i == 2), float(i == 3)}); }
FENCELINE_PURE XMMATRIX XMMatrixTranspose(XMMATRIX m) noexcept { FENCELINE_EACH_ROW({m.r[0].f_[i], m.r[1].f_[i], m.r[2].f_[i], m.r[3].f_[i]}); }
FENCELINE_PURE XMMATRIX XMMatrixMultiply(XMMATRIX a, XMMATRIX b) noexcept { FENCELINE_EACH_ROW(XMVector4Transform(a.r[i], b)); }
FENCELINE_PURE XMMATRIX XMMatrixMultiplyTranspose(XMMATRIX a, XMMATRIX b) noexcept { return XMMatrixTranspose(XMMatrixMultiply(a, b)); }
FENCELINE_PURE XMMATRIX XMMatrixVectorTensorProduct(XMVECTOR column, XMVECTOR row) noexcept { FENCELINE_EACH_ROW(row * column.f_[i]); }
FENCELINE_PURE XMMATRIX operator+(XMMATRIX a, XMMATRIX b) noexcept { FENCELINE_EACH_ROW(a.r[i] + b.r[i]); }
FENCELINE_PURE XMMATRIX operator-(XMMATRIX a, XMMATRIX b) noexcept { FENCELINE_EACH_ROW(a.r[i] - b.r[i]); }
FENCELINE_PURE XMMATRIX operator*(XMMATRIX a, XMMATRIX b) noexcept { return XMMatrixMultiply(a, b); }
FENCELINE_PURE XMMATRIX operator*(XMMATRIX m, float factor) noexcept { FENCELINE_EACH_ROW(m.r[i] * factor); }
FENCELINE_PURE XMMATRIX operator*(float factor, XMMATRIX m) noexcept { return m * factor; }
FENCELINE_PURE XMMATRIX operator/(XMMATRIX m, float divisor) noexcept { FENCELINE_EACH_ROW(m.r[i] / divisor); }
FENCELINE_PURE XMMATRIX operator-(XMMATRIX m) noexcept { FENCELINE_EACH_ROW(-m.r[i]); }
FENCELINE_PURE XMMATRIX operator+(XMMATRIX m) noexcept { return m; }
inline XMMATRIX& operator+=(XMMATRIX& a, XMMATRIX b) noexcept { return a = a + b; }
inline XMMATRIX& operator-=(XMMATRIX& a, XMMATRIX b) noexcept { return a = a - b; }
inline XMMATRIX& operator*=(XMMATRIX& a, XMMATRIX b) noexcept { return a = a * b; }
inline XMMATRIX& operator*=(XMMATRIX& m, float factor) noexcept { return m = m * factor; }
inline XMMATRIX& operator/=(XMMATRIX& m, float divisor) noexcept { return m = m / divisor; }

FENCELINE_PURE bool XMMatrixIsNaN(XMMATRIX m) noexcept { return XMVector4IsNaN(m.r[0]) || XMVector4IsNaN(m.r[1]) || XMVector4IsNaN(m.r[2]) || XMVector4IsNaN(m.r[3]); }
FENCELINE_PURE bool XMMatrixIsInfinite(XMMATRIX m) noexcept {
    return XMVector4IsInfinite(m.r[0]) || XMVector4IsInfinite(m.r[1]) || XMVector4IsInfinite(m.r[2]) || XMVector4IsInfinite(m.r[3]);
}
FENCELINE_PURE bool XMMatrixIsIdentity(XMMATRIX m) noexcept {
    return XMVector4Equal(m.r[0], g_XMIdentityR0.v) && XMVector4Equal(m.r[1], g_XMIdentityR1.v) && XMVector4Equal(m.r[2], g_XMIdentityR2.v) &&
           XMVector4Equal(m.r[3], g_XMIdentityR3.v);
}

namespace math_detail {

FENCELINE_PURE XMMATRIX cofactorsOf(XMMATRIX m) noexcept {
    FENCELINE_EACH_ROW(XMVector4Cross(m.r[(i + 1) % 4], m.r[(i + 2) % 4], m.r[(i + 3) % 4]) * (i % 2 ? -1.0f : 1.0f));
}

}

FENCELINE_PURE XMVECTOR XMMatrixDeterminant(XMMATRIX m) noexcept { return XMVector4Dot(m.r[0], XMVector4Cross(m.r[1], m.r[2], m.r[3])); }
inline XMMATRIX XMMatrixInverse(XMVECTOR* determinant, XMMATRIX m) noexcept {
    const XMVECTOR volume = XMMatrixDeterminant(m);
    if (determinant) *determinant = volume;
    return XMMatrixTranspose(math_detail::cofactorsOf(m)) / volume.x_;
}

#undef FENCELINE_EACH_ROW
