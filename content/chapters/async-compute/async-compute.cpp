#include "../../common.h"

#include <dxgi1_6.h>

void RecordStep(ID3D12GraphicsCommandList* list, UINT64 step);
void RecordFrame(ID3D12GraphicsCommandList* list, UINT64 frame);
bool Running();

// #region handshake
#include <atomic>
#include <future>

// A queue, with all that one thread needs to feed it.
struct Engine {
    ComPtr<ID3D12CommandQueue> queue;
    ComPtr<ID3D12CommandAllocator> allocators[2];
    ComPtr<ID3D12GraphicsCommandList> list; // Closed.
    ComPtr<ID3D12Fence> fence;              // Starts at 0.
    UINT64 submitted = 0;

    void WaitFor(UINT64 job)
    {
        if (job > 0) ThrowIfFailed(fence->SetEventOnCompletion(job, nullptr));
    }

    // Opens the list for the next job, and returns that job's number.
    UINT64 Begin()
    {
        const UINT64 job = submitted + 1;
        if (job > 2) WaitFor(job - 2);
        ThrowIfFailed(allocators[job % 2]->Reset());
        ThrowIfFailed(list->Reset(allocators[job % 2].Get(), nullptr));
        return job;
    }

    void Submit()
    {
        ThrowIfFailed(list->Close());
        ID3D12CommandList* lists[] = {list.Get()};
        queue->ExecuteCommandLists(1, lists);
        ThrowIfFailed(queue->Signal(fence.Get(), ++submitted));
    }
};

void Run(Engine& direct, Engine& compute, IDXGISwapChain3* swapChain)
{
    std::atomic<bool> quit = false;
    auto worker = std::async(std::launch::async, [&] {
        while (!quit) {
            const UINT64 step = compute.Begin();
            RecordStep(compute.list.Get(), step);
            if (step > 2)
                ThrowIfFailed(compute.queue->Wait(direct.fence.Get(), step - 2));
            compute.Submit();
        }
    });

    auto stop = [&] {
        direct.WaitFor(direct.submitted);
        quit = true;
        direct.fence->Signal(UINT64{1} << 40); // No frame will follow.
        worker.wait();
        compute.WaitFor(compute.submitted);
    };

    try {
        while (Running()) {
            const UINT64 frame = direct.Begin();
            RecordFrame(direct.list.Get(), frame);
            ThrowIfFailed(direct.queue->Wait(compute.fence.Get(), frame));
            direct.Submit();
            ThrowIfFailed(swapChain->Present(1, 0));
        }
    } catch (...) {
        stop();
        throw;
    }
    stop();
    worker.get(); // Rethrows the worker's error, if it had one.
}
// #endregion
