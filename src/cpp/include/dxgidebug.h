// DXGI's debug interfaces. Its messages are findings here, so its own queue stays empty.
#pragma once

#include <windows.h>

typedef GUID DXGI_DEBUG_ID;
typedef int DXGI_INFO_QUEUE_MESSAGE_ID;
DEFINE_GUID(DXGI_DEBUG_ALL, 0xe48ae283, 0xda80, 0x490b, 0x87, 0xe6, 0x43, 0xe9, 0xa9, 0xcf, 0xda, 0x08);
DEFINE_GUID(DXGI_DEBUG_DX, 0x35cdd7fc, 0x13b2, 0x421d, 0xa5, 0xd7, 0x7e, 0x44, 0x51, 0x28, 0x7d, 0x64);
DEFINE_GUID(DXGI_DEBUG_DXGI, 0x25cddaa4, 0xb1c6, 0x47e1, 0xac, 0x3e, 0x98, 0x87, 0x5b, 0x5a, 0x2e, 0x2a);
DEFINE_GUID(DXGI_DEBUG_APP, 0x06cd6e01, 0x4219, 0x4ebd, 0x87, 0x90, 0x27, 0xed, 0x23, 0x36, 0x0c, 0x62);

enum DXGI_DEBUG_RLO_FLAGS { DXGI_DEBUG_RLO_SUMMARY = 1, DXGI_DEBUG_RLO_DETAIL = 2, DXGI_DEBUG_RLO_IGNORE_INTERNAL = 4, DXGI_DEBUG_RLO_ALL = 7 };
enum DXGI_INFO_QUEUE_MESSAGE_CATEGORY { DXGI_INFO_QUEUE_MESSAGE_CATEGORY_UNKNOWN = 0, DXGI_INFO_QUEUE_MESSAGE_CATEGORY_MISCELLANEOUS = 1 };
enum DXGI_INFO_QUEUE_MESSAGE_SEVERITY {
    DXGI_INFO_QUEUE_MESSAGE_SEVERITY_CORRUPTION = 0, DXGI_INFO_QUEUE_MESSAGE_SEVERITY_ERROR = 1, DXGI_INFO_QUEUE_MESSAGE_SEVERITY_WARNING = 2,
    DXGI_INFO_QUEUE_MESSAGE_SEVERITY_INFO = 3, DXGI_INFO_QUEUE_MESSAGE_SEVERITY_MESSAGE = 4,
};

struct DXGI_INFO_QUEUE_MESSAGE {
    DXGI_DEBUG_ID Producer;
    DXGI_INFO_QUEUE_MESSAGE_CATEGORY Category;
    DXGI_INFO_QUEUE_MESSAGE_SEVERITY Severity;
    DXGI_INFO_QUEUE_MESSAGE_ID ID;
    const char* pDescription;
    SIZE_T DescriptionByteLength;
};
struct DXGI_INFO_QUEUE_FILTER_DESC {
    UINT NumCategories;
    DXGI_INFO_QUEUE_MESSAGE_CATEGORY* pCategoryList;
    UINT NumSeverities;
    DXGI_INFO_QUEUE_MESSAGE_SEVERITY* pSeverityList;
    UINT NumIDs;
    DXGI_INFO_QUEUE_MESSAGE_ID* pIDList;
};
struct DXGI_INFO_QUEUE_FILTER { DXGI_INFO_QUEUE_FILTER_DESC AllowList, DenyList; };

MIDL_INTERFACE("119e7452-de9e-40fe-8806-88f90c12b441") IDXGIDebug : IUnknown {
    virtual HRESULT ReportLiveObjects(GUID producer, DXGI_DEBUG_RLO_FLAGS flags) = 0;
};
MIDL_INTERFACE("c5a05f0c-16f2-4adf-9f4d-a8c4d58ac550") IDXGIDebug1 : IDXGIDebug {
    virtual void EnableLeakTrackingForThread() = 0;
    virtual void DisableLeakTrackingForThread() = 0;
};
MIDL_INTERFACE("d67441c7-672a-476f-9e82-cd55b44949ce") IDXGIInfoQueue : IUnknown {
    virtual HRESULT SetBreakOnSeverity(DXGI_DEBUG_ID producer, DXGI_INFO_QUEUE_MESSAGE_SEVERITY severity, BOOL breaks) = 0;
    virtual HRESULT AddStorageFilterEntries(DXGI_DEBUG_ID producer, DXGI_INFO_QUEUE_FILTER* filter) = 0;
    virtual HRESULT PushStorageFilter(DXGI_DEBUG_ID producer, DXGI_INFO_QUEUE_FILTER* filter) = 0;
    virtual void ClearStoredMessages(DXGI_DEBUG_ID producer) = 0;
    virtual UINT64 GetNumStoredMessages(DXGI_DEBUG_ID producer) = 0;
    virtual HRESULT GetMessage(DXGI_DEBUG_ID producer, UINT64 index, DXGI_INFO_QUEUE_MESSAGE* message, SIZE_T* size) = 0;
};

extern "C" HRESULT DXGIGetDebugInterface(REFIID id, void** object) noexcept;
