#include "scope.h"

void SyntaxError()
{
    // #region SYNTAX_ERROR
    ComPtr<ID3D12Fence> fence;
    ThrowIfFailed(device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&fence)));
    ThrowIfFailed(fence->Signal(1));
    // #endregion
}

void RuntimeError()
{
    // #region RUNTIME_ERROR
    ThrowIfFailed(list->Close());
    // #endregion
}

void InvalidArgument()
{
    // #region INVALID_ARGUMENT
    assert(texture && source);
    list->CopyResource(texture, source);
    ThrowIfFailed(list->Close()); // The first call that can say no.
    // #endregion
}

void NotCovered()
{
    // #region NOT_COVERED
    const D3D12_QUERY_HEAP_DESC desc = { D3D12_QUERY_HEAP_TYPE_OCCLUSION, 1, 0 };
    ThrowIfFailed(device->CreateQueryHeap(&desc, IID_PPV_ARGS(&queries)));
    // #endregion
}

void AssertionFailed()
{
    // #region ASSERTION_FAILED
    ThrowIfFailed(queue->Signal(fence, 1));
    ThrowIfFailed(fence->SetEventOnCompletion(1, nullptr));
    assert(fence->GetCompletedValue() >= 1);
    // #endregion
}

void StepLimit()
{
    // #region STEP_LIMIT
    UINT mips = 1;
    for (UINT size = 100; size > 1; size >>= 1) mips++;
    // #endregion
}

void MemoryLimit()
{
    // #region MEMORY_LIMIT
    const CD3DX12_HEAP_PROPERTIES gpuOnly(D3D12_HEAP_TYPE_DEFAULT);
    for (int i = 0; i < 20; i++)
    {
        ComPtr<ID3D12Resource> scratch; // Released at the closing brace.
        ThrowIfFailed(device->CreateCommittedResource(
            &gpuOnly, D3D12_HEAP_FLAG_NONE, &textureDesc, D3D12_RESOURCE_STATE_COMMON,
            nullptr, IID_PPV_ARGS(&scratch)));
    }
    // #endregion
}
