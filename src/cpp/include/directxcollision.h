// Bounding volumes, and tests of where they lie against each other, triangles, planes and rays.
#pragma once

#include "directxmath.h"

namespace DirectX {

enum ContainmentType { DISJOINT, INTERSECTS, CONTAINS };
enum PlaneIntersectionType { FRONT, INTERSECTING, BACK };

#include "fenceline/math/shapes.h"
#include "fenceline/math/volumes.h"

namespace TriangleTests {

inline bool Intersects(XMVECTOR origin, XMVECTOR direction, XMVECTOR a, XMVECTOR b, XMVECTOR c, float& distance) noexcept {
    const XMVECTOR ab = b - a, ac = c - a, from = origin - a, acrossAc = XMVector3Cross(direction, ac), acrossAb = XMVector3Cross(from, ab);
    const float area = xm_shapes::dot(ab, acrossAc);
    distance = 0;
    if (fabsf(area) < 1e-20f) return false;
    const float u = xm_shapes::dot(from, acrossAc) / area, v = xm_shapes::dot(direction, acrossAb) / area, along = xm_shapes::dot(ac, acrossAb) / area;
    if (u < 0 || v < 0 || u + v > 1 || along < 0) return false;
    distance = along;
    return true;
}
inline bool Intersects(XMVECTOR a0, XMVECTOR a1, XMVECTOR a2, XMVECTOR b0, XMVECTOR b1, XMVECTOR b2) noexcept {
    return xm_shapes::meet(xm_shapes::triangle(a0, a1, a2), xm_shapes::triangle(b0, b1, b2));
}
inline PlaneIntersectionType Intersects(XMVECTOR a, XMVECTOR b, XMVECTOR c, XMVECTOR plane) noexcept { return xm_shapes::sideOf(xm_shapes::triangle(a, b, c), plane); }
inline ContainmentType ContainedBy(XMVECTOR a, XMVECTOR b, XMVECTOR c, XMVECTOR p0, XMVECTOR p1, XMVECTOR p2, XMVECTOR p3, XMVECTOR p4, XMVECTOR p5) noexcept {
    return xm_shapes::amongPlanes(xm_shapes::triangle(a, b, c), {p0, p1, p2, p3, p4, p5});
}

}

}
