// The twin of two-hundred-calls.ts.
#include <book.h>

using namespace book;

int main()
{
    const auto DIRECT = D3D12_COMMAND_LIST_TYPE_DIRECT;
    const auto device = createDevice<ID3D12Device4>();
    ComPtr<ID3D12CommandQueue> queue;
    ComPtr<ID3D12CommandAllocator> allocators[2];
    ComPtr<ID3D12GraphicsCommandList> list;
    ComPtr<ID3D12Fence> fence;
    const D3D12_COMMAND_QUEUE_DESC desc = {DIRECT};
    ThrowIfFailed(device->CreateCommandQueue(&desc, IID_PPV_ARGS(&queue)));
    for (auto& allocator : allocators) ThrowIfFailed(device->CreateCommandAllocator(DIRECT, IID_PPV_ARGS(&allocator)));
    ThrowIfFailed(device->CreateCommandList1(0, DIRECT, D3D12_COMMAND_LIST_FLAG_NONE, IID_PPV_ARGS(&list)));
    ThrowIfFailed(device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&fence)));
    const HANDLE done = CreateEvent(nullptr, FALSE, FALSE, nullptr);

    UINT64 frame = 1;
    for (; running(); frame++) {
        if (fence->GetCompletedValue() + 2 < frame) {
            ThrowIfFailed(fence->SetEventOnCompletion(frame - 2, done));
            WaitForSingleObject(done, INFINITE);
        }
        ThrowIfFailed(allocators[frame % 2]->Reset());
        ThrowIfFailed(list->Reset(allocators[frame % 2].Get(), nullptr));
        drawScene(list.Get(), frame);
        for (int draw = 0; draw < 10; draw++) {
            const float pillar[] = {float(draw), 0, 1, 0};
            list->SetGraphicsRoot32BitConstants(2, 4, pillar, 0);
            list->DrawInstanced(54, 1, 0, 0);
        }
        ThrowIfFailed(list->Close());
        ID3D12CommandList* lists[] = {list.Get()};
        queue->ExecuteCommandLists(1, lists);
        ThrowIfFailed(queue->Signal(fence.Get(), frame));
    }
    // Unlike its twin, it releases its objects.
    ThrowIfFailed(fence->SetEventOnCompletion(frame - 1, nullptr));
}
