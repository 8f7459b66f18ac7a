#include <book.h>

#include <thread>
#include <vector>

using namespace book;

const UINT PARTS = 3;
const double CULLING_MS[PARTS] = {9, 7, 5};

struct Recorder {
    ComPtr<ID3D12CommandAllocator> allocator;
    ComPtr<ID3D12GraphicsCommandList> list;

    ID3D12CommandList* record(UINT64 frame, UINT part)
    {
        ThrowIfFailed(allocator->Reset());
        ThrowIfFailed(list->Reset(allocator.Get(), nullptr));
        work(CULLING_MS[part]);
        drawScene(list.Get(), frame, part, PARTS);
        ThrowIfFailed(list->Close());
        return list.Get();
    }
};

void submitFrame(ID3D12CommandQueue* queue, Recorder* recorders, UINT64 frame)
{
    std::vector<ID3D12CommandList*> lists;
    std::vector<std::thread> threads;
    for (UINT part = 0; part < PARTS; part++)
        threads.emplace_back([&] {
            lists.push_back(recorders[part].record(frame, part));
        });
    for (std::thread& thread : threads) thread.join();
    queue->ExecuteCommandLists(PARTS, lists.data());
}

int main()
{
    const auto DIRECT = D3D12_COMMAND_LIST_TYPE_DIRECT;
    ComPtr<ID3D12Device> device = createDevice();
    ComPtr<ID3D12CommandQueue> queue;
    ComPtr<ID3D12Fence> fence;
    Recorder recorders[PARTS];
    const D3D12_COMMAND_QUEUE_DESC desc = {DIRECT};
    ThrowIfFailed(device->CreateCommandQueue(&desc, IID_PPV_ARGS(&queue)));
    ThrowIfFailed(device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&fence)));
    for (auto& [allocator, list] : recorders) {
        ThrowIfFailed(device->CreateCommandAllocator(DIRECT, IID_PPV_ARGS(&allocator)));
        ThrowIfFailed(device->CreateCommandList(
            0, DIRECT, allocator.Get(), nullptr, IID_PPV_ARGS(&list)));
        ThrowIfFailed(list->Close());
    }

    for (UINT64 frame = 1; running(); frame++) {
        submitFrame(queue.Get(), recorders, frame);
        present(queue.Get());
        ThrowIfFailed(queue->Signal(fence.Get(), frame));
        ThrowIfFailed(fence->SetEventOnCompletion(frame, nullptr));
    }
}
