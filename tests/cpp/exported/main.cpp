// The stock scene, and over it a triangle that needs every part of an export: a compiled shader, a shader in a header,
// a copied data file, a macro, the helpers' headers and Visual C++'s dialect.
#include <book.h>
#include <d3dcompiler.h>
#include <DirectXMath.h>
#include <pix3.h>

#include <fstream>
#include <string_view>

#include "d3dx12.h"
#include "built/pixel.h"

using namespace book;
using namespace DirectX;

static_assert(std::string_view(GREETING) == "${HOME} #1 \\ $<0:>");

int WINAPI wWinMain(HINSTANCE, HINSTANCE, PWSTR, int)
{
    const auto DIRECT = D3D12_COMMAND_LIST_TYPE_DIRECT;
    const ComPtr<ID3D12Device> device = createDevice();
    ComPtr<ID3D12CommandQueue> queue;
    ComPtr<ID3D12CommandAllocator> allocator;
    ComPtr<ID3D12GraphicsCommandList> list;
    ComPtr<ID3D12Fence> fence;
    const D3D12_COMMAND_QUEUE_DESC queueDesc = {DIRECT};
    ThrowIfFailed(device->CreateCommandQueue(&queueDesc, IID_PPV_ARGS(&queue)));
    ThrowIfFailed(device->CreateCommandAllocator(DIRECT, IID_PPV_ARGS(&allocator)));
    ThrowIfFailed(device->CreateCommandList(0, DIRECT, allocator.Get(), nullptr, IID_PPV_ARGS(&list)));
    ThrowIfFailed(list->Close());
    ThrowIfFailed(device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&fence)));

    XMFLOAT2 corners[3] = {};
    std::ifstream file("corners.txt");
    for (XMFLOAT2& corner : corners) {
        file >> corner.x >> corner.y;
        XMStoreFloat2(&corner, XMVector2Transform(XMLoadFloat2(&corner), XMMatrixRotationZ(0.3f)));
    }
    const ComPtr<ID3D12Resource> vertices = uploadBuffer(device.Get(), corners, sizeof corners);
    const D3D12_VERTEX_BUFFER_VIEW view = {vertices->GetGPUVirtualAddress(), sizeof corners, sizeof corners[0]};

    ComPtr<ID3DBlob> layout, vertexShader;
    ComPtr<ID3D12RootSignature> signature;
    ThrowIfFailed(D3D12SerializeRootSignature(
        &CD3DX12_ROOT_SIGNATURE_DESC(0, nullptr, 0, nullptr, D3D12_ROOT_SIGNATURE_FLAG_ALLOW_INPUT_ASSEMBLER_INPUT_LAYOUT),
        D3D_ROOT_SIGNATURE_VERSION_1, &layout, nullptr));
    ThrowIfFailed(device->CreateRootSignature(0, layout->GetBufferPointer(), layout->GetBufferSize(), IID_PPV_ARGS(&signature)));
    ThrowIfFailed(D3DReadFileToBlob(L"vertex.cso", &vertexShader));

    const D3D12_INPUT_ELEMENT_DESC element = {"POSITION", 0, DXGI_FORMAT_R32G32_FLOAT};
    D3D12_GRAPHICS_PIPELINE_STATE_DESC desc = {};
    desc.pRootSignature = signature.Get();
    desc.VS = CD3DX12_SHADER_BYTECODE(vertexShader.Get());
    desc.PS = {pixelShader, sizeof pixelShader};
    desc.InputLayout = {&element, 1};
    desc.BlendState = CD3DX12_BLEND_DESC(D3D12_DEFAULT);
    desc.RasterizerState = CD3DX12_RASTERIZER_DESC(D3D12_DEFAULT);
    desc.SampleMask = ~0u;
    desc.PrimitiveTopologyType = D3D12_PRIMITIVE_TOPOLOGY_TYPE_TRIANGLE;
    desc.NumRenderTargets = 1;
    desc.RTVFormats[0] = DXGI_FORMAT_R8G8B8A8_UNORM;
    desc.DSVFormat = DXGI_FORMAT_D32_FLOAT;
    desc.SampleDesc.Count = 1;
    ComPtr<ID3D12PipelineState> pipeline;
    ThrowIfFailed(device->CreateGraphicsPipelineState(&desc, IID_PPV_ARGS(&pipeline)));

    for (UINT64 frame = 1; running(); frame++) {
        ThrowIfFailed(allocator->Reset());
        ThrowIfFailed(list->Reset(allocator.Get(), nullptr));
        drawScene(list.Get(), 100);
        PIXBeginEvent(list.Get(), 0, L"Triangle");
        list->SetGraphicsRootSignature(signature.Get());
        list->SetPipelineState(pipeline.Get());
        list->IASetVertexBuffers(0, 1, &view);
        list->DrawInstanced(3, 1, 0, 0);
        PIXEndEvent(list.Get());
        ThrowIfFailed(list->Close());
        ID3D12CommandList* lists[] = {list.Get()};
        queue->ExecuteCommandLists(1, lists);
        present(queue.Get());
        ThrowIfFailed(queue->Signal(fence.Get(), frame));
        ThrowIfFailed(fence->SetEventOnCompletion(frame, nullptr));
        // A desktop with no window manager has no button for this.
        if (std::ifstream("close")) PostMessageW(window(), WM_CLOSE, 0, 0);
    }
    return 0;
}
