// Both generations of DXC's API, PIX's events, DXGI's debug interface, and DirectX's libraries by name.
#include <assert.h>
#include <d3d12.h>
#include <dxcapi.h>
#include <dxgi1_4.h>
#include <dxgidebug.h>
#include <pix3.h>
#include <wrl.h>

using Microsoft::WRL::ComPtr;

ComPtr<IDxcBlob> compiledByArguments() {
    ComPtr<IDxcUtils> utilities;
    ComPtr<IDxcCompiler3> compiler;
    ComPtr<IDxcBlobEncoding> source;
    ComPtr<IDxcResult> result;
    ComPtr<IDxcBlobUtf8> errors;
    ComPtr<IDxcBlob> code;
    DxcCreateInstance(CLSID_DxcUtils, IID_PPV_ARGS(&utilities));
    DxcCreateInstance(CLSID_DxcCompiler, IID_PPV_ARGS(&compiler));
    assert(FAILED(utilities->LoadFile(L"absent.hlsl", nullptr, &source)) && !source);
    utilities->LoadFile(L"shaders/fill.hlsl", nullptr, &source);
    DxcBuffer text = {source->GetBufferPointer(), source->GetBufferSize(), DXC_CP_ACP};
    LPCWSTR arguments[] = {L"-Fo", L"out.bin", L"shaders/fill.hlsl", L"-E", L"fill", L"-Tcs_6_0", L"-D", L"WIDTH=8", L"/DONE", DXC_ARG_DEBUG};
    compiler->Compile(&text, arguments, _countof(arguments), nullptr, IID_PPV_ARGS(&result));
    result->GetOutput(DXC_OUT_ERRORS, IID_PPV_ARGS(&errors), nullptr);
    assert(errors->GetStringLength() == 0 && !result->HasOutput(DXC_OUT_PDB));
    result->GetOutput(DXC_OUT_OBJECT, IID_PPV_ARGS(&code), nullptr);
    return code;
}

ComPtr<IDxcBlob> compiledByLibrary() {
    ComPtr<IDxcLibrary> library;
    ComPtr<IDxcCompiler> compiler;
    ComPtr<IDxcBlobEncoding> source;
    ComPtr<IDxcOperationResult> result;
    ComPtr<IDxcBlob> code;
    DxcCreateInstance(CLSID_DxcLibrary, IID_PPV_ARGS(&library));
    DxcCreateInstance(CLSID_DxcCompiler, IID_PPV_ARGS(&compiler));
    library->CreateBlobFromFile(L"shaders/fill.hlsl", nullptr, &source);
    DxcDefine defines[] = {{L"WIDTH", L"4"}, {L"ONE", nullptr}};
    compiler->Compile(source.Get(), L"fill.hlsl", L"fill", L"cs_6_0", nullptr, 0, defines, 2, nullptr, &result);
    HRESULT status;
    assert(SUCCEEDED(result->GetStatus(&status)) && SUCCEEDED(status));
    result->GetResult(&code);
    return code;
}

int main() {
    ComPtr<IDXGIInfoQueue> messages;
    assert(SUCCEEDED(DXGIGetDebugInterface1(0, IID_PPV_ARGS(&messages))));
    ComPtr<ID3D12Device> device;
    assert(!GetProcAddress(LoadLibraryA("dxgi.dll"), "D3D12CreateDevice") && GetLastError() == ERROR_PROC_NOT_FOUND);
    auto createDevice = PFN_D3D12_CREATE_DEVICE(GetProcAddress(LoadLibraryW(L"D3D12.dll"), "D3D12CreateDevice"));
    createDevice(nullptr, D3D_FEATURE_LEVEL_11_0, IID_PPV_ARGS(&device));
    for (auto code : {compiledByArguments(), compiledByLibrary()}) {
        D3D12_COMPUTE_PIPELINE_STATE_DESC description = {nullptr, {code->GetBufferPointer(), code->GetBufferSize()}};
        ComPtr<ID3D12PipelineState> pipeline;
        assert(SUCCEEDED(device->CreateComputePipelineState(&description, IID_PPV_ARGS(&pipeline))));
    }

    D3D12_COMMAND_QUEUE_DESC direct = {};
    ComPtr<ID3D12CommandQueue> queue;
    ComPtr<ID3D12CommandAllocator> allocator;
    ComPtr<ID3D12GraphicsCommandList> list;
    ComPtr<ID3D12Fence> fence;
    device->CreateCommandQueue(&direct, IID_PPV_ARGS(&queue));
    device->CreateCommandAllocator(direct.Type, IID_PPV_ARGS(&allocator));
    device->CreateCommandList(0, direct.Type, allocator.Get(), nullptr, IID_PPV_ARGS(&list));
    device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&fence));
    {
        PIXScopedEvent(PIX_COLOR(1, 2, 3), "on the CPU");
        PIXScopedEvent(list.Get(), PIX_COLOR_DEFAULT, L"pass %d of %s", 2, L"\u00e9");
        D3D12_RESOURCE_BARRIER barrier = {D3D12_RESOURCE_BARRIER_TYPE_UAV};
        list->ResourceBarrier(1, &barrier);
    }
    list->Close();
    queue->ExecuteCommandLists(1, (ID3D12CommandList**)list.GetAddressOf());
    queue->Signal(fence.Get(), 1);
    fence->SetEventOnCompletion(1, nullptr);
}
