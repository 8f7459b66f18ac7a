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

    // Opens the list for the next job, and returns that job's number.
    UINT64 Begin()
    {
        const UINT64 job = submitted + 1;
        if (job > 2) ThrowIfFailed(fence->SetEventOnCompletion(job - 2, nullptr));
        ThrowIfFailed(allocators[job % 2]->Reset());
        ThrowIfFailed(list->Reset(allocators[job % 2].Get(), nullptr));
        return job;
    }

    // Holds back this queue, and not the thread.
    void WaitFor(Engine& other, UINT64 job)
    {
        ThrowIfFailed(queue->Wait(other.fence.Get(), job));
    }

    void Submit()
    {
        ThrowIfFailed(list->Close());
        ID3D12CommandList* lists[] = {list.Get()};
        queue->ExecuteCommandLists(1, lists);
        ThrowIfFailed(queue->Signal(fence.Get(), ++submitted));
    }

    // No more jobs will come, so nobody need wait for one. If these calls fail
    // because the device has been removed, every wait has ended anyway.
    static constexpr UINT64 END = UINT64{1} << 40;
    void End() { queue->Signal(fence.Get(), END); }
    void Drain()
    {
        End();
        fence->SetEventOnCompletion(END, nullptr);
    }
};

void Run(Engine& direct, Engine& compute, IDXGISwapChain3* swapChain)
{
    std::atomic<bool> quit = false;
    auto worker = std::async(std::launch::async, [&] {
        try {
            while (!quit) {
                const UINT64 step = compute.Begin();
                RecordStep(compute.list.Get(), step);
                if (step > 2) compute.WaitFor(direct, step - 2);
                compute.Submit();
            }
        } catch (...) {
            quit = true;
            compute.End();
            throw;
        }
    });

    auto stop = [&] {
        direct.Drain(); // The worker still supplies the last frames' steps.
        quit = true;
        worker.wait();
        compute.Drain();
    };

    try {
        while (Running() && !quit) {
            const UINT64 frame = direct.Begin();
            RecordFrame(direct.list.Get(), frame);
            direct.WaitFor(compute, frame);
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
