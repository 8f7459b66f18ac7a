#include <book.h>

using namespace book;

int main()
{
    const auto DIRECT = D3D12_COMMAND_LIST_TYPE_DIRECT;
    ComPtr<ID3D12Device> device = createDevice();
    ComPtr<ID3D12CommandQueue> queue;
    ComPtr<ID3D12CommandAllocator> allocator;
    ComPtr<ID3D12GraphicsCommandList> list;
    ComPtr<ID3D12Fence> fence;

    D3D12_COMMAND_QUEUE_DESC desc = {};
    desc.Type = DIRECT;
    ThrowIfFailed(device->CreateCommandQueue(&desc, IID_PPV_ARGS(&queue)));
    ThrowIfFailed(device->CreateCommandAllocator(DIRECT, IID_PPV_ARGS(&allocator)));
    ThrowIfFailed(device->CreateCommandList(
        0, DIRECT, allocator.Get(), nullptr, IID_PPV_ARGS(&list)));
    ThrowIfFailed(list->Close());
    ThrowIfFailed(device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&fence)));

    for (UINT64 frame = 1; running(); frame++) {
        ThrowIfFailed(allocator->Reset());
        ThrowIfFailed(list->Reset(allocator.Get(), nullptr));
        drawScene(list.Get(), frame);
        ThrowIfFailed(list->Close());
        ID3D12CommandList* lists[] = {list.Get()};
        queue->ExecuteCommandLists(1, lists);
        present(queue.Get());
        ThrowIfFailed(queue->Signal(fence.Get(), frame));
        ThrowIfFailed(fence->SetEventOnCompletion(frame, nullptr));
    }
}
