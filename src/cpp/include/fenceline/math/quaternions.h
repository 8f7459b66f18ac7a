// Quaternions, whose real part is w.

inline constexpr auto &XMQuaternionEqual = XMVector4Equal, &XMQuaternionNotEqual = XMVector4NotEqual;
inline constexpr auto &XMQuaternionIsNaN = XMVector4IsNaN, &XMQuaternionIsInfinite = XMVector4IsInfinite;
inline constexpr auto& XMQuaternionDot = XMVector4Dot;
inline constexpr auto &XMQuaternionLength = XMVector4Length, &XMQuaternionLengthSq = XMVector4LengthSq, &XMQuaternionReciprocalLength = XMVector4ReciprocalLength,
                      &XMQuaternionNormalize = XMVector4Normalize, &XMQuaternionNormalizeEst = XMVector4Normalize;

FENCELINE_PURE XMVECTOR XMQuaternionIdentity() noexcept { return {0, 0, 0, 1}; }
FENCELINE_PURE bool XMQuaternionIsIdentity(XMVECTOR q) noexcept { return XMVector4Equal(q, XMQuaternionIdentity()); }
FENCELINE_PURE XMVECTOR XMQuaternionConjugate(XMVECTOR q) noexcept { return {-q.x_, -q.y_, -q.z_, q.w_}; }
FENCELINE_PURE XMVECTOR XMQuaternionInverse(XMVECTOR q) noexcept {
    const float squared = XMVector4LengthSq(q).x_;
    return squared <= FLT_EPSILON ? g_XMZero.v : XMQuaternionConjugate(q) / squared;
}

// The rotation a and then b, which is the product ba.
FENCELINE_PURE XMVECTOR XMQuaternionMultiply(XMVECTOR a, XMVECTOR b) noexcept {
    return {b.w_ * a.x_ + b.x_ * a.w_ + b.y_ * a.z_ - b.z_ * a.y_, b.w_ * a.y_ + b.y_ * a.w_ + b.z_ * a.x_ - b.x_ * a.z_,
            b.w_ * a.z_ + b.z_ * a.w_ + b.x_ * a.y_ - b.y_ * a.x_, b.w_ * a.w_ - b.x_ * a.x_ - b.y_ * a.y_ - b.z_ * a.z_};
}
FENCELINE_PURE XMVECTOR XMVector3Rotate(XMVECTOR v, XMVECTOR q) noexcept {
    return XMQuaternionMultiply(XMQuaternionMultiply(XMQuaternionConjugate(q), XMVectorSetW(v, 0)), q);
}
FENCELINE_PURE XMVECTOR XMVector3InverseRotate(XMVECTOR v, XMVECTOR q) noexcept { return XMVector3Rotate(v, XMQuaternionConjugate(q)); }

FENCELINE_PURE XMVECTOR XMQuaternionRotationNormal(XMVECTOR axis, float angle) noexcept { return XMVectorSetW(axis * sinf(angle / 2), cosf(angle / 2)); }
FENCELINE_PURE XMVECTOR XMQuaternionRotationAxis(XMVECTOR axis, float angle) noexcept { return XMQuaternionRotationNormal(XMVector3Normalize(axis), angle); }
FENCELINE_PURE XMVECTOR XMQuaternionRotationRollPitchYaw(float pitch, float yaw, float roll) noexcept {
    const XMVECTOR rollThenPitch = XMQuaternionMultiply(XMQuaternionRotationNormal(g_XMIdentityR2.v, roll), XMQuaternionRotationNormal(g_XMIdentityR0.v, pitch));
    return XMQuaternionMultiply(rollThenPitch, XMQuaternionRotationNormal(g_XMIdentityR1.v, yaw));
}
FENCELINE_PURE XMVECTOR XMQuaternionRotationRollPitchYawFromVector(XMVECTOR angles) noexcept {
    return XMQuaternionRotationRollPitchYaw(angles.x_, angles.y_, angles.z_);
}
inline void XMQuaternionToAxisAngle(XMVECTOR* axis, float* angle, XMVECTOR q) noexcept {
    *axis = q;
    *angle = 2 * XMScalarACos(q.w_);
}

// The matrix gives 4 times each product of two components. Those of a large component are divided by it.
FENCELINE_PURE XMVECTOR XMQuaternionRotationMatrix(XMMATRIX m) noexcept {
    const XMVECTOR x = m.r[0], y = m.r[1], z = m.r[2];
    const XMVECTOR products[] = {{1 + x.x_ - y.y_ - z.z_, x.y_ + y.x_, x.z_ + z.x_, y.z_ - z.y_},
                                 {x.y_ + y.x_, 1 - x.x_ + y.y_ - z.z_, y.z_ + z.y_, z.x_ - x.z_},
                                 {x.z_ + z.x_, y.z_ + z.y_, 1 - x.x_ - y.y_ + z.z_, x.y_ - y.x_},
                                 {y.z_ - z.y_, z.x_ - x.z_, x.y_ - y.x_, 1 + x.x_ + y.y_ + z.z_}};
    return XMVector4Normalize(products[z.z_ <= 0 ? (x.x_ >= y.y_ ? 0 : 1) : (x.x_ + y.y_ <= 0 ? 2 : 3)]);
}

FENCELINE_PURE XMVECTOR XMQuaternionLn(XMVECTOR q) noexcept {
    const float angle = XMScalarACos(q.w_);
    return XMVectorSetW(fabsf(q.w_) > 0.99999f ? q : q * (angle / sinf(angle)), 0);
}
FENCELINE_PURE XMVECTOR XMQuaternionExp(XMVECTOR q) noexcept {
    const float angle = XMVector3Length(q).x_;
    return XMVectorSetW(angle <= FLT_EPSILON ? q : q * (sinf(angle) / angle), cosf(angle));
}

FENCELINE_PURE XMVECTOR XMQuaternionSlerp(XMVECTOR from, XMVECTOR to, float t) noexcept {
    const float dot = XMVector4Dot(from, to).x_, cosine = fabsf(dot);
    const XMVECTOR nearer = dot < 0 ? -to : to;
    if (cosine >= 0.99999f) return XMVectorLerp(from, nearer, t);
    const float angle = acosf(cosine);
    return (from * sinf((1 - t) * angle) + nearer * sinf(t * angle)) / sinf(angle);
}
FENCELINE_PURE XMVECTOR XMQuaternionSquad(XMVECTOR from, XMVECTOR a, XMVECTOR b, XMVECTOR to, float t) noexcept {
    return XMQuaternionSlerp(XMQuaternionSlerp(from, to, t), XMQuaternionSlerp(a, b, t), 2 * t * (1 - t));
}
FENCELINE_PURE XMVECTOR XMQuaternionBaryCentric(XMVECTOR a, XMVECTOR b, XMVECTOR c, float f, float g) noexcept {
    if (fabsf(f + g) < 0.00001f) return a;
    return XMQuaternionSlerp(XMQuaternionSlerp(a, b, f + g), XMQuaternionSlerp(a, c, f + g), g / (f + g));
}
FENCELINE_PURE XMVECTOR XMQuaternionSlerpV(XMVECTOR from, XMVECTOR to, XMVECTOR t) noexcept { return XMQuaternionSlerp(from, to, t.x_); }
FENCELINE_PURE XMVECTOR XMQuaternionSquadV(XMVECTOR from, XMVECTOR a, XMVECTOR b, XMVECTOR to, XMVECTOR t) noexcept { return XMQuaternionSquad(from, a, b, to, t.x_); }
FENCELINE_PURE XMVECTOR XMQuaternionBaryCentricV(XMVECTOR a, XMVECTOR b, XMVECTOR c, XMVECTOR f, XMVECTOR g) noexcept {
    return XMQuaternionBaryCentric(a, b, c, f.x_, g.x_);
}

// The last three quaternions for XMQuaternionSquad, on a smooth curve through the four given.
inline void XMQuaternionSquadSetup(XMVECTOR* a, XMVECTOR* b, XMVECTOR* end, XMVECTOR before, XMVECTOR from, XMVECTOR to, XMVECTOR after) noexcept {
    const auto beside = [](XMVECTOR q, XMVECTOR other) { return XMVector4Dot(q, other).x_ < 0 ? -q : q; };
    const auto control = [](XMVECTOR previous, XMVECTOR q, XMVECTOR next) {
        const XMVECTOR back = XMQuaternionInverse(q);
        const XMVECTOR bend = XMQuaternionLn(XMQuaternionMultiply(back, previous)) + XMQuaternionLn(XMQuaternionMultiply(back, next));
        return XMQuaternionMultiply(q, XMQuaternionExp(bend * -0.25f));
    };
    to = beside(to, from);
    *a = control(beside(before, from), from, to);
    *b = control(from, to, beside(after, to));
    *end = to;
}
