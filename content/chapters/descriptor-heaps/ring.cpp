#include "../../common.h"

// #region ring
#include <d3dx12.h>
#include <atomic>
#include <span>

class DescriptorRing
{
public:
    DescriptorRing(ID3D12Device* device, UINT framesInFlight, UINT slotsPerFrame)
        : device(device), frames(framesInFlight), perFrame(slotsPerFrame),
          increment(device->GetDescriptorHandleIncrementSize(Type))
    {
        const D3D12_DESCRIPTOR_HEAP_DESC desc = {
            Type, frames * perFrame, D3D12_DESCRIPTOR_HEAP_FLAG_SHADER_VISIBLE, 0 };
        ThrowIfFailed(device->CreateDescriptorHeap(&desc, IID_PPV_ARGS(&heap)));
    }

    ID3D12DescriptorHeap* Heap() const { return heap.Get(); }

    // Frames count from 1, and each signals its number when it ends.
    // Call this before any thread starts to record the frame.
    void BeginFrame(UINT64 frame, ID3D12Fence* fence)
    {
        if (frame > frames)
            ThrowIfFailed(fence->SetEventOnCompletion(frame - frames, nullptr));
        first = static_cast<UINT>(frame % frames) * perFrame;
        used = 0;
    }

    // Any thread may call this. The sources lie in heaps that are not visible.
    D3D12_GPU_DESCRIPTOR_HANDLE MakeTable(
        std::span<const D3D12_CPU_DESCRIPTOR_HANDLE> sources)
    {
        const UINT count = static_cast<UINT>(sources.size());
        const UINT offset = used.fetch_add(count);
        if (offset + count > perFrame) throw std::length_error("The ring is full");

        const INT slot = static_cast<INT>(first + offset);
        const CD3DX12_CPU_DESCRIPTOR_HANDLE destination(
            heap->GetCPUDescriptorHandleForHeapStart(), slot, increment);
        device->CopyDescriptors(
            1, &destination, &count, count, sources.data(), nullptr, Type);
        return CD3DX12_GPU_DESCRIPTOR_HANDLE(
            heap->GetGPUDescriptorHandleForHeapStart(), slot, increment);
    }

private:
    static constexpr auto Type = D3D12_DESCRIPTOR_HEAP_TYPE_CBV_SRV_UAV;
    ID3D12Device* device;
    const UINT frames, perFrame, increment;
    ComPtr<ID3D12DescriptorHeap> heap;
    UINT first = 0;
    std::atomic<UINT> used = 0;
};
// #endregion
