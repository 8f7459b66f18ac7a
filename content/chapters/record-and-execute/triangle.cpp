#include "../../common.h"

#include <d3dcompiler.h>
#include <d3dx12.h>
#include <dxgi1_6.h>

#include <climits>

// #region device
ComPtr<ID3D12Device4> CreateDevice()
{
#ifndef NDEBUG
    ComPtr<ID3D12Debug> debug;
    if (SUCCEEDED(D3D12GetDebugInterface(IID_PPV_ARGS(&debug))))
        debug->EnableDebugLayer();
#endif
    ComPtr<ID3D12Device4> device;
    ThrowIfFailed(
        D3D12CreateDevice(nullptr, D3D_FEATURE_LEVEL_11_0, IID_PPV_ARGS(&device)));

    ComPtr<ID3D12InfoQueue> messages; // There only if the debug layer is.
    if (SUCCEEDED(device.As(&messages))) {
        messages->SetBreakOnSeverity(D3D12_MESSAGE_SEVERITY_CORRUPTION, TRUE);
        messages->SetBreakOnSeverity(D3D12_MESSAGE_SEVERITY_ERROR, TRUE);
    }
    return device;
}
// #endregion

// #region setup
struct Triangle {
    static constexpr auto DIRECT = D3D12_COMMAND_LIST_TYPE_DIRECT;
    static constexpr auto FORMAT = DXGI_FORMAT_R8G8B8A8_UNORM;

    ComPtr<ID3D12Device4> device = CreateDevice();
    ComPtr<ID3D12CommandQueue> queue;
    ComPtr<ID3D12CommandAllocator> allocator;
    ComPtr<ID3D12GraphicsCommandList> list;
    ComPtr<ID3D12Fence> fence;
    ComPtr<IDXGISwapChain3> swapChain;
    ComPtr<ID3D12DescriptorHeap> heap;
    ComPtr<ID3D12Resource> buffers[2];
    CD3DX12_CPU_DESCRIPTOR_HANDLE views[2];
    ComPtr<ID3D12RootSignature> signature;
    ComPtr<ID3D12PipelineState> pipeline;
    UINT64 frame = 0;

    explicit Triangle(HWND window)
    {
        D3D12_COMMAND_QUEUE_DESC desc = {};
        desc.Type = DIRECT;
        ThrowIfFailed(device->CreateCommandQueue(&desc, IID_PPV_ARGS(&queue)));
        ThrowIfFailed(
            device->CreateCommandAllocator(DIRECT, IID_PPV_ARGS(&allocator)));
        ThrowIfFailed(device->CreateCommandList1(
            0, DIRECT, D3D12_COMMAND_LIST_FLAG_NONE, IID_PPV_ARGS(&list)));
        ThrowIfFailed(
            device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&fence)));
        CreateTargets(window);
        CreatePipeline();
    }

    void CreateTargets(HWND window)
    {
        ComPtr<IDXGIFactory4> factory;
        ThrowIfFailed(CreateDXGIFactory2(0, IID_PPV_ARGS(&factory)));
        DXGI_SWAP_CHAIN_DESC1 desc = {}; // A size of 0 means the window's.
        desc.Format = FORMAT;
        desc.SampleDesc.Count = 1;
        desc.BufferUsage = DXGI_USAGE_RENDER_TARGET_OUTPUT;
        desc.BufferCount = 2;
        desc.SwapEffect = DXGI_SWAP_EFFECT_FLIP_DISCARD;
        ComPtr<IDXGISwapChain1> created;
        ThrowIfFailed(factory->CreateSwapChainForHwnd(
            queue.Get(), window, &desc, nullptr, nullptr, &created));
        ThrowIfFailed(created.As(&swapChain));

        D3D12_DESCRIPTOR_HEAP_DESC slots = {};
        slots.Type = D3D12_DESCRIPTOR_HEAP_TYPE_RTV;
        slots.NumDescriptors = 2;
        ThrowIfFailed(device->CreateDescriptorHeap(&slots, IID_PPV_ARGS(&heap)));
        const auto start = heap->GetCPUDescriptorHandleForHeapStart();
        const UINT stride = device->GetDescriptorHandleIncrementSize(slots.Type);
        for (int i = 0; i < 2; i++) {
            ThrowIfFailed(swapChain->GetBuffer(i, IID_PPV_ARGS(&buffers[i])));
            views[i].InitOffsetted(start, i, stride);
            device->CreateRenderTargetView(buffers[i].Get(), nullptr, views[i]);
        }
    }

    void CreatePipeline()
    {
        CD3DX12_ROOT_PARAMETER constants;
        constants.InitAsConstants(4, 0);
        const CD3DX12_ROOT_SIGNATURE_DESC layout(1, &constants);
        ComPtr<ID3DBlob> blob, vs, ps;
        ThrowIfFailed(D3D12SerializeRootSignature(
            &layout, D3D_ROOT_SIGNATURE_VERSION_1, &blob, nullptr));
        ThrowIfFailed(device->CreateRootSignature(0, blob->GetBufferPointer(),
            blob->GetBufferSize(), IID_PPV_ARGS(&signature)));
        ThrowIfFailed(D3DCompileFromFile(L"triangle.hlsl", nullptr, nullptr,
            "VSMain", "vs_5_1", 0, 0, &vs, nullptr));
        ThrowIfFailed(D3DCompileFromFile(L"triangle.hlsl", nullptr, nullptr,
            "PSMain", "ps_5_1", 0, 0, &ps, nullptr));

        D3D12_GRAPHICS_PIPELINE_STATE_DESC desc = {};
        desc.pRootSignature = signature.Get();
        desc.VS = CD3DX12_SHADER_BYTECODE(vs.Get());
        desc.PS = CD3DX12_SHADER_BYTECODE(ps.Get());
        desc.RasterizerState = CD3DX12_RASTERIZER_DESC(D3D12_DEFAULT);
        desc.BlendState = CD3DX12_BLEND_DESC(D3D12_DEFAULT);
        desc.SampleMask = UINT_MAX;
        desc.PrimitiveTopologyType = D3D12_PRIMITIVE_TOPOLOGY_TYPE_TRIANGLE;
        desc.NumRenderTargets = 1;
        desc.RTVFormats[0] = FORMAT;
        desc.SampleDesc.Count = 1;
        ThrowIfFailed(
            device->CreateGraphicsPipelineState(&desc, IID_PPV_ARGS(&pipeline)));
    }

    void DrawFrame();
};
// #endregion

// #region frame
void Triangle::DrawFrame()
{
    frame++;
    const UINT index = swapChain->GetCurrentBackBufferIndex();
    ID3D12Resource* buffer = buffers[index].Get();
    ThrowIfFailed(allocator->Reset());
    ThrowIfFailed(list->Reset(allocator.Get(), pipeline.Get()));

    const CD3DX12_VIEWPORT viewport(buffer);
    const CD3DX12_RECT scissor(0, 0, LONG(viewport.Width), LONG(viewport.Height));
    list->SetGraphicsRootSignature(signature.Get());
    list->RSSetViewports(1, &viewport);
    list->RSSetScissorRects(1, &scissor);
    list->IASetPrimitiveTopology(D3D_PRIMITIVE_TOPOLOGY_TRIANGLELIST);

    const auto toTarget = CD3DX12_RESOURCE_BARRIER::Transition(
        buffer, D3D12_RESOURCE_STATE_PRESENT, D3D12_RESOURCE_STATE_RENDER_TARGET);
    const auto toPresent = CD3DX12_RESOURCE_BARRIER::Transition(
        buffer, D3D12_RESOURCE_STATE_RENDER_TARGET, D3D12_RESOURCE_STATE_PRESENT);
    const float background[] = {0.047f, 0.063f, 0.098f, 1};
    const float aspect = viewport.Width / viewport.Height;
    const float placement[] = {float(frame) / 90, aspect, 0, 0.85f};
    list->ResourceBarrier(1, &toTarget);
    list->OMSetRenderTargets(1, &views[index], FALSE, nullptr);
    list->ClearRenderTargetView(views[index], background, 0, nullptr);
    list->SetGraphicsRoot32BitConstants(0, 4, placement, 0);
    list->DrawInstanced(3, 1, 0, 0);
    list->ResourceBarrier(1, &toPresent);

    ThrowIfFailed(list->Close());
    ID3D12CommandList* lists[] = {list.Get()};
    queue->ExecuteCommandLists(1, lists);
    ThrowIfFailed(swapChain->Present(1, 0));
    ThrowIfFailed(queue->Signal(fence.Get(), frame));
    ThrowIfFailed(fence->SetEventOnCompletion(frame, nullptr));
}
// #endregion
