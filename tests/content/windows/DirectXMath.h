// The part of DirectXMath that listings use.
#pragma once

namespace DirectX {

constexpr float XM_PI = 3.141592654f;
constexpr float XM_PIDIV4 = 0.785398163f;

struct XMFLOAT2 { float x, y; XMFLOAT2() = default; XMFLOAT2(float, float); };
struct XMFLOAT3 { float x, y, z; XMFLOAT3() = default; XMFLOAT3(float, float, float); };
struct XMFLOAT4 { float x, y, z, w; XMFLOAT4() = default; XMFLOAT4(float, float, float, float); };
struct XMFLOAT4X4 { float m[4][4]; };
struct alignas(16) XMVECTOR { float lanes[4]; };
struct XMMATRIX {
    XMVECTOR r[4];
    XMMATRIX operator*(const XMMATRIX&) const;
};

XMVECTOR XMVectorSet(float x, float y, float z, float w);
XMVECTOR XMLoadFloat3(const XMFLOAT3*);
XMMATRIX XMLoadFloat4x4(const XMFLOAT4X4*);
void XMStoreFloat3(XMFLOAT3*, XMVECTOR);
void XMStoreFloat4x4(XMFLOAT4X4*, const XMMATRIX&);
XMMATRIX XMMatrixIdentity();
XMMATRIX XMMatrixMultiply(const XMMATRIX&, const XMMATRIX&);
XMMATRIX XMMatrixTranspose(const XMMATRIX&);
XMMATRIX XMMatrixInverse(XMVECTOR* determinant, const XMMATRIX&);
XMMATRIX XMMatrixTranslation(float x, float y, float z);
XMMATRIX XMMatrixScaling(float x, float y, float z);
XMMATRIX XMMatrixRotationX(float angle);
XMMATRIX XMMatrixRotationY(float angle);
XMMATRIX XMMatrixRotationZ(float angle);
XMMATRIX XMMatrixLookAtLH(XMVECTOR eye, XMVECTOR focus, XMVECTOR up);
XMMATRIX XMMatrixPerspectiveFovLH(float fovY, float aspect, float nearZ, float farZ);

}
