#include "../../common.h"

#include <dxgi1_6.h>

// #region timeline
#include <deque>
#include <utility>

class Timeline {
public:
    Timeline(ID3D12Device* device, ID3D12CommandQueue* ownQueue) : queue(ownQueue)
    {
        ThrowIfFailed(
            device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&fence)));
    }

    // A copy would count for itself, and signal the same values again.
    Timeline(const Timeline&) = delete;
    Timeline& operator=(const Timeline&) = delete;

    // The value that it returns stands for all that has been submitted so far.
    UINT64 Signal()
    {
        ThrowIfFailed(queue->Signal(fence.Get(), last + 1));
        return ++last;
    }

    bool Reached(UINT64 value) const { return fence->GetCompletedValue() >= value; }

    void Wait(UINT64 value)
    {
        if (!Reached(value))
            ThrowIfFailed(fence->SetEventOnCompletion(value, nullptr));
        while (!retired.empty() && Reached(retired.front().first))
            retired.pop_front();
    }

    void Flush() { Wait(Signal()); }

    // Submit every list that uses the object before the next Signal.
    void ReleaseLater(ComPtr<ID3D12DeviceChild> object)
    {
        retired.emplace_back(last + 1, std::move(object));
    }

private:
    ComPtr<ID3D12CommandQueue> queue;
    ComPtr<ID3D12Fence> fence;
    UINT64 last = 0;
    std::deque<std::pair<UINT64, ComPtr<ID3D12DeviceChild>>> retired;
};
// #endregion

// #region frame
struct Frame {
    ComPtr<ID3D12CommandAllocator> allocator;
    // This frame's slice of a mapped buffer, and where the GPU finds it.
    BYTE* constants;
    D3D12_GPU_VIRTUAL_ADDRESS address;
    UINT64 lastUse = 0;
};

struct Renderer {
    ComPtr<ID3D12CommandQueue> queue;
    ComPtr<ID3D12GraphicsCommandList> list;
    ComPtr<IDXGISwapChain3> swapChain;
    ComPtr<ID3D12Resource> backBuffers[3];
    Timeline timeline;
    Frame frames[2];
    UINT slot = 0;

    void Record(const Frame& frame);
    void FetchBackBuffersAndMakeViews();

    void DrawFrame()
    {
        Frame& frame = frames[slot];
        ThrowIfFailed(frame.allocator->Reset());
        ThrowIfFailed(list->Reset(frame.allocator.Get(), nullptr));
        Record(frame);
        ThrowIfFailed(list->Close());
        ID3D12CommandList* lists[] = {list.Get()};
        queue->ExecuteCommandLists(1, lists);
        ThrowIfFailed(swapChain->Present(1, 0));
        frame.lastUse = timeline.Signal();

        slot = (slot + 1) % 2;
        timeline.Wait(frames[slot].lastUse);
    }

    void Resize(UINT width, UINT height)
    {
        if (width == 0 || height == 0) return; // The window is minimised.
        timeline.Flush();
        for (auto& buffer : backBuffers) buffer = nullptr; // This releases it.
        DXGI_SWAP_CHAIN_DESC1 desc = {};
        ThrowIfFailed(swapChain->GetDesc1(&desc));
        ThrowIfFailed(swapChain->ResizeBuffers(
            desc.BufferCount, width, height, desc.Format, desc.Flags));
        FetchBackBuffersAndMakeViews();
    }

    // Call this before the destructor runs.
    void Shutdown() { timeline.Flush(); }
};
// #endregion
