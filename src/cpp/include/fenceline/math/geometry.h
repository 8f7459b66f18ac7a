// Lengths, angles and directions of vectors of 2, 3 and 4 lanes. A single number comes back in every lane.

#define FENCELINE_DOT2(a, b) (a.x_ * b.x_ + a.y_ * b.y_)
#define FENCELINE_DOT3(a, b) (FENCELINE_DOT2(a, b) + a.z_ * b.z_)
#define FENCELINE_DOT4(a, b) (FENCELINE_DOT3(a, b) + a.w_ * b.w_)
#define FENCELINE_SPLAT(...) \
    const float value = __VA_ARGS__; \
    return {value, value, value, value}

#define FENCELINE_GEOMETRY(n) \
    FENCELINE_PURE XMVECTOR XMVector##n##Dot(XMVECTOR a, XMVECTOR b) noexcept { FENCELINE_SPLAT(FENCELINE_DOT##n(a, b)); } \
    FENCELINE_PURE XMVECTOR XMVector##n##LengthSq(XMVECTOR v) noexcept { FENCELINE_SPLAT(FENCELINE_DOT##n(v, v)); } \
    FENCELINE_PURE XMVECTOR XMVector##n##Length(XMVECTOR v) noexcept { FENCELINE_SPLAT(sqrtf(FENCELINE_DOT##n(v, v))); } \
    FENCELINE_PURE XMVECTOR XMVector##n##ReciprocalLength(XMVECTOR v) noexcept { FENCELINE_SPLAT(1 / sqrtf(FENCELINE_DOT##n(v, v))); } \
    FENCELINE_PURE XMVECTOR XMVector##n##Normalize(XMVECTOR v) noexcept { \
        const float length = sqrtf(FENCELINE_DOT##n(v, v)); \
        if (length == 0) return g_XMZero.v; \
        if (length > FLT_MAX) return g_XMQNaN.v; \
        return {v.x_ / length, v.y_ / length, v.z_ / length, v.w_ / length}; \
    } \
    FENCELINE_PURE XMVECTOR XMVector##n##ClampLengthV(XMVECTOR v, XMVECTOR least, XMVECTOR most) noexcept { \
        const XMVECTOR length = XMVector##n##Length(v), wanted = XMVectorClamp(length, least, most); \
        return wanted.x_ == length.x_ ? v : XMVector##n##Normalize(v) * wanted; \
    } \
    FENCELINE_PURE XMVECTOR XMVector##n##ClampLength(XMVECTOR v, float least, float most) noexcept { \
        return XMVector##n##ClampLengthV(v, XMVectorReplicate(least), XMVectorReplicate(most)); \
    } \
    FENCELINE_PURE XMVECTOR XMVector##n##Reflect(XMVECTOR incident, XMVECTOR normal) noexcept { return incident - normal * (2 * FENCELINE_DOT##n(incident, normal)); } \
    FENCELINE_PURE XMVECTOR XMVector##n##Refract(XMVECTOR incident, XMVECTOR normal, float index) noexcept { \
        const float cosine = FENCELINE_DOT##n(incident, normal), squared = 1 - index * index * (1 - cosine * cosine); \
        return squared <= 0 ? g_XMZero.v : incident * index - normal * (index * cosine + sqrtf(squared)); \
    } \
    FENCELINE_PURE XMVECTOR XMVector##n##RefractV(XMVECTOR incident, XMVECTOR normal, XMVECTOR index) noexcept { \
        FENCELINE_EACH_LANE(f_, XMVector##n##Refract(incident, normal, index.f_[i]).f_[i]); \
    } \
    FENCELINE_PURE XMVECTOR XMVector##n##AngleBetweenNormals(XMVECTOR a, XMVECTOR b) noexcept { FENCELINE_SPLAT(XMScalarACos(FENCELINE_DOT##n(a, b))); } \
    FENCELINE_PURE XMVECTOR XMVector##n##AngleBetweenVectors(XMVECTOR a, XMVECTOR b) noexcept { \
        FENCELINE_SPLAT(XMScalarACos(FENCELINE_DOT##n(a, b) / (sqrtf(FENCELINE_DOT##n(a, a)) * sqrtf(FENCELINE_DOT##n(b, b))))); \
    } \
    inline constexpr auto &XMVector##n##LengthEst = XMVector##n##Length, &XMVector##n##ReciprocalLengthEst = XMVector##n##ReciprocalLength, \
                          &XMVector##n##NormalizeEst = XMVector##n##Normalize; \
    inline constexpr auto& XMVector##n##AngleBetweenNormalsEst = XMVector##n##AngleBetweenNormals;
FENCELINE_GEOMETRY(2)
FENCELINE_GEOMETRY(3)
FENCELINE_GEOMETRY(4)

FENCELINE_PURE XMVECTOR XMVector2Cross(XMVECTOR a, XMVECTOR b) noexcept { FENCELINE_SPLAT(a.x_ * b.y_ - a.y_ * b.x_); }
FENCELINE_PURE XMVECTOR XMVector3Cross(XMVECTOR a, XMVECTOR b) noexcept {
    return {a.y_ * b.z_ - a.z_ * b.y_, a.z_ * b.x_ - a.x_ * b.z_, a.x_ * b.y_ - a.y_ * b.x_, 0};
}
// Its dot product with v is the determinant of the rows v, a, b and c.
FENCELINE_PURE XMVECTOR XMVector4Cross(XMVECTOR a, XMVECTOR b, XMVECTOR c) noexcept {
    const float xy = b.x_ * c.y_ - b.y_ * c.x_, xz = b.x_ * c.z_ - b.z_ * c.x_, xw = b.x_ * c.w_ - b.w_ * c.x_;
    const float yz = b.y_ * c.z_ - b.z_ * c.y_, yw = b.y_ * c.w_ - b.w_ * c.y_, zw = b.z_ * c.w_ - b.w_ * c.z_;
    return {a.y_ * zw - a.z_ * yw + a.w_ * yz, a.z_ * xw - a.x_ * zw - a.w_ * xz, a.x_ * yw - a.y_ * xw + a.w_ * xy, a.y_ * xz - a.x_ * yz - a.z_ * xy};
}

FENCELINE_PURE XMVECTOR XMVector2Orthogonal(XMVECTOR v) noexcept { return {-v.y_, v.x_, 0, 0}; }
FENCELINE_PURE XMVECTOR XMVector3Orthogonal(XMVECTOR v) noexcept {
    if ((v.y_ < 0) == (v.z_ < 0)) return {v.z_ + v.y_, -v.x_, -v.x_, -v.x_};
    return {v.y_ - v.z_, -v.x_, v.x_, v.x_};
}
FENCELINE_PURE XMVECTOR XMVector4Orthogonal(XMVECTOR v) noexcept { return {v.z_, v.w_, -v.x_, -v.y_}; }

FENCELINE_PURE XMVECTOR XMVector3LinePointDistance(XMVECTOR from, XMVECTOR to, XMVECTOR point) noexcept {
    return XMVector3Length(XMVector3Cross(to - from, point - from)) / XMVector3Length(to - from);
}
FENCELINE_PURE XMVECTOR XMVector2LinePointDistance(XMVECTOR from, XMVECTOR to, XMVECTOR point) noexcept {
    return XMVectorAbs(XMVector2Cross(to - from, point - from)) / XMVector2Length(to - from);
}
// Infinite if the lines are one, and NaN if they never meet.
FENCELINE_PURE XMVECTOR XMVector2IntersectLine(XMVECTOR a0, XMVECTOR a1, XMVECTOR b0, XMVECTOR b1) noexcept {
    const float turn = XMVector2Cross(a1 - a0, b1 - b0).x_, apart = XMVector2Cross(b1 - b0, a0 - b0).x_;
    if (fabsf(turn) <= FLT_EPSILON) return fabsf(apart) <= FLT_EPSILON ? g_XMInfinity.v : g_XMQNaN.v;
    return XMVectorLerp(a0, a1, apart / turn);
}
inline void XMVector3ComponentsFromNormal(XMVECTOR* parallel, XMVECTOR* perpendicular, XMVECTOR v, XMVECTOR normal) noexcept {
    const XMVECTOR along = normal * XMVector3Dot(v, normal);
    *parallel = along;
    *perpendicular = v - along;
}

#undef FENCELINE_DOT2
#undef FENCELINE_DOT3
#undef FENCELINE_DOT4
#undef FENCELINE_SPLAT
#undef FENCELINE_GEOMETRY
