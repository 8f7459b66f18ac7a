// The part of DXGI that listings use. Each method sits on the interface that has it on Windows.
#pragma once
#include <windows.h>
#include <dxgicommon.h>
#include <dxgiformat.h>

#define DXGI_CREATE_FACTORY_DEBUG 0x1
#define DXGI_USAGE_RENDER_TARGET_OUTPUT 0x20UL
#define DXGI_MWA_NO_ALT_ENTER 0x2
#define DXGI_PRESENT_ALLOW_TEARING 0x200UL

typedef UINT DXGI_USAGE;
enum DXGI_SCALING { DXGI_SCALING_STRETCH, DXGI_SCALING_NONE, DXGI_SCALING_ASPECT_RATIO_STRETCH };
enum DXGI_SWAP_EFFECT { DXGI_SWAP_EFFECT_DISCARD, DXGI_SWAP_EFFECT_FLIP_SEQUENTIAL = 3, DXGI_SWAP_EFFECT_FLIP_DISCARD };
enum DXGI_ALPHA_MODE { DXGI_ALPHA_MODE_UNSPECIFIED, DXGI_ALPHA_MODE_IGNORE = 3 };
enum DXGI_SWAP_CHAIN_FLAG {
    DXGI_SWAP_CHAIN_FLAG_FRAME_LATENCY_WAITABLE_OBJECT = 64,
    DXGI_SWAP_CHAIN_FLAG_ALLOW_TEARING = 2048,
};
enum DXGI_GPU_PREFERENCE {
    DXGI_GPU_PREFERENCE_UNSPECIFIED,
    DXGI_GPU_PREFERENCE_MINIMUM_POWER,
    DXGI_GPU_PREFERENCE_HIGH_PERFORMANCE,
};

struct DXGI_SWAP_CHAIN_FULLSCREEN_DESC;
struct DXGI_SWAP_CHAIN_DESC1 {
    UINT Width;
    UINT Height;
    DXGI_FORMAT Format;
    BOOL Stereo;
    DXGI_SAMPLE_DESC SampleDesc;
    DXGI_USAGE BufferUsage;
    UINT BufferCount;
    DXGI_SCALING Scaling;
    DXGI_SWAP_EFFECT SwapEffect;
    DXGI_ALPHA_MODE AlphaMode;
    UINT Flags;
};

struct IDXGIOutput : IUnknown {};
struct IDXGIAdapter : IUnknown {};
struct IDXGIAdapter1 : IDXGIAdapter {};

struct IDXGISwapChain : IUnknown {
    HRESULT Present(UINT syncInterval, UINT flags);
    HRESULT GetBuffer(UINT buffer, REFIID, void**);
    HRESULT ResizeBuffers(UINT count, UINT width, UINT height, DXGI_FORMAT, UINT flags);
};
struct IDXGISwapChain1 : IDXGISwapChain {
    HRESULT GetDesc1(DXGI_SWAP_CHAIN_DESC1*);
};
struct IDXGISwapChain2 : IDXGISwapChain1 {
    HRESULT SetMaximumFrameLatency(UINT);
    HANDLE GetFrameLatencyWaitableObject();
};
struct IDXGISwapChain3 : IDXGISwapChain2 {
    UINT GetCurrentBackBufferIndex();
};
struct IDXGISwapChain4 : IDXGISwapChain3 {};

struct IDXGIFactory : IUnknown {
    HRESULT MakeWindowAssociation(HWND, UINT flags);
};
struct IDXGIFactory1 : IDXGIFactory {
    HRESULT EnumAdapters1(UINT adapter, IDXGIAdapter1**);
};
struct IDXGIFactory2 : IDXGIFactory1 {
    HRESULT CreateSwapChainForHwnd(IUnknown* queue, HWND, const DXGI_SWAP_CHAIN_DESC1*,
                                   const DXGI_SWAP_CHAIN_FULLSCREEN_DESC*, IDXGIOutput*, IDXGISwapChain1**);
};
struct IDXGIFactory4 : IDXGIFactory2 {
    HRESULT EnumWarpAdapter(REFIID, void**);
};
struct IDXGIFactory6 : IDXGIFactory4 {
    HRESULT EnumAdapterByGpuPreference(UINT adapter, DXGI_GPU_PREFERENCE, REFIID, void**);
};

HRESULT CreateDXGIFactory2(UINT flags, REFIID, void**);
