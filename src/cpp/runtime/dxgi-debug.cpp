// DXGI's debug interfaces, for programs that set them up. The model's debug layer is always on.
#include "com-object.h"

#include <dxgidebug.h>

using namespace fenceline;

namespace {
struct Debug : ComObject<IDXGIDebug1, IDXGIDebug> {
    HRESULT ReportLiveObjects(GUID, DXGI_DEBUG_RLO_FLAGS) override { return OutputDebugStringA("ReportLiveObjects lists nothing here.\n"), S_OK; }
    void EnableLeakTrackingForThread() override {}
    void DisableLeakTrackingForThread() override {}
};

struct InfoQueue : ComObject<IDXGIInfoQueue> {
    HRESULT SetBreakOnSeverity(GUID, DXGI_INFO_QUEUE_MESSAGE_SEVERITY, BOOL) override { return S_OK; }
    HRESULT AddStorageFilterEntries(GUID, DXGI_INFO_QUEUE_FILTER*) override { return S_OK; }
    HRESULT PushStorageFilter(GUID, DXGI_INFO_QUEUE_FILTER*) override { return S_OK; }
    void ClearStoredMessages(GUID) override {}
    UINT64 GetNumStoredMessages(GUID) override { return 0; }
    HRESULT GetMessage(GUID, UINT64, DXGI_INFO_QUEUE_MESSAGE*, SIZE_T*) override { return E_INVALIDARG; }
};
}

HRESULT DXGIGetDebugInterface(REFIID id, void** object) noexcept {
    return id == __uuidof(IDXGIInfoQueue) ? handOver(new InfoQueue, id, object) : handOver(new Debug, id, object);
}
extern "C" HRESULT DXGIGetDebugInterface1(UINT, REFIID id, void** object) { return DXGIGetDebugInterface(id, object); }
