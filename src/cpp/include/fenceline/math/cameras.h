// View and projection matrices, and going between a model and a viewport.

FENCELINE_PURE XMMATRIX XMMatrixLookToLH(XMVECTOR eye, XMVECTOR direction, XMVECTOR up) noexcept {
    const XMVECTOR z = XMVector3Normalize(direction), x = XMVector3Normalize(XMVector3Cross(up, z)), y = XMVector3Cross(z, x);
    return {{x.x_, y.x_, z.x_, 0}, {x.y_, y.y_, z.y_, 0}, {x.z_, y.z_, z.z_, 0}, {-XMVector3Dot(x, eye).x_, -XMVector3Dot(y, eye).x_, -XMVector3Dot(z, eye).x_, 1}};
}
FENCELINE_PURE XMMATRIX XMMatrixLookToRH(XMVECTOR eye, XMVECTOR direction, XMVECTOR up) noexcept { return XMMatrixLookToLH(eye, -direction, up); }
FENCELINE_PURE XMMATRIX XMMatrixLookAtLH(XMVECTOR eye, XMVECTOR focus, XMVECTOR up) noexcept { return XMMatrixLookToLH(eye, focus - eye, up); }
FENCELINE_PURE XMMATRIX XMMatrixLookAtRH(XMVECTOR eye, XMVECTOR focus, XMVECTOR up) noexcept { return XMMatrixLookToLH(eye, eye - focus, up); }

// `ahead` is the sign of z in front of the camera.
#define FENCELINE_PROJECTIONS(Hand, ahead) \
    FENCELINE_PURE XMMATRIX XMMatrixPerspectiveOffCenter##Hand(float left, float right, float bottom, float top, float nearZ, float farZ) noexcept { \
        const float width = right - left, height = top - bottom, depthScale = farZ / (farZ - nearZ); \
        return {{2 * nearZ / width, 0, 0, 0}, {0, 2 * nearZ / height, 0, 0}, \
                XMVectorSet(-(left + right) / width, -(bottom + top) / height, depthScale, 1) * ahead, {0, 0, -depthScale * nearZ, 0}}; \
    } \
    FENCELINE_PURE XMMATRIX XMMatrixPerspective##Hand(float width, float height, float nearZ, float farZ) noexcept { \
        return XMMatrixPerspectiveOffCenter##Hand(-width / 2, width / 2, -height / 2, height / 2, nearZ, farZ); \
    } \
    FENCELINE_PURE XMMATRIX XMMatrixPerspectiveFov##Hand(float angleY, float aspect, float nearZ, float farZ) noexcept { \
        XMMATRIX m = XMMatrixPerspective##Hand(1, 1, nearZ, farZ); \
        m.r[1].y_ = cosf(angleY / 2) / sinf(angleY / 2); \
        m.r[0].x_ = m.r[1].y_ / aspect; \
        return m; \
    } \
    FENCELINE_PURE XMMATRIX XMMatrixOrthographicOffCenter##Hand(float left, float right, float bottom, float top, float nearZ, float farZ) noexcept { \
        const float width = right - left, height = top - bottom, depth = farZ - nearZ; \
        return {{2 / width, 0, 0, 0}, {0, 2 / height, 0, 0}, {0, 0, ahead / depth, 0}, {-(left + right) / width, -(bottom + top) / height, -nearZ / depth, 1}}; \
    } \
    FENCELINE_PURE XMMATRIX XMMatrixOrthographic##Hand(float width, float height, float nearZ, float farZ) noexcept { \
        return XMMatrixOrthographicOffCenter##Hand(-width / 2, width / 2, -height / 2, height / 2, nearZ, farZ); \
    }
FENCELINE_PROJECTIONS(LH, 1.0f)
FENCELINE_PROJECTIONS(RH, -1.0f)
#undef FENCELINE_PROJECTIONS

#define FENCELINE_VIEW float x, float y, float width, float height, float minZ, float maxZ, XMMATRIX projection, XMMATRIX view, XMMATRIX world
FENCELINE_PURE XMVECTOR XMVector3Project(XMVECTOR point, FENCELINE_VIEW) noexcept {
    const XMVECTOR clip = XMVector3TransformCoord(point, world * view * projection);
    return {x + (1 + clip.x_) * width / 2, y + (1 - clip.y_) * height / 2, minZ + clip.z_ * (maxZ - minZ), 0};
}
FENCELINE_PURE XMVECTOR XMVector3Unproject(XMVECTOR pixel, FENCELINE_VIEW) noexcept {
    const XMVECTOR clip = {(pixel.x_ - x) * 2 / width - 1, 1 - (pixel.y_ - y) * 2 / height, (pixel.z_ - minZ) / (maxZ - minZ), 1};
    return XMVector3TransformCoord(clip, XMMatrixInverse(nullptr, world * view * projection));
}
FENCELINE_STREAM(XMVector3Project, 3, 3, (item, x, y, width, height, minZ, maxZ, projection, view, world), FENCELINE_VIEW)
FENCELINE_STREAM(XMVector3Unproject, 3, 3, (item, x, y, width, height, minZ, maxZ, projection, view, world), FENCELINE_VIEW)
#undef FENCELINE_VIEW
