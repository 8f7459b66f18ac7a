#include <book.h>

using namespace book;

struct Slot {
    ComPtr<ID3D12CommandAllocator> allocator;
    UINT64 lastUse = 0;
};

void drawFrames(ID3D12Device* device, ID3D12CommandQueue* queue, ID3D12Fence* fence)
{
    const auto DIRECT = D3D12_COMMAND_LIST_TYPE_DIRECT;
    Slot slots[2];
    for (Slot& slot : slots)
        ThrowIfFailed(device->CreateCommandAllocator(
            DIRECT, IID_PPV_ARGS(&slot.allocator)));
    ComPtr<ID3D12GraphicsCommandList> list;
    ThrowIfFailed(device->CreateCommandList(
        0, DIRECT, slots[0].allocator.Get(), nullptr, IID_PPV_ARGS(&list)));
    ThrowIfFailed(list->Close());

    UINT64 frame = 0;
    while (running()) {
        frame++;
        auto slot = slots[frame % 2];
        if (fence->GetCompletedValue() < slot.lastUse)
            ThrowIfFailed(fence->SetEventOnCompletion(slot.lastUse, nullptr));

        ThrowIfFailed(slot.allocator->Reset());
        ThrowIfFailed(list->Reset(slot.allocator.Get(), nullptr));
        work(6);
        drawScene(list.Get(), frame);
        ThrowIfFailed(list->Close());
        ID3D12CommandList* lists[] = {list.Get()};
        queue->ExecuteCommandLists(1, lists);
        present(queue);

        ThrowIfFailed(queue->Signal(fence, frame));
        slot.lastUse = frame;
    }
}

int main()
{
    ComPtr<ID3D12Device> device = createDevice();
    ComPtr<ID3D12CommandQueue> queue;
    ComPtr<ID3D12Fence> fence;
    const D3D12_COMMAND_QUEUE_DESC desc = {D3D12_COMMAND_LIST_TYPE_DIRECT};
    ThrowIfFailed(device->CreateCommandQueue(&desc, IID_PPV_ARGS(&queue)));
    ThrowIfFailed(device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&fence)));

    drawFrames(device.Get(), queue.Get(), fence.Get());

    // Wait for the GPU before leaving.
    ThrowIfFailed(queue->Signal(fence.Get(), UINT_MAX));
    ThrowIfFailed(fence->SetEventOnCompletion(UINT_MAX, nullptr));
}
