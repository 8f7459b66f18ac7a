#include "../../common.h"

#include <DirectXMath.h>
#include <cstddef>

using namespace DirectX;

// #region draw
// The cbuffer of spheres.hlsl. Each line is one row of 16 bytes.
struct Scene
{
    XMFLOAT2 size, grid;
    XMFLOAT3 albedo; float roughness;
    XMFLOAT3 toLamp; float metalness;
    float lamp, room, furnace, compensate;
    float term, wipe, rays;
};
static_assert(offsetof(Scene, toLamp) == 32 && sizeof(Scene) == 76);

// `target` is an sRGB view of a back buffer in the RENDER_TARGET state.
void DrawSpheres(ID3D12GraphicsCommandList* list, ID3D12RootSignature* signature,
    ID3D12PipelineState* pipeline, D3D12_CPU_DESCRIPTOR_HANDLE target,
    const Scene& scene)
{
    const D3D12_VIEWPORT viewport = { 0, 0, scene.size.x, scene.size.y, 0, 1 };
    const D3D12_RECT scissor = { 0, 0, LONG(scene.size.x), LONG(scene.size.y) };
    list->OMSetRenderTargets(1, &target, FALSE, nullptr);
    list->RSSetViewports(1, &viewport);
    list->RSSetScissorRects(1, &scissor);
    list->SetPipelineState(pipeline);
    list->SetGraphicsRootSignature(signature);
    list->SetGraphicsRoot32BitConstants(0, sizeof scene / 4, &scene, 0);
    list->IASetPrimitiveTopology(D3D_PRIMITIVE_TOPOLOGY_TRIANGLELIST);
    list->DrawInstanced(3, 1, 0, 0);
}
// #endregion
