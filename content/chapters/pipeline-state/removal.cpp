#include "../../common.h"

// #region dred
// Call this before the device is created.
void EnableDred()
{
    ComPtr<ID3D12DeviceRemovedExtendedDataSettings> settings;
    ThrowIfFailed(D3D12GetDebugInterface(IID_PPV_ARGS(&settings)));
    settings->SetAutoBreadcrumbsEnablement(D3D12_DRED_ENABLEMENT_FORCED_ON);
    settings->SetPageFaultEnablement(D3D12_DRED_ENABLEMENT_FORCED_ON);
}

// This runs while an error is being handled, so it skips what it cannot get.
void ExplainRemoval(ID3D12Device* device)
{
    const UINT reason = device->GetDeviceRemovedReason();
    std::printf("Reason: 0x%08X\n", reason);
    ComPtr<ID3D12DeviceRemovedExtendedData> dred;
    if (FAILED(device->QueryInterface(IID_PPV_ARGS(&dred)))) return;

    D3D12_DRED_AUTO_BREADCRUMBS_OUTPUT trail = {};
    if (FAILED(dred->GetAutoBreadcrumbsOutput(&trail))) trail = {};
    for (auto* list = trail.pHeadAutoBreadcrumbNode; list; list = list->pNext) {
        if (!list->pLastBreadcrumbValue) continue;
        const UINT done = *list->pLastBreadcrumbValue;
        if (done == 0 || done == list->BreadcrumbCount) continue;
        const wchar_t* name = list->pCommandListDebugNameW;
        std::printf("%ls stopped after %u of %u operations\n",
            name ? name : L"A list", done, list->BreadcrumbCount);
    }

    D3D12_DRED_PAGE_FAULT_OUTPUT fault = {};
    if (FAILED(dred->GetPageFaultAllocationOutput(&fault))) return;
    for (auto* old = fault.pHeadRecentFreedAllocationNode; old; old = old->pNext)
        if (old->ObjectNameW) std::printf("%ls had been freed\n", old->ObjectNameW);
}
// #endregion
