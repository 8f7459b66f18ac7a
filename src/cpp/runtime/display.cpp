// The monitor, as DXGI shows it. src/sandbox/cpp/special-calls.ts hands it to a program.
#include "com-object.h"

#include <dxgi.h>
#include <fenceline/threads.h>
#include <fenceline/window.h>
#include <iterator>

using namespace fenceline;

namespace {
// From the smallest up, as DXGI lists them. The last is the desktop's.
constexpr SIZE MODES[] = {{640, 480}, {800, 600}, {1024, 768}, {1280, 720}, {1280, 1024}, {1600, 900}, {1920, 1080}};

UINT hertz() { return GetDeviceCaps(nullptr, VREFRESH); }

bool canShow(DXGI_FORMAT format) {
    switch (format) {
    case DXGI_FORMAT_R8G8B8A8_UNORM: case DXGI_FORMAT_R8G8B8A8_UNORM_SRGB: case DXGI_FORMAT_B8G8R8A8_UNORM:
    case DXGI_FORMAT_B8G8R8A8_UNORM_SRGB: case DXGI_FORMAT_R10G10B10A2_UNORM: case DXGI_FORMAT_R16G16B16A16_FLOAT: return true;
    default: return false;
    }
}

template <class Mode> Mode modeOf(SIZE size, DXGI_FORMAT format) {
    return {UINT(size.cx), UINT(size.cy), {hertz(), 1}, format, DXGI_MODE_SCANLINE_ORDER_PROGRESSIVE};
}

template <class Mode> HRESULT listModes(DXGI_FORMAT format, UINT* count, Mode* modes) {
    UINT all = canShow(format) ? std::size(MODES) : 0;
    if (count && modes && *count < all) return DXGI_ERROR_MORE_DATA;
    for (UINT index = 0; count && modes && index < all; index++) answer(modes + index, modeOf<Mode>(MODES[index], format));
    return answer(count, all);
}

template <class Mode> HRESULT findMode(const Mode* wanted, Mode* closest, IUnknown* device) {
    if (!wanted || !wanted->Width != !wanted->Height || (!wanted->Format && !device)) return DXGI_ERROR_INVALID_CALL;
    auto distance = [&](SIZE size) { return __builtin_llabs(size.cx - LONGLONG(wanted->Width)) + __builtin_llabs(size.cy - LONGLONG(wanted->Height)); };
    SIZE best = std::end(MODES)[-1];
    for (SIZE size : MODES)
        if (wanted->Width && distance(size) < distance(best)) best = size;
    return answer(closest, modeOf<Mode>(best, wanted->Format ? wanted->Format : DXGI_FORMAT_R8G8B8A8_UNORM));
}

template <class Description> Description described() {
    RECT area = {0, 0, GetSystemMetrics(SM_CXSCREEN), GetSystemMetrics(SM_CYSCREEN)};
    return {L"\\\\.\\DISPLAY1", area, TRUE, DXGI_MODE_ROTATION_IDENTITY, MonitorFromPoint({}, 0)};
}

struct Display : ComObject<IDXGIOutput6, IDXGIOutput5, IDXGIOutput4, IDXGIOutput3, IDXGIOutput2, IDXGIOutput1, IDXGIOutput, IDXGIObject> {
    HRESULT GetDesc(DXGI_OUTPUT_DESC* description) override { return answer(description, described<DXGI_OUTPUT_DESC>()); }
    HRESULT GetDesc1(DXGI_OUTPUT_DESC1* description) override {
        auto all = described<DXGI_OUTPUT_DESC1>();
        all.BitsPerColor = 8;
        all.ColorSpace = DXGI_COLOR_SPACE_RGB_FULL_G22_NONE_P709;
        // sRGB's primaries, white, and luminances in nits, which end the structure.
        constexpr FLOAT SRGB[] = {0.64f, 0.33f, 0.3f, 0.6f, 0.15f, 0.06f, 0.3127f, 0.329f, 0.2f, 80, 80};
        memcpy((char*)(&all + 1) - sizeof SRGB, SRGB, sizeof SRGB);
        return answer(description, all);
    }
    HRESULT GetDisplayModeList(DXGI_FORMAT format, UINT, UINT* count, DXGI_MODE_DESC* modes) override { return listModes(format, count, modes); }
    HRESULT GetDisplayModeList1(DXGI_FORMAT format, UINT, UINT* count, DXGI_MODE_DESC1* modes) override { return listModes(format, count, modes); }
    HRESULT FindClosestMatchingMode(const DXGI_MODE_DESC* wanted, DXGI_MODE_DESC* closest, IUnknown* device) override { return findMode(wanted, closest, device); }
    HRESULT FindClosestMatchingMode1(const DXGI_MODE_DESC1* wanted, DXGI_MODE_DESC1* closest, IUnknown* device) override { return findMode(wanted, closest, device); }
    HRESULT WaitForVBlank() override { return Sleep(1000 / hertz()), S_OK; }
    HRESULT GetParent(REFIID id, void** parent) override {
        IDXGIFactory* factory;
        IDXGIAdapter* adapter;
        CreateDXGIFactory1(IID_PPV_ARGS(&factory));
        factory->EnumAdapters(0, &adapter);
        factory->Release();
        return handOver(adapter, id, parent);
    }

    // It has no overlays.
    BOOL SupportsOverlays() override { return FALSE; }
    HRESULT CheckOverlaySupport(DXGI_FORMAT, IUnknown*, UINT* flags) override { return answer(flags, 0u); }
    HRESULT CheckOverlayColorSpaceSupport(DXGI_FORMAT, DXGI_COLOR_SPACE_TYPE, IUnknown*, UINT* flags) override { return answer(flags, 0u); }
    HRESULT CheckHardwareCompositionSupport(UINT* flags) override { return answer(flags, 0u); }

    // Nor can it be owned, adjusted, copied or labelled.
    HRESULT TakeOwnership(IUnknown*, BOOL) override { return DXGI_ERROR_UNSUPPORTED; }
    void ReleaseOwnership() override {}
    HRESULT GetGammaControlCapabilities(DXGI_GAMMA_CONTROL_CAPABILITIES*) override { return DXGI_ERROR_UNSUPPORTED; }
    HRESULT SetGammaControl(const DXGI_GAMMA_CONTROL*) override { return DXGI_ERROR_UNSUPPORTED; }
    HRESULT GetGammaControl(DXGI_GAMMA_CONTROL*) override { return DXGI_ERROR_UNSUPPORTED; }
    HRESULT SetDisplaySurface(IDXGISurface*) override { return DXGI_ERROR_UNSUPPORTED; }
    HRESULT GetDisplaySurfaceData(IDXGISurface*) override { return DXGI_ERROR_UNSUPPORTED; }
    HRESULT GetDisplaySurfaceData1(IDXGIResource*) override { return DXGI_ERROR_UNSUPPORTED; }
    HRESULT GetFrameStatistics(DXGI_FRAME_STATISTICS*) override { return DXGI_ERROR_UNSUPPORTED; }
    HRESULT DuplicateOutput(IUnknown*, IDXGIOutputDuplication**) override { return DXGI_ERROR_UNSUPPORTED; }
    HRESULT DuplicateOutput1(IUnknown*, UINT, UINT, const DXGI_FORMAT*, IDXGIOutputDuplication**) override { return DXGI_ERROR_UNSUPPORTED; }
    HRESULT SetPrivateData(REFGUID, UINT, const void*) override { return DXGI_ERROR_UNSUPPORTED; }
    HRESULT SetPrivateDataInterface(REFGUID, const IUnknown*) override { return DXGI_ERROR_UNSUPPORTED; }
    HRESULT GetPrivateData(REFGUID, UINT*, void*) override { return DXGI_ERROR_NOT_FOUND; }
};
}

FENCELINE_EXPORT(newDisplay) IDXGIOutput* fenceline_new_display() { return new Display; }
