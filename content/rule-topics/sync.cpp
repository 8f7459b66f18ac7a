#include "scope.h"

void CorruptedMultithreading()
{
    // #region CORRUPTED_MULTITHREADING
    std::thread worker([] { RecordFrame(otherList); }); // Its own allocator, too.
    RecordFrame(list);
    worker.join();

    ThrowIfFailed(list->Close());
    ThrowIfFailed(otherList->Close());
    ID3D12CommandList* both[] = { list, otherList };
    queue->ExecuteCommandLists(2, both);
    // #endregion
}

void FenceZeroWait()
{
    // #region FENCE_ZERO_WAIT
    UINT64 lastSignalled = 0; // The fence was created with 0 as well.
    ThrowIfFailed(queue->Signal(fence, ++lastSignalled));
    if (fence->GetCompletedValue() < lastSignalled)
        ThrowIfFailed(fence->SetEventOnCompletion(lastSignalled, nullptr));
    // #endregion
}

void Deadlock()
{
    // #region DEADLOCK
    ThrowIfFailed(otherQueue->Signal(fence, ++fenceValue));
    ThrowIfFailed(queue->Wait(fence, fenceValue)); // Only for a value already sent.
    // #endregion
}

void EndlessPoll()
{
    // #region ENDLESS_POLL
    if (fence->GetCompletedValue() < fenceValue)
    {
        ThrowIfFailed(fence->SetEventOnCompletion(fenceValue, event));
        WaitForSingleObject(event, INFINITE);
    }
    // #endregion
}

void DataRace()
{
    // #region DATA_RACE
    static std::atomic<UINT> nextSlot = 0;
    UINT slot = nextSlot.fetch_add(1);
    // #endregion
}
