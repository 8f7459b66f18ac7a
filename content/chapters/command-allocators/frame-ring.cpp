#include <array>
#include <book.h>

using namespace book;

class FrameRing {
public:
    FrameRing(ID3D12Device* device, ID3D12CommandQueue* directQueue)
        : queue(directQueue)
    {
        const auto type = D3D12_COMMAND_LIST_TYPE_DIRECT;
        for (Slot& slot : slots) {
            ThrowIfFailed(device->CreateCommandAllocator(
                type, IID_PPV_ARGS(&slot.allocator)));
        }
        ThrowIfFailed(device->CreateCommandList(
            0, type, slots[0].allocator.Get(), nullptr, IID_PPV_ARGS(&list)));
        ThrowIfFailed(list->Close());
        ThrowIfFailed(
            device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&fence)));
    }

    FrameRing(const FrameRing&) = delete;
    FrameRing& operator=(const FrameRing&) = delete;

    ~FrameRing()
    {
        if (SUCCEEDED(queue->Signal(fence.Get(), ++submitted)))
            Wait(submitted);
    }

    ID3D12GraphicsCommandList* Begin()
    {
        Slot& slot = slots[submitted % slots.size()];
        ThrowIfFailed(Wait(slot.lastUse));
        ThrowIfFailed(slot.allocator->Reset());
        ThrowIfFailed(list->Reset(slot.allocator.Get(), nullptr));
        return list.Get();
    }

    void Submit()
    {
        Slot& slot = slots[submitted % slots.size()];
        ThrowIfFailed(list->Close());
        ID3D12CommandList* lists[] = {list.Get()};
        queue->ExecuteCommandLists(1, lists);
        ThrowIfFailed(queue->Signal(fence.Get(), submitted + 1));
        slot.lastUse = ++submitted;
    }

private:
    struct Slot {
        ComPtr<ID3D12CommandAllocator> allocator;
        UINT64 lastUse = 0;
    };

    HRESULT Wait(UINT64 value)
    {
        if (fence->GetCompletedValue() >= value) return S_OK;
        return fence->SetEventOnCompletion(value, nullptr);
    }

    ComPtr<ID3D12CommandQueue> queue;
    ComPtr<ID3D12GraphicsCommandList> list;
    ComPtr<ID3D12Fence> fence;
    std::array<Slot, 3> slots;
    UINT64 submitted = 0;
};

int main()
{
    ComPtr<ID3D12Device> device = createDevice();
    D3D12_COMMAND_QUEUE_DESC desc = {};
    desc.Type = D3D12_COMMAND_LIST_TYPE_DIRECT;
    ComPtr<ID3D12CommandQueue> queue;
    ThrowIfFailed(device->CreateCommandQueue(&desc, IID_PPV_ARGS(&queue)));

    FrameRing ring(device.Get(), queue.Get());
    for (UINT64 frame = 1; running(); frame++) {
        drawScene(ring.Begin(), frame);
        ring.Submit();
        present(queue.Get());
    }
}
