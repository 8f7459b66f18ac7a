#include "../../common.h"

// #region barriers
#include <d3dx12.h>

bool HasEnhancedBarriers(ID3D12Device* device)
{
    // An older runtime does not know the question, and fails the call.
    D3D12_FEATURE_DATA_D3D12_OPTIONS12 options = {};
    const HRESULT result = device->CheckFeatureSupport(
        D3D12_FEATURE_D3D12_OPTIONS12, &options, sizeof options);
    return SUCCEEDED(result) && options.EnhancedBarriersSupported;
}

// `enhanced` is null on a device that has no enhanced barriers.
struct BarrierRecorder
{
    ID3D12GraphicsCommandList* list;
    ID3D12GraphicsCommandList7* enhanced;

    void FromDrawnToRead(ID3D12Resource* texture) const
    {
        if (enhanced) {
            const CD3DX12_BARRIER_SUBRESOURCE_RANGE everyMip(0xffffffff);
            const CD3DX12_TEXTURE_BARRIER barrier(
                D3D12_BARRIER_SYNC_RENDER_TARGET,
                D3D12_BARRIER_SYNC_ALL_SHADING,
                D3D12_BARRIER_ACCESS_RENDER_TARGET,
                D3D12_BARRIER_ACCESS_SHADER_RESOURCE,
                D3D12_BARRIER_LAYOUT_RENDER_TARGET,
                D3D12_BARRIER_LAYOUT_SHADER_RESOURCE,
                texture, everyMip);
            const CD3DX12_BARRIER_GROUP group(1, &barrier);
            enhanced->Barrier(1, &group);
        } else {
            const auto barrier = CD3DX12_RESOURCE_BARRIER::Transition(texture,
                D3D12_RESOURCE_STATE_RENDER_TARGET,
                D3D12_RESOURCE_STATE_ALL_SHADER_RESOURCE);
            list->ResourceBarrier(1, &barrier);
        }
    }

    void BetweenDispatches(ID3D12Resource* buffer) const
    {
        if (enhanced) {
            const CD3DX12_BUFFER_BARRIER barrier(
                D3D12_BARRIER_SYNC_COMPUTE_SHADING,
                D3D12_BARRIER_SYNC_COMPUTE_SHADING,
                D3D12_BARRIER_ACCESS_UNORDERED_ACCESS,
                D3D12_BARRIER_ACCESS_UNORDERED_ACCESS, buffer);
            const CD3DX12_BARRIER_GROUP group(1, &barrier);
            enhanced->Barrier(1, &group);
        } else {
            const auto barrier = CD3DX12_RESOURCE_BARRIER::UAV(buffer);
            list->ResourceBarrier(1, &barrier);
        }
    }
};
// #endregion
