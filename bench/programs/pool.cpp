// The twin of pool.ts.
#include <book.h>

#include <deque>
#include <mutex>
#include <thread>

using namespace book;

constexpr auto DIRECT = D3D12_COMMAND_LIST_TYPE_DIRECT;
constexpr UINT PARTS = 3;

struct Retired {
    ComPtr<ID3D12CommandAllocator> allocator;
    UINT64 value;
};

int main()
{
    const auto device = createDevice<ID3D12Device4>();
    ComPtr<ID3D12CommandQueue> queue;
    ComPtr<ID3D12Fence> fence;
    ComPtr<ID3D12GraphicsCommandList> lists[PARTS];
    const D3D12_COMMAND_QUEUE_DESC desc = {DIRECT};
    ThrowIfFailed(device->CreateCommandQueue(&desc, IID_PPV_ARGS(&queue)));
    ThrowIfFailed(device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&fence)));
    for (auto& list : lists)
        ThrowIfFailed(device->CreateCommandList1(0, DIRECT, D3D12_COMMAND_LIST_FLAG_NONE, IID_PPV_ARGS(&list)));
    std::mutex lock;
    std::deque<Retired> retired;
    ComPtr<ID3D12CommandAllocator> used[PARTS];

    const auto record = [&](UINT part, UINT64 frame) {
        lock.lock();
        if (!retired.empty() && retired.front().value <= fence->GetCompletedValue()) {
            used[part] = std::move(retired.front().allocator);
            retired.pop_front();
        } else {
            ThrowIfFailed(device->CreateCommandAllocator(DIRECT, IID_PPV_ARGS(&used[part])));
        }
        lock.unlock();
        ThrowIfFailed(used[part]->Reset());
        ThrowIfFailed(lists[part]->Reset(used[part].Get(), nullptr));
        drawScene(lists[part].Get(), frame, part, PARTS);
        ThrowIfFailed(lists[part]->Close());
    };

    UINT64 frame = 1;
    for (; running(); frame++) {
        std::thread threads[PARTS];
        for (UINT part = 0; part < PARTS; part++) threads[part] = std::thread(record, part, frame);
        for (auto& thread : threads) thread.join();
        ID3D12CommandList* recorded[] = {lists[0].Get(), lists[1].Get(), lists[2].Get()};
        queue->ExecuteCommandLists(PARTS, recorded);
        ThrowIfFailed(queue->Signal(fence.Get(), frame));
        for (auto& allocator : used) retired.push_back({std::move(allocator), frame});
    }
    // Unlike its twin, it releases its objects.
    ThrowIfFailed(fence->SetEventOnCompletion(frame - 1, nullptr));
}
