#include "../common.h"

// #region flush
void Flush(ID3D12Device* device, ID3D12CommandQueue* queue)
{
    ComPtr<ID3D12Fence> fence;
    ThrowIfFailed(
        device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&fence)));
    ThrowIfFailed(queue->Signal(fence.Get(), 1));
    ThrowIfFailed(fence->SetEventOnCompletion(1, nullptr));
}
// #endregion
