// The geometry behind the bounding volumes, each of which is a ball or a convex hull.

namespace xm_shapes {

struct Ball {
    XMVECTOR centre;
    float radius;
};

// A triangle, or two rings of four corners joined side to side.
struct Hull {
    int cornerCount;
    XMVECTOR corners[8];
    // Facing outwards.
    XMVECTOR planes[6];
    // The directions that its edges take.
    int edgeCount;
    XMVECTOR edges[6];
};

struct Span { float low, high; };

inline float dot(XMVECTOR a, XMVECTOR b) noexcept { return a.x_ * b.x_ + a.y_ * b.y_ + a.z_ * b.z_; }
inline float length(XMVECTOR v) noexcept { return sqrtf(dot(v, v)); }

inline Hull triangle(XMVECTOR a, XMVECTOR b, XMVECTOR c) noexcept {
    const XMVECTOR face = XMPlaneFromPoints(a, b, c);
    Hull hull = {3, {a, b, c}, {{}, {}, {}, face, -face, face}, 3, {b - a, c - b, a - c}};
    for (int i = 0; i < 3; ++i) hull.planes[i] = XMPlaneFromPointNormal(hull.corners[i], XMVector3Cross(hull.edges[i], face));
    return hull;
}

inline Hull box(XMVECTOR centre, XMVECTOR extents, XMMATRIX axes) noexcept {
    Hull hull = {8, {}, {}, 3, {axes.r[0], axes.r[1], axes.r[2]}};
    for (int i = 0; i < 8; ++i) {
        const XMVECTOR signs = {(i + 1) & 2 ? 1.0f : -1.0f, i & 2 ? 1.0f : -1.0f, i & 4 ? -1.0f : 1.0f, 0};
        hull.corners[i] = centre + XMVector3TransformNormal(extents * signs, axes);
    }
    for (int i = 0; i < 3; ++i) {
        hull.planes[i] = XMPlaneFromPointNormal(hull.corners[2], axes.r[i]);
        hull.planes[i + 3] = XMPlaneFromPointNormal(hull.corners[4], -axes.r[i]);
    }
    return hull;
}

inline Span along(const Ball& ball, XMVECTOR axis) noexcept { return {dot(ball.centre, axis) - ball.radius, dot(ball.centre, axis) + ball.radius}; }
inline Span along(const Hull& hull, XMVECTOR axis) noexcept {
    Span span = {FLT_MAX, -FLT_MAX};
    for (int i = 0; i < hull.cornerCount; ++i) {
        const float at = dot(hull.corners[i], axis);
        if (at < span.low) span.low = at;
        if (at > span.high) span.high = at;
    }
    return span;
}

template <class Shape> PlaneIntersectionType sideOf(const Shape& shape, XMVECTOR plane) noexcept {
    const Span span = along(shape, plane);
    return span.low + plane.w_ > 0 ? FRONT : span.high + plane.w_ < 0 ? BACK : INTERSECTING;
}

// Plane by plane, so a shape just beyond an edge may count as intersecting.
template <class Shape> ContainmentType amongPlanes(const Shape& shape, const XMVECTOR (&planes)[6]) noexcept {
    ContainmentType result = CONTAINS;
    for (const XMVECTOR& plane : planes) {
        const PlaneIntersectionType side = sideOf(shape, plane);
        if (side == FRONT) return DISJOINT;
        if (side == INTERSECTING) result = INTERSECTS;
    }
    return result;
}

inline bool holds(const Ball& outer, const Ball& inner) noexcept { return length(inner.centre - outer.centre) + inner.radius <= outer.radius; }
inline bool holds(const Ball& outer, const Hull& inner) noexcept {
    for (int i = 0; i < inner.cornerCount; ++i)
        if (!holds(outer, Ball{inner.corners[i], 0})) return false;
    return true;
}
template <class Shape> bool holds(const Hull& outer, const Shape& inner) noexcept {
    for (const XMVECTOR& plane : outer.planes)
        if (along(inner, plane).high + plane.w_ > 0) return false;
    return true;
}

inline float distanceToSegment(XMVECTOR point, XMVECTOR from, XMVECTOR to) noexcept {
    const float share = dot(point - from, to - from) / dot(to - from, to - from);
    return length(point - XMVectorLerp(from, to, share > 0 ? fminf(share, 1) : 0));
}

inline bool meet(const Ball& a, const Ball& b) noexcept { return length(a.centre - b.centre) <= a.radius + b.radius; }

// The hull's nearest point is the centre itself, on a face, or on an edge.
inline bool meet(const Ball& ball, const Hull& hull) noexcept {
    if (holds(hull, Ball{ball.centre, 0})) return true;
    for (const XMVECTOR& plane : hull.planes) {
        const XMVECTOR face = XMPlaneNormalize(plane);
        const float height = dot(ball.centre, face) + face.w_;
        if (height > ball.radius) return false;
        bool overFace = height > 0;
        for (const XMVECTOR& other : hull.planes) {
            const bool parallel = length(XMVector3Cross(plane, other)) == 0;
            overFace = overFace && (parallel || dot(ball.centre - face * height, other) + other.w_ <= 0);
        }
        if (overFace) return true;
    }
    const int ring = hull.cornerCount == 3 ? 3 : 4;
    for (int i = 0; i < hull.cornerCount; ++i) {
        const int next = i - i % ring + (i + 1) % ring, across = (i + ring) % hull.cornerCount;
        if (distanceToSegment(ball.centre, hull.corners[i], hull.corners[next]) <= ball.radius) return true;
        if (distanceToSegment(ball.centre, hull.corners[i], hull.corners[across]) <= ball.radius) return true;
    }
    return false;
}
inline bool meet(const Hull& hull, const Ball& ball) noexcept { return meet(ball, hull); }

// Hulls that do not meet have a gap across a face of one, or across an edge of each.
inline bool meet(const Hull& a, const Hull& b) noexcept {
    const auto gapAlong = [&](XMVECTOR axis) {
        const Span one = along(a, axis), other = along(b, axis);
        return one.low > other.high || other.low > one.high;
    };
    for (int i = 0; i < 6; ++i)
        if (gapAlong(a.planes[i]) || gapAlong(b.planes[i])) return false;
    for (int i = 0; i < a.edgeCount; ++i)
        for (int j = 0; j < b.edgeCount; ++j)
            if (gapAlong(XMVector3Cross(a.edges[i], b.edges[j]))) return false;
    return true;
}

// The part of a line that is inside. It misses if low > high.
inline Span crossing(const Ball& ball, XMVECTOR origin, XMVECTOR direction) noexcept {
    const XMVECTOR toCentre = ball.centre - origin;
    const float nearest = dot(toCentre, direction), squared = ball.radius * ball.radius - dot(toCentre, toCentre) + nearest * nearest;
    return squared < 0 ? Span{1, 0} : Span{nearest - sqrtf(squared), nearest + sqrtf(squared)};
}
inline Span crossing(const Hull& hull, XMVECTOR origin, XMVECTOR direction) noexcept {
    Span span = {-FLT_MAX, FLT_MAX};
    for (const XMVECTOR& plane : hull.planes) {
        const float height = dot(origin, plane) + plane.w_, climb = dot(direction, plane);
        if (climb < 0) span.low = fmaxf(span.low, -height / climb);
        else if (climb > 0) span.high = fminf(span.high, -height / climb);
        else if (height > 0) return {1, 0};
    }
    return span;
}

struct Points {
    size_t count;
    const XMFLOAT3* first;
    size_t stride;

    XMVECTOR operator[](size_t i) const noexcept { return XMLoadFloat3(reinterpret_cast<const XMFLOAT3*>(reinterpret_cast<const char*>(first) + i * stride)); }
};

// The smallest that holds both.
inline Ball around(const Ball& a, const Ball& b) noexcept {
    if (holds(a, b)) return a;
    if (holds(b, a)) return b;
    const float apart = length(b.centre - a.centre), radius = (apart + a.radius + b.radius) / 2;
    return {XMVectorLerp(a.centre, b.centre, (radius - a.radius) / apart), radius};
}

// Ritter's method: start from the extremes along some axis that are furthest apart, and grow.
inline Ball around(const Points& points) noexcept {
    Ball ball = {points[0], 0};
    for (int axis = 0; axis < 3; ++axis) {
        XMVECTOR low = points[0], high = low;
        for (size_t i = 1; i < points.count; ++i) {
            const XMVECTOR point = points[i];
            if (point.f_[axis] < low.f_[axis]) low = point;
            if (point.f_[axis] > high.f_[axis]) high = point;
        }
        if (length(high - low) / 2 > ball.radius) ball = {(low + high) / 2, length(high - low) / 2};
    }
    for (size_t i = 0; i < points.count; ++i) ball = around(ball, Ball{points[i], 0});
    return ball;
}

// The rotation whose axes are the eigenvectors of the points' covariance, by Jacobi's method.
inline XMVECTOR principalAxes(const Points& points) noexcept {
    XMVECTOR mean = {}, rotation = XMQuaternionIdentity();
    XMMATRIX spread = {};
    for (size_t i = 0; i < points.count; ++i) mean += points[i] / float(points.count);
    for (size_t i = 0; i < points.count; ++i) spread += XMMatrixVectorTensorProduct(points[i] - mean, points[i] - mean);
    for (int step = 0; step < 18; ++step) {
        const XMMATRIX axes = XMMatrixRotationQuaternion(rotation), turned = axes * spread * XMMatrixTranspose(axes);
        const int u = (step + 1) % 3, v = (step + 2) % 3;
        if (turned.r[u].f_[v] == 0) continue;
        const float angle = atanf(2 * turned.r[u].f_[v] / (turned.r[u].f_[u] - turned.r[v].f_[v])) / 2;
        rotation = XMQuaternionNormalize(XMQuaternionMultiply(rotation, XMQuaternionRotationNormal(axes.r[step % 3], angle)));
    }
    return rotation;
}

inline XMVECTOR scalesOf(XMMATRIX m) noexcept { return {length(m.r[0]), length(m.r[1]), length(m.r[2]), 0}; }
inline float largestScaleOf(XMMATRIX m) noexcept { return fmaxf(length(m.r[0]), fmaxf(length(m.r[1]), length(m.r[2]))); }
inline XMVECTOR rotationOf(XMMATRIX m) noexcept {
    return XMQuaternionRotationMatrix({XMVector3Normalize(m.r[0]), XMVector3Normalize(m.r[1]), XMVector3Normalize(m.r[2]), g_XMIdentityR3.v});
}

}
