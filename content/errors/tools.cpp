#include "../common.h"
#include <d3d12sdklayers.h>

void CreateDevice(ComPtr<ID3D12Device>& device)
{
    // #region layer
    ComPtr<ID3D12Debug1> debug;
    ThrowIfFailed(D3D12GetDebugInterface(IID_PPV_ARGS(&debug)));
    debug->EnableDebugLayer();

    ThrowIfFailed(
        D3D12CreateDevice(nullptr, D3D_FEATURE_LEVEL_11_0, IID_PPV_ARGS(&device)));

    ComPtr<ID3D12InfoQueue> messages;
    ThrowIfFailed(device.As(&messages));
    messages->SetBreakOnSeverity(D3D12_MESSAGE_SEVERITY_CORRUPTION, TRUE);
    messages->SetBreakOnSeverity(D3D12_MESSAGE_SEVERITY_ERROR, TRUE);
    // #endregion
}

void ValidateOnTheGpu(ID3D12Debug1* debug)
{
    // #region gpu-based
    debug->EnableDebugLayer();
    debug->SetEnableGPUBasedValidation(TRUE); // Before the device is created.
    // #endregion
}

void UseDred(ComPtr<ID3D12Device>& device)
{
    // #region dred
    // Before the device is created:
    ComPtr<ID3D12DeviceRemovedExtendedDataSettings> settings;
    ThrowIfFailed(D3D12GetDebugInterface(IID_PPV_ARGS(&settings)));
    settings->SetAutoBreadcrumbsEnablement(D3D12_DRED_ENABLEMENT_FORCED_ON);
    settings->SetPageFaultEnablement(D3D12_DRED_ENABLEMENT_FORCED_ON);

    // After it is removed:
    ComPtr<ID3D12DeviceRemovedExtendedData> dred;
    ThrowIfFailed(device.As(&dred));

    D3D12_DRED_AUTO_BREADCRUMBS_OUTPUT trail = {};
    ThrowIfFailed(dred->GetAutoBreadcrumbsOutput(&trail));
    for (auto* list = trail.pHeadAutoBreadcrumbNode; list; list = list->pNext)
    {
        const UINT done = *list->pLastBreadcrumbValue;
        if (done > 0 && done < list->BreadcrumbCount)
            std::printf("A list stopped at operation %u, of kind %d\n", done,
                        list->pCommandHistory[done]);
    }

    D3D12_DRED_PAGE_FAULT_OUTPUT fault = {};
    ThrowIfFailed(dred->GetPageFaultAllocationOutput(&fault));
    for (auto* old = fault.pHeadRecentFreedAllocationNode; old; old = old->pNext)
        if (old->ObjectNameW) std::printf("Freed there: %ls\n", old->ObjectNameW);
    // #endregion
}
