// The four kinds of bounding volume.

struct BoundingSphere;
struct BoundingBox;
struct BoundingOrientedBox;
struct BoundingFrustum;

namespace xm_shapes {

inline XMFLOAT3 stored(XMVECTOR v) noexcept { return {v.x_, v.y_, v.z_}; }

// What each volume can be asked. `Self` supplies `shape`, `transformed`, and the `distanceOf` a ray that meets it.
template <class Self> struct Volume {
    void Transform(Self& out, XMMATRIX m) const noexcept { out = self().transformed(m); }
    void Transform(Self& out, float scale, XMVECTOR rotation, XMVECTOR offset) const noexcept {
        Transform(out, XMMatrixAffineTransformation(XMVectorReplicate(scale), g_XMZero.v, rotation, offset));
    }

    ContainmentType Contains(XMVECTOR point) const noexcept { return holds(self().shape(), Ball{point, 0}) ? CONTAINS : DISJOINT; }
    ContainmentType Contains(XMVECTOR a, XMVECTOR b, XMVECTOR c) const noexcept { return self().containment(triangle(a, b, c)); }
    template <class Other> ContainmentType Contains(const Volume<Other>& other) const noexcept { return self().containment(other.self().shape()); }
    ContainmentType ContainedBy(XMVECTOR p0, XMVECTOR p1, XMVECTOR p2, XMVECTOR p3, XMVECTOR p4, XMVECTOR p5) const noexcept {
        return amongPlanes(self().shape(), {p0, p1, p2, p3, p4, p5});
    }

    template <class Other> bool Intersects(const Volume<Other>& other) const noexcept { return meet(self().shape(), other.self().shape()); }
    bool Intersects(XMVECTOR a, XMVECTOR b, XMVECTOR c) const noexcept { return meet(self().shape(), triangle(a, b, c)); }
    PlaneIntersectionType Intersects(XMVECTOR plane) const noexcept { return sideOf(self().shape(), plane); }
    bool Intersects(XMVECTOR origin, XMVECTOR direction, float& distance) const noexcept {
        const Span span = crossing(self().shape(), origin, direction);
        const bool hit = span.low <= span.high && span.high >= 0;
        distance = hit ? Self::distanceOf(span) : 0;
        return hit;
    }

    const Self& self() const noexcept { return static_cast<const Self&>(*this); }
    template <class Shape> ContainmentType containment(const Shape& inner) const noexcept {
        const auto outer = self().shape();
        return holds(outer, inner) ? CONTAINS : meet(outer, inner) ? INTERSECTS : DISJOINT;
    }
};

template <class Self> struct CorneredVolume : Volume<Self> {
    static constexpr size_t CORNER_COUNT = 8;
    void GetCorners(XMFLOAT3* corners) const noexcept {
        const Hull hull = this->self().shape();
        for (size_t i = 0; i < CORNER_COUNT; ++i) corners[i] = stored(hull.corners[i]);
    }

    // Negative from inside.
    static float distanceOf(Span span) noexcept { return span.low; }
};

}

struct BoundingBox : xm_shapes::CorneredVolume<BoundingBox> {
    XMFLOAT3 Center = {0, 0, 0}, Extents = {1, 1, 1};

    BoundingBox() = default;
    constexpr BoundingBox(const XMFLOAT3& center, const XMFLOAT3& extents) noexcept : Center(center), Extents(extents) {}

    static void CreateFromPoints(BoundingBox& out, XMVECTOR a, XMVECTOR b) noexcept { out = {xm_shapes::stored((a + b) / 2), xm_shapes::stored(XMVectorAbs(a - b) / 2)}; }
    static void CreateFromPoints(BoundingBox& out, size_t count, const XMFLOAT3* first, size_t stride) noexcept {
        out = around({count, first, stride}, XMMatrixIdentity());
    }
    static void CreateMerged(BoundingBox& out, const BoundingBox& a, const BoundingBox& b) noexcept {
        CreateFromPoints(out, XMVectorMin(a.corner(-1), b.corner(-1)), XMVectorMax(a.corner(1), b.corner(1)));
    }
    static void CreateFromSphere(BoundingBox& out, const BoundingSphere& sphere) noexcept;

    static BoundingBox around(const xm_shapes::Points& points, XMMATRIX m) noexcept {
        XMVECTOR low = g_XMInfinity.v, high = g_XMNegInfinity.v;
        for (size_t i = 0; i < points.count; ++i) {
            const XMVECTOR point = XMVector3Transform(points[i], m);
            low = XMVectorMin(low, point);
            high = XMVectorMax(high, point);
        }
        BoundingBox box;
        CreateFromPoints(box, low, high);
        return box;
    }
    XMVECTOR corner(float sign) const noexcept { return XMLoadFloat3(&Center) + XMLoadFloat3(&Extents) * sign; }
    xm_shapes::Hull shape() const noexcept { return xm_shapes::box(XMLoadFloat3(&Center), XMLoadFloat3(&Extents), XMMatrixIdentity()); }
    BoundingBox transformed(XMMATRIX m) const noexcept {
        XMFLOAT3 corners[CORNER_COUNT];
        GetCorners(corners);
        return around({CORNER_COUNT, corners, sizeof *corners}, m);
    }
};

struct BoundingOrientedBox : xm_shapes::CorneredVolume<BoundingOrientedBox> {
    XMFLOAT3 Center = {0, 0, 0}, Extents = {1, 1, 1};
    XMFLOAT4 Orientation = {0, 0, 0, 1};

    BoundingOrientedBox() = default;
    constexpr BoundingOrientedBox(const XMFLOAT3& center, const XMFLOAT3& extents, const XMFLOAT4& orientation) noexcept
        : Center(center), Extents(extents), Orientation(orientation) {}

    static void CreateFromBoundingBox(BoundingOrientedBox& out, const BoundingBox& box) noexcept { out = {box.Center, box.Extents, {0, 0, 0, 1}}; }
    static void CreateFromPoints(BoundingOrientedBox& out, size_t count, const XMFLOAT3* first, size_t stride) noexcept {
        const XMMATRIX axes = XMMatrixRotationQuaternion(xm_shapes::principalAxes({count, first, stride}));
        CreateFromBoundingBox(out, BoundingBox::around({count, first, stride}, XMMatrixTranspose(axes)));
        out = out.transformed(axes);
    }

    xm_shapes::Hull shape() const noexcept { return xm_shapes::box(XMLoadFloat3(&Center), XMLoadFloat3(&Extents), XMMatrixRotationQuaternion(XMLoadFloat4(&Orientation))); }
    BoundingOrientedBox transformed(XMMATRIX m) const noexcept {
        return {xm_shapes::stored(XMVector3Transform(XMLoadFloat3(&Center), m)), xm_shapes::stored(XMLoadFloat3(&Extents) * xm_shapes::scalesOf(m)),
                XMFLOAT4(XMQuaternionMultiply(XMLoadFloat4(&Orientation), xm_shapes::rotationOf(m)).f_)};
    }
};

struct BoundingFrustum : xm_shapes::CorneredVolume<BoundingFrustum> {
    XMFLOAT3 Origin = {0, 0, 0};
    XMFLOAT4 Orientation = {0, 0, 0, 1};
    float RightSlope = 1, LeftSlope = -1, TopSlope = 1, BottomSlope = -1, Near = 0, Far = 1;

    BoundingFrustum() = default;
    constexpr BoundingFrustum(const XMFLOAT3& origin, const XMFLOAT4& orientation, float right, float left, float top, float bottom, float nearZ, float farZ) noexcept
        : Origin(origin), Orientation(orientation), RightSlope(right), LeftSlope(left), TopSlope(top), BottomSlope(bottom), Near(nearZ), Far(farZ) {}
    BoundingFrustum(XMMATRIX projection, bool rightHanded = false) noexcept {
        const XMMATRIX back = XMMatrixInverse(nullptr, projection);
        const XMVECTOR topRight = XMVector4Transform({1, 1, 1, 1}, back), bottomLeft = XMVector4Transform({-1, -1, 1, 1}, back);
        RightSlope = topRight.x_ / topRight.z_;
        LeftSlope = bottomLeft.x_ / bottomLeft.z_;
        TopSlope = topRight.y_ / topRight.z_;
        BottomSlope = bottomLeft.y_ / bottomLeft.z_;
        Near = XMVector3TransformCoord({0, 0, rightHanded ? 1.0f : 0.0f, 1}, back).z_;
        Far = XMVector3TransformCoord({0, 0, rightHanded ? 0.0f : 1.0f, 1}, back).z_;
    }

    static void CreateFromMatrix(BoundingFrustum& out, XMMATRIX projection, bool rightHanded = false) noexcept { out = {projection, rightHanded}; }
    void GetPlanes(XMVECTOR* nearPlane, XMVECTOR* farPlane, XMVECTOR* right, XMVECTOR* left, XMVECTOR* top, XMVECTOR* bottom) const noexcept {
        XMVECTOR* const wanted[] = {nearPlane, farPlane, right, left, top, bottom};
        const xm_shapes::Hull hull = shape();
        for (int i = 0; i < 6; ++i)
            if (wanted[i]) *wanted[i] = hull.planes[i];
    }

    xm_shapes::Hull shape() const noexcept {
        const XMVECTOR origin = XMLoadFloat3(&Origin);
        const XMMATRIX axes = XMMatrixRotationQuaternion(XMLoadFloat4(&Orientation));
        xm_shapes::Hull hull = {
            8, {},
            {{0, 0, -1, Near}, {0, 0, 1, -Far}, {1, 0, -RightSlope, 0}, {-1, 0, LeftSlope, 0}, {0, 1, -TopSlope, 0}, {0, -1, BottomSlope, 0}},
            6, {{LeftSlope, TopSlope, 1, 0}, {RightSlope, TopSlope, 1, 0}, {RightSlope, BottomSlope, 1, 0}, {LeftSlope, BottomSlope, 1, 0}, {1, 0, 0, 0}, {0, 1, 0, 0}}};
        for (XMVECTOR& edge : hull.edges) edge = XMVector3TransformNormal(edge, axes);
        for (int i = 0; i < 8; ++i) hull.corners[i] = origin + hull.edges[i % 4] * (i < 4 ? Near : Far);
        for (XMVECTOR& plane : hull.planes) {
            plane = XMVector4Transform(XMPlaneNormalize(plane), axes);
            plane.w_ -= xm_shapes::dot(plane, origin);
        }
        return hull;
    }
    BoundingFrustum transformed(XMMATRIX m) const noexcept {
        const float scale = xm_shapes::largestScaleOf(m);
        return {xm_shapes::stored(XMVector3Transform(XMLoadFloat3(&Origin), m)), XMFLOAT4(XMQuaternionMultiply(XMLoadFloat4(&Orientation), xm_shapes::rotationOf(m)).f_),
                RightSlope, LeftSlope, TopSlope, BottomSlope, Near * scale, Far * scale};
    }
    // Like Microsoft's, this is the quick test that culling uses.
    template <class Shape> ContainmentType containment(const Shape& inner) const noexcept { return xm_shapes::amongPlanes(inner, shape().planes); }
    static float distanceOf(xm_shapes::Span span) noexcept { return fmaxf(span.low, 0); }
};

struct BoundingSphere : xm_shapes::Volume<BoundingSphere> {
    XMFLOAT3 Center = {0, 0, 0};
    float Radius = 1;

    BoundingSphere() = default;
    constexpr BoundingSphere(const XMFLOAT3& center, float radius) noexcept : Center(center), Radius(radius) {}

    static void CreateMerged(BoundingSphere& out, const BoundingSphere& a, const BoundingSphere& b) noexcept { out = of(xm_shapes::around(a.shape(), b.shape())); }
    static void CreateFromBoundingBox(BoundingSphere& out, const BoundingBox& box) noexcept { out = {box.Center, xm_shapes::length(XMLoadFloat3(&box.Extents))}; }
    static void CreateFromBoundingBox(BoundingSphere& out, const BoundingOrientedBox& box) noexcept { CreateFromBoundingBox(out, BoundingBox(box.Center, box.Extents)); }
    static void CreateFromPoints(BoundingSphere& out, size_t count, const XMFLOAT3* first, size_t stride) noexcept { out = of(xm_shapes::around({count, first, stride})); }
    static void CreateFromFrustum(BoundingSphere& out, const BoundingFrustum& frustum) noexcept {
        XMFLOAT3 corners[BoundingFrustum::CORNER_COUNT];
        frustum.GetCorners(corners);
        CreateFromPoints(out, BoundingFrustum::CORNER_COUNT, corners, sizeof *corners);
    }

    static BoundingSphere of(const xm_shapes::Ball& ball) noexcept { return {xm_shapes::stored(ball.centre), ball.radius}; }
    xm_shapes::Ball shape() const noexcept { return {XMLoadFloat3(&Center), Radius}; }
    BoundingSphere transformed(XMMATRIX m) const noexcept { return of({XMVector3Transform(XMLoadFloat3(&Center), m), Radius * xm_shapes::largestScaleOf(m)}); }
    // From inside, it is the way out.
    static float distanceOf(xm_shapes::Span span) noexcept { return span.low > 0 ? span.low : span.high; }
};

inline void BoundingBox::CreateFromSphere(BoundingBox& out, const BoundingSphere& sphere) noexcept { out = {sphere.Center, {sphere.Radius, sphere.Radius, sphere.Radius}}; }
