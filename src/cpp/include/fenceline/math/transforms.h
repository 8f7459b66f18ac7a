// Matrices that move, turn and scale.

FENCELINE_PURE XMMATRIX XMMatrixTranslation(float x, float y, float z) noexcept { return {{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 0}, {x, y, z, 1}}; }
FENCELINE_PURE XMMATRIX XMMatrixTranslationFromVector(XMVECTOR v) noexcept { return XMMatrixTranslation(v.x_, v.y_, v.z_); }
FENCELINE_PURE XMMATRIX XMMatrixScaling(float x, float y, float z) noexcept { return {{x, 0, 0, 0}, {0, y, 0, 0}, {0, 0, z, 0}, {0, 0, 0, 1}}; }
FENCELINE_PURE XMMATRIX XMMatrixScalingFromVector(XMVECTOR v) noexcept { return XMMatrixScaling(v.x_, v.y_, v.z_); }

FENCELINE_PURE XMMATRIX XMMatrixRotationX(float angle) noexcept {
    const float s = sinf(angle), c = cosf(angle);
    return {{1, 0, 0, 0}, {0, c, s, 0}, {0, -s, c, 0}, {0, 0, 0, 1}};
}
FENCELINE_PURE XMMATRIX XMMatrixRotationY(float angle) noexcept {
    const float s = sinf(angle), c = cosf(angle);
    return {{c, 0, -s, 0}, {0, 1, 0, 0}, {s, 0, c, 0}, {0, 0, 0, 1}};
}
FENCELINE_PURE XMMATRIX XMMatrixRotationZ(float angle) noexcept {
    const float s = sinf(angle), c = cosf(angle);
    return {{c, s, 0, 0}, {-s, c, 0, 0}, {0, 0, 1, 0}, {0, 0, 0, 1}};
}
FENCELINE_PURE XMMATRIX XMMatrixRotationNormal(XMVECTOR axis, float angle) noexcept {
    const float s = sinf(angle), c = cosf(angle), x = axis.x_, y = axis.y_, z = axis.z_, t = 1 - c;
    return {{t * x * x + c, t * x * y + s * z, t * x * z - s * y, 0},
            {t * x * y - s * z, t * y * y + c, t * y * z + s * x, 0},
            {t * x * z + s * y, t * y * z - s * x, t * z * z + c, 0},
            {0, 0, 0, 1}};
}
FENCELINE_PURE XMMATRIX XMMatrixRotationAxis(XMVECTOR axis, float angle) noexcept { return XMMatrixRotationNormal(XMVector3Normalize(axis), angle); }
FENCELINE_PURE XMMATRIX XMMatrixRotationQuaternion(XMVECTOR q) noexcept {
    const float x = q.x_, y = q.y_, z = q.z_, w = q.w_;
    return {{1 - 2 * (y * y + z * z), 2 * (x * y + z * w), 2 * (x * z - y * w), 0},
            {2 * (x * y - z * w), 1 - 2 * (x * x + z * z), 2 * (y * z + x * w), 0},
            {2 * (x * z + y * w), 2 * (y * z - x * w), 1 - 2 * (x * x + y * y), 0},
            {0, 0, 0, 1}};
}
FENCELINE_PURE XMMATRIX XMMatrixRotationRollPitchYaw(float pitch, float yaw, float roll) noexcept {
    return XMMatrixRotationZ(roll) * XMMatrixRotationX(pitch) * XMMatrixRotationY(yaw);
}
FENCELINE_PURE XMMATRIX XMMatrixRotationRollPitchYawFromVector(XMVECTOR angles) noexcept { return XMMatrixRotationRollPitchYaw(angles.x_, angles.y_, angles.z_); }

namespace math_detail {

// What `m` does about the origin, done about `centre`.
FENCELINE_PURE XMMATRIX about(XMVECTOR centre, XMMATRIX m) noexcept {
    m.r[3] = XMVectorSetW(centre - XMVector3TransformNormal(centre, m), 1);
    return m;
}
FENCELINE_PURE XMVECTOR inPlane(XMVECTOR v, float z) noexcept { return {v.x_, v.y_, z, 0}; }

}

FENCELINE_PURE XMMATRIX XMMatrixAffineTransformation(XMVECTOR scale, XMVECTOR pivot, XMVECTOR rotation, XMVECTOR offset) noexcept {
    const XMMATRIX turn = math_detail::about(pivot, XMMatrixRotationQuaternion(rotation));
    return {turn.r[0] * scale.x_, turn.r[1] * scale.y_, turn.r[2] * scale.z_, XMVectorSetW(turn.r[3] + offset, 1)};
}
FENCELINE_PURE XMMATRIX XMMatrixTransformation(XMVECTOR scaleCentre, XMVECTOR scaleAxes, XMVECTOR scale, XMVECTOR pivot, XMVECTOR rotation, XMVECTOR offset) noexcept {
    const XMMATRIX axes = XMMatrixRotationQuaternion(scaleAxes);
    return math_detail::about(scaleCentre, XMMatrixTranspose(axes) * XMMatrixScalingFromVector(scale) * axes) *
           XMMatrixAffineTransformation(g_XMOne.v, pivot, rotation, offset);
}
FENCELINE_PURE XMMATRIX XMMatrixTransformation2D(XMVECTOR scaleCentre, float scaleAngle, XMVECTOR scale, XMVECTOR pivot, float angle, XMVECTOR offset) noexcept {
    using math_detail::inPlane;
    return XMMatrixTransformation(inPlane(scaleCentre, 0), XMQuaternionRotationNormal(g_XMIdentityR2.v, scaleAngle), inPlane(scale, 1),
                                  inPlane(pivot, 0), XMQuaternionRotationNormal(g_XMIdentityR2.v, angle), inPlane(offset, 0));
}
FENCELINE_PURE XMMATRIX XMMatrixAffineTransformation2D(XMVECTOR scale, XMVECTOR pivot, float angle, XMVECTOR offset) noexcept {
    return XMMatrixTransformation2D(g_XMZero.v, 0, scale, pivot, angle, offset);
}

// False if the matrix shears. A mirroring goes into the largest scale.
inline bool XMMatrixDecompose(XMVECTOR* scale, XMVECTOR* rotation, XMVECTOR* offset, XMMATRIX m) noexcept {
    constexpr float tiny = 0.0001f;
    *offset = m.r[3];
    m.r[3] = g_XMIdentityR3.v;
    XMVECTOR sizes = {XMVector3Length(m.r[0]).x_, XMVector3Length(m.r[1]).x_, XMVector3Length(m.r[2]).x_, 0};
    const int large = sizes.x_ >= XMMax(sizes.y_, sizes.z_) ? 0 : sizes.y_ >= sizes.z_ ? 1 : 2;
    const int least = sizes.f_[(large + 1) % 3] < sizes.f_[(large + 2) % 3] ? (large + 1) % 3 : (large + 2) % 3, middle = 3 - large - least;

    // An axis that was squashed flat has lost its direction, so any that fits will do.
    if (sizes.f_[large] < tiny) m.r[large] = XMMatrixIdentity().r[large];
    if (sizes.f_[middle] < tiny) m.r[middle] = XMVectorSetW(XMVector3Orthogonal(XMVector3Normalize(m.r[large])), 0);
    m.r[large] = XMVector3Normalize(m.r[large]);
    m.r[middle] = XMVector3Normalize(m.r[middle]);
    m.r[least] = XMVector3Normalize(sizes.f_[least] < tiny ? XMVector3Cross(m.r[(least + 1) % 3], m.r[(least + 2) % 3]) : m.r[least]);

    const float volume = XMMatrixDeterminant(m).x_;
    if (volume < 0) {
        sizes.f_[large] *= -1;
        m.r[large] *= -1;
    }
    *scale = sizes;
    if (fabsf(fabsf(volume) - 1) > sqrtf(tiny)) return false;
    *rotation = XMQuaternionRotationMatrix(m);
    return true;
}
