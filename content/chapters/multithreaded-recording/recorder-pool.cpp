#include "../../common.h"

// #region pool
#include <deque>
#include <mutex>
#include <utility>
#include <vector>

struct Recorder {
    ComPtr<ID3D12CommandAllocator> allocator;
    ComPtr<ID3D12GraphicsCommandList> list;
    UINT64 lastUse = 0;
};

// Any thread may call any method. Wait for the last value before destroying it.
class RecorderPool {
public:
    RecorderPool(ID3D12Device4* ownDevice, ID3D12CommandQueue* ownQueue)
        : device(ownDevice), queue(ownQueue), type(ownQueue->GetDesc().Type)
    {
        ThrowIfFailed(
            device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&fence)));
    }

    // Returns an open list. Close it before you submit it.
    Recorder Begin()
    {
        Recorder recorder = TakeFinished();
        if (!recorder.allocator) {
            ThrowIfFailed(device->CreateCommandAllocator(
                type, IID_PPV_ARGS(&recorder.allocator)));
            ThrowIfFailed(device->CreateCommandList1(0, type,
                D3D12_COMMAND_LIST_FLAG_NONE, IID_PPV_ARGS(&recorder.list)));
        }
        ThrowIfFailed(recorder.allocator->Reset());
        ThrowIfFailed(recorder.list->Reset(recorder.allocator.Get(), nullptr));
        return recorder;
    }

    // Returns the value that stands for these lists.
    UINT64 Submit(std::vector<Recorder> recorders)
    {
        std::vector<ID3D12CommandList*> lists;
        for (Recorder& recorder : recorders) lists.push_back(recorder.list.Get());

        std::scoped_lock lock(mutex);
        queue->ExecuteCommandLists(UINT(lists.size()), lists.data());
        const UINT64 value = ++last;
        for (Recorder& recorder : recorders) {
            recorder.lastUse = value;
            retired.push_back(std::move(recorder));
        }
        ThrowIfFailed(queue->Signal(fence.Get(), value));
        return value;
    }

    void Wait(UINT64 value)
    {
        if (fence->GetCompletedValue() < value)
            ThrowIfFailed(fence->SetEventOnCompletion(value, nullptr));
    }

private:
    Recorder TakeFinished()
    {
        std::scoped_lock lock(mutex);
        if (retired.empty() || retired.front().lastUse > fence->GetCompletedValue())
            return {};
        Recorder recorder = std::move(retired.front());
        retired.pop_front();
        return recorder;
    }

    const ComPtr<ID3D12Device4> device;
    const ComPtr<ID3D12CommandQueue> queue;
    const D3D12_COMMAND_LIST_TYPE type;
    ComPtr<ID3D12Fence> fence;
    std::mutex mutex; // Guards all that follows, and the order of signals.
    UINT64 last = 0;
    std::deque<Recorder> retired;
};
// #endregion
