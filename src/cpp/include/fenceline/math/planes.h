// Planes, as the a, b, c and d of ax + by + cz + d = 0.

inline constexpr auto &XMPlaneEqual = XMVector4Equal, &XMPlaneNotEqual = XMVector4NotEqual;
inline constexpr auto &XMPlaneIsNaN = XMVector4IsNaN, &XMPlaneIsInfinite = XMVector4IsInfinite;
inline constexpr auto &XMPlaneDot = XMVector4Dot, &XMPlaneDotNormal = XMVector3Dot;
inline constexpr auto &XMPlaneNormalize = XMVector3Normalize, &XMPlaneNormalizeEst = XMVector3Normalize;
inline constexpr auto& XMPlaneTransform = XMVector4Transform;
inline constexpr auto& XMPlaneTransformStream = XMVector4TransformStream;

FENCELINE_PURE XMVECTOR XMPlaneDotCoord(XMVECTOR plane, XMVECTOR point) noexcept { return XMVector4Dot(plane, XMVectorSetW(point, 1)); }
FENCELINE_PURE bool XMPlaneNearEqual(XMVECTOR a, XMVECTOR b, XMVECTOR epsilon) noexcept { return XMVector4NearEqual(XMPlaneNormalize(a), XMPlaneNormalize(b), epsilon); }
FENCELINE_PURE XMVECTOR XMPlaneFromPointNormal(XMVECTOR point, XMVECTOR normal) noexcept { return XMVectorSetW(normal, -XMVector3Dot(point, normal).x_); }
FENCELINE_PURE XMVECTOR XMPlaneFromPoints(XMVECTOR a, XMVECTOR b, XMVECTOR c) noexcept {
    return XMPlaneFromPointNormal(a, XMVector3Normalize(XMVector3Cross(b - a, c - a)));
}

// These two give NaN for things that are parallel.
FENCELINE_PURE XMVECTOR XMPlaneIntersectLine(XMVECTOR plane, XMVECTOR from, XMVECTOR to) noexcept {
    const float descent = XMVector3Dot(plane, from - to).x_;
    return fabsf(descent) <= FLT_EPSILON ? g_XMQNaN.v : XMVectorLerp(from, to, XMPlaneDotCoord(plane, from).x_ / descent);
}
inline void XMPlaneIntersectPlane(XMVECTOR* from, XMVECTOR* to, XMVECTOR a, XMVECTOR b) noexcept {
    const XMVECTOR along = XMVector3Cross(b, a);
    const float squared = XMVector3LengthSq(along).x_;
    const XMVECTOR point = squared <= FLT_EPSILON ? g_XMQNaN.v : (XMVector3Cross(b, along) * a.w_ + XMVector3Cross(along, a) * b.w_) / squared;
    *from = point;
    *to = point + along;
}

FENCELINE_PURE XMMATRIX XMMatrixReflect(XMVECTOR mirror) noexcept {
    const XMVECTOR plane = XMPlaneNormalize(mirror);
    return XMMatrixIdentity() - XMMatrixVectorTensorProduct(plane, XMVectorSetW(plane * 2, 0));
}
FENCELINE_PURE XMMATRIX XMMatrixShadow(XMVECTOR ground, XMVECTOR light) noexcept {
    const XMVECTOR plane = XMPlaneNormalize(ground);
    return XMMatrixIdentity() * XMVector4Dot(plane, light).x_ - XMMatrixVectorTensorProduct(plane, light);
}
