// DirectXMath against values worked out by hand, and identities on seeded random inputs.
#include "check.h"
#include <DirectXCollision.h>
#include <DirectXColors.h>
#include <DirectXMath.h>
#include <DirectXPackedVector.h>
using namespace DirectX;
using namespace DirectX::PackedVector;

uint32_t seed = 1;
float number() { return float((seed = seed * 1664525 + 1013904223) >> 8) / (1 << 23) - 1; }
XMVECTOR point() { return {number(), number(), number(), 0}; }
XMVECTOR rotation() { return XMQuaternionNormalize({number(), number(), number(), number()}); }

bool same(XMVECTOR a, XMVECTOR b) { return XMVector4NearEqual(a, b, XMVectorReplicate(0.001f)); }
bool same3(XMVECTOR a, XMVECTOR b) { return same(XMVectorSetW(a, 0), XMVectorSetW(b, 0)); }
bool same(XMVECTOR a, float b) { return same(a, XMVectorReplicate(b)); }
bool same(XMMATRIX a, XMMATRIX b) { return same(a.r[0], b.r[0]) && same(a.r[1], b.r[1]) && same(a.r[2], b.r[2]) && same(a.r[3], b.r[3]); }

static_assert(sizeof(XMVECTOR) == 16 && alignof(XMMATRIX) == 16 && sizeof(XMFLOAT3) == 12 && sizeof(XMFLOAT3A) == 16);
static_assert(sizeof(BoundingBox) == 24 && sizeof(BoundingSphere) == 16 && sizeof(XMCOLOR) == 4 && sizeof(XMHALF4) == 8);

void checkVectors() {
    const XMVECTOR v = {1, 2, 3, 4}, w = {5, 6, 7, 8};
    CHECK(same(2 * v - w / 2 + g_XMOne, {0.5f, 2, 3.5f, 5}) && v.m128_f32[2] == 3);
    CHECK(same(XMVector2Dot(v, w), 17) && same(XMVector3Dot(v, w), 38) && same(XMVector4Dot(v, w), 70));
    CHECK(same(XMVector3Cross(v, w), {-4, 8, -4, 0}));
    CHECK(same(XMVector2Normalize({3, 4, 5, 0}), {0.6f, 0.8f, 1, 0}) && same(XMVector3Normalize(XMVectorZero()), 0));
    CHECK(same(XMVectorPermute<0, 5, 7, 2>(v, w), {1, 6, 8, 3}) && same(XMVectorRotateRight(v, 1), {4, 1, 2, 3}));
    CHECK(same(XMVectorSelect(v, w, XMVectorGreater(v, g_XMTwo)), {1, 2, 7, 8}));
    CHECK(XMVector3Equal(v, {1, 2, 3, 0}) && XMVector4NotEqual(v, {1, 2, 3, 0}) && XMComparisonMixed(XMVector3GreaterR(v, g_XMTwo)));
    CHECK(same(XMVectorRound({0.5f, 1.5f, -2.5f, 2.6f}), {0, 2, -2, 3}));
    CHECK(same(XMVectorCatmullRom(v, 2 * v, 3 * v, 4 * v, 0.25f), 2.25f * v) && same(XMVectorHermite(v, w, v + w, w, 0.25f), v + w / 4));
    CHECK(same3(XMVector3Refract({0.8f, -0.6f, 0, 0}, g_XMIdentityR1, 0.75f), {0.6f, -0.8f, 0, 0}));
    CHECK(same3(XMVector3Reflect(v, g_XMIdentityR1), {1, -2, 3, 0}));
    XMINT3 whole;
    XMStoreSInt3(&whole, {-1.9f, 1e20f, -1e20f, 0});
    CHECK(whole.x == -1 && whole.y == INT32_MAX && whole.z == INT32_MIN);
}

void checkCameras() {
    CHECK(same(XMVector3Transform(g_XMIdentityR0, XMMatrixRotationZ(XM_PIDIV2) * XMMatrixTranslation(1, 2, 3)), {1, 3, 3, 1}));
    CHECK(same(XMMatrixPerspectiveFovLH(XM_PIDIV2, 2, 1, 5), XMMatrixSet(0.5f, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1.25f, 1, 0, 0, -1.25f, 0)));
    CHECK(same3(XMVector3TransformCoord({3, 4, -2, 0}, XMMatrixPerspectiveOffCenterRH(1, 3, 2, 4, 2, 9)), {1, 1, 0, 0}));
    CHECK(same3(XMVector3TransformCoord({1, 4, 9, 0}, XMMatrixOrthographicOffCenterLH(1, 3, 2, 4, 2, 9)), {-1, 1, 1, 0}));
    CHECK(same3(XMVector3Transform({0, 1, 2, 0}, XMMatrixLookAtLH({5, 0, 0, 0}, g_XMZero, g_XMIdentityR1)), {2, 1, 5, 0}));
    CHECK(same3(XMVector3Transform({0, 1, 2, 0}, XMMatrixLookAtRH({5, 0, 0, 0}, g_XMZero, g_XMIdentityR1)), {-2, 1, -5, 0}));
    CHECK(same3(XMVector3TransformCoord({1, 2, 0, 0}, XMMatrixShadow({0, 2, 0, 0}, {0, 4, 0, 1})), {2, 0, 0, 0}));
    CHECK(same3(XMVector3Transform({1, 5, 3, 0}, XMMatrixReflect({0, 2, 0, -4})), {1, -1, 3, 0}));
    XMFLOAT3X4 stored;
    XMStoreFloat3x4(&stored, XMMatrixTranslation(1, 2, 3));
    CHECK(stored._24 == 2 && same(XMLoadFloat3x4(&stored), XMMatrixTranslation(1, 2, 3)));
}

void checkIdentities() {
    const XMVECTOR p = point(), offset = point(), q = rotation(), r = rotation(), scale = point() + g_XMTwo;
    const XMMATRIX turn = XMMatrixRotationQuaternion(q), m = XMMatrixAffineTransformation(scale, g_XMZero, q, offset);
    CHECK(same(m, XMMatrixScalingFromVector(scale) * turn * XMMatrixTranslationFromVector(offset)));
    CHECK(same3(XMVector3Rotate(p, q), XMVector3Transform(p, turn)));
    CHECK(same(XMMatrixRotationQuaternion(XMQuaternionMultiply(q, r)), turn * XMMatrixRotationQuaternion(r)));
    CHECK(same(XMMatrixRotationAxis(p, 2), XMMatrixRotationQuaternion(XMQuaternionRotationAxis(p, 2))));
    CHECK(same(XMMatrixRotationRollPitchYawFromVector(p), XMMatrixRotationQuaternion(XMQuaternionRotationRollPitchYawFromVector(p))));
    CHECK(same(XMQuaternionSlerp(XMQuaternionIdentity(), -XMQuaternionRotationAxis(p, 2), 0.25f), XMQuaternionRotationAxis(p, 0.5f)));
    CHECK(same(XMQuaternionExp(XMQuaternionLn(q)), q));

    XMVECTOR volume, scaleBack, rotationBack, offsetBack;
    const XMMATRIX lens = XMMatrixPerspectiveFovLH(1, 1.5f, 1, 3), view = XMMatrixTranslation(0, 0, 9);
    CHECK(same(XMMatrixInverse(nullptr, m * lens * turn) * m * lens * turn, XMMatrixIdentity()));
    XMMatrixInverse(&volume, m);
    CHECK(same(volume, XMVectorGetX(scale) * XMVectorGetY(scale) * XMVectorGetZ(scale)));
    CHECK(XMMatrixDecompose(&scaleBack, &rotationBack, &offsetBack, m));
    CHECK(same3(scaleBack, scale) && same(XMVectorAbs(XMQuaternionDot(rotationBack, q)), 1) && same3(offsetBack, offset));
    CHECK(same3(XMVector3Unproject(XMVector3Project(p, 1, 2, 30, 40, 0, 1, lens, view, m), 1, 2, 30, 40, 0, 1, lens, view, m), p));

    const XMVECTOR color = XMVectorAbs(p);
    CHECK(same(XMColorHSVToRGB(XMColorRGBToHSV(color)), color) && same(XMColorHSLToRGB(XMColorRGBToHSL(color)), color));
    CHECK(same(XMColorSRGBToRGB(XMColorRGBToSRGB(color)), color));
}

void checkPacking() {
    CHECK(same(Colors::CornflowerBlue * 255.0f, {100, 149, 237, 255}) && XMCOLOR(Colors::CornflowerBlue).c == 0xff6495ed);
    CHECK(same(XMColorRGBToHSV(Colors::Blue), {2 / 3.0f, 1, 1, 1}));
    CHECK(XMConvertFloatToHalf(-1.5f) == 0xbe00 && XMConvertFloatToHalf(65519) == 0x7bff && XMConvertFloatToHalf(65520) == 0x7c00);
    CHECK(XMConvertFloatToHalf(2049) == XMConvertFloatToHalf(2048) && XMConvertHalfToFloat(1) == 0x1p-24f);
    for (uint32_t half = 0; half <= 0x7c00; half += 31) CHECK(XMConvertFloatToHalf(XMConvertHalfToFloat(HALF(half))) == half);
    CHECK(XMSHORTN2(-2.0f, 0.25f).v == 0x20008001 && XMUDECN4(1.0f, 0, 1, 1).v == 0xfff003ff);
    const XMFLOAT3PK packed(1.5f, -1, 1e9f);
    CHECK(same(XMLoadFloat3PK(&packed), {1.5f, 0, 64512, 0}));
}

void checkVolumes() {
    const BoundingBox cube;
    CHECK(cube.Contains(BoundingSphere()) == CONTAINS && BoundingSphere().Contains(cube) == INTERSECTS);
    // The nearest points are on a face, an edge and a corner, at the roots of 1, 2 and 3.
    CHECK(cube.Intersects(BoundingSphere({2, 0, 0}, 1.01f)) && !cube.Intersects(BoundingSphere({2, 0, 0}, 0.99f)));
    CHECK(cube.Intersects(BoundingSphere({2, 2, 0}, 1.42f)) && !cube.Intersects(BoundingSphere({2, 2, 0}, 1.41f)));
    CHECK(cube.Intersects(BoundingSphere({2, 2, 2}, 1.74f)) && !cube.Intersects(BoundingSphere({2, 2, 2}, 1.73f)));
    const XMFLOAT4 eighthTurn(0, 0, sinf(XM_PI / 8), cosf(XM_PI / 8));
    CHECK(cube.Intersects(BoundingOrientedBox({2.41f, 0, 0}, {1, 1, 1}, eighthTurn)) && !cube.Intersects(BoundingOrientedBox({2.42f, 0, 0}, {1, 1, 1}, eighthTurn)));
    CHECK(cube.Intersects(XMVectorSet(1, 0, 0, 2)) == FRONT && cube.Intersects(XMVectorSet(1, 0, 0, -2)) == BACK);

    float distance;
    CHECK(cube.Intersects({-5, 0, 0, 0}, g_XMIdentityR0, distance) && distance == 4 && !cube.Intersects({5, 0, 0, 0}, g_XMIdentityR0, distance));
    CHECK(BoundingSphere().Intersects({0.25f, 0, 0, 0}, g_XMIdentityR0, distance) && distance == 0.75f);
    CHECK(TriangleTests::Intersects({1, 1, -2, 0}, g_XMIdentityR2, g_XMZero, {3, 0, 0, 0}, {0, 3, 0, 0}, distance) && distance == 2);
    CHECK(!TriangleTests::Intersects({2, 2, -2, 0}, g_XMIdentityR2, g_XMZero, {3, 0, 0, 0}, {0, 3, 0, 0}, distance));

    BoundingFrustum seen(XMMatrixPerspectiveFovLH(XM_PIDIV2, 1, 1, 10));
    CHECK(seen.Contains(BoundingBox({0, 0, 5}, {1, 1, 1})) == CONTAINS && seen.Contains(BoundingBox({5, 0, 5}, {1, 1, 1})) == INTERSECTS);
    seen.Transform(seen, XMMatrixRotationY(XM_PIDIV2));
    CHECK(seen.Contains(BoundingBox({0, 0, 5}, {1, 1, 1})) == DISJOINT && seen.Contains(XMVectorSet(9, 8, 8, 0)) == CONTAINS);

    XMFLOAT3 corners[8];
    BoundingOrientedBox box({1, 2, 3}, {1, 2, 4}, {0, 0, 0, 1});
    box.Transform(box, 1, rotation(), point());
    box.GetCorners(corners);
    BoundingOrientedBox::CreateFromPoints(box, 8, corners, sizeof *corners);
    CHECK(XMScalarNearEqual(box.Extents.x * box.Extents.y * box.Extents.z, 8, 0.01f));
    BoundingSphere sphere;
    BoundingSphere::CreateFromPoints(sphere, 8, corners, sizeof *corners);
    sphere.Radius += 0.001f;
    CHECK(sphere.Contains(box) == CONTAINS && sphere.Radius < 6);
}

int main() {
    checkVectors();
    checkCameras();
    for (int i = 0; i < 50; ++i) checkIdentities();
    checkPacking();
    checkVolumes();
    puts("done");
}
