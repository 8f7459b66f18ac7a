#include "../../common.h"

// #region pipeline
#include <d3dx12.h>
#include <d3dcompiler.h>
#include <DirectXMath.h>
#include <cstddef>
#include <cstring>
#include <iterator>

using namespace DirectX;

// The targets are made from these too.
constexpr DXGI_FORMAT ColourFormat = DXGI_FORMAT_R8G8B8A8_UNORM_SRGB;
constexpr DXGI_FORMAT DepthFormat = DXGI_FORMAT_D32_FLOAT;
constexpr DXGI_SAMPLE_DESC Samples = { 4, 0 };

struct Vertex { XMFLOAT3 position, normal; XMFLOAT2 uv; };

ComPtr<ID3DBlob> Compile(const char* entry, const char* target)
{
    ComPtr<ID3DBlob> code, error;
    const HRESULT result = D3DCompileFromFile(
        L"teapot.hlsl", nullptr, nullptr, entry, target, 0, 0, &code, &error);
    if (error) std::fputs(static_cast<char*>(error->GetBufferPointer()), stderr);
    ThrowIfFailed(result);
    return code;
}

// `signature` needs the flag ALLOW_INPUT_ASSEMBLER_INPUT_LAYOUT.
ComPtr<ID3D12PipelineState> CreateSolidPipeline(
    ID3D12Device* device, ID3D12RootSignature* signature)
{
    constexpr DXGI_FORMAT Float3 = DXGI_FORMAT_R32G32B32_FLOAT;
    const D3D12_INPUT_ELEMENT_DESC elements[] = {
        { "POSITION", 0, Float3, 0, offsetof(Vertex, position) },
        { "NORMAL", 0, Float3, 0, offsetof(Vertex, normal) },
        { "TEXCOORD", 0, DXGI_FORMAT_R32G32_FLOAT, 0, offsetof(Vertex, uv) },
    };
    const ComPtr<ID3DBlob> vertexShader = Compile("VSMain", "vs_5_1");
    const ComPtr<ID3DBlob> pixelShader = Compile("PSMain", "ps_5_1");

    D3D12_GRAPHICS_PIPELINE_STATE_DESC desc = {};
    desc.pRootSignature = signature;
    desc.VS = CD3DX12_SHADER_BYTECODE(vertexShader.Get());
    desc.PS = CD3DX12_SHADER_BYTECODE(pixelShader.Get());
    desc.InputLayout = { elements, static_cast<UINT>(std::size(elements)) };
    desc.PrimitiveTopologyType = D3D12_PRIMITIVE_TOPOLOGY_TYPE_TRIANGLE;
    desc.RasterizerState = CD3DX12_RASTERIZER_DESC(D3D12_DEFAULT);
    desc.DepthStencilState = CD3DX12_DEPTH_STENCIL_DESC(D3D12_DEFAULT);
    desc.BlendState = CD3DX12_BLEND_DESC(D3D12_DEFAULT);
    desc.NumRenderTargets = 1;
    desc.RTVFormats[0] = ColourFormat;
    desc.DSVFormat = DepthFormat;
    desc.SampleDesc = Samples;
    desc.SampleMask = 0xffffffff;

    ComPtr<ID3D12PipelineState> pipeline;
    ThrowIfFailed(
        device->CreateGraphicsPipelineState(&desc, IID_PPV_ARGS(&pipeline)));
    return pipeline;
}
// #endregion

// #region frame
struct Frame
{
    XMFLOAT4X4 viewProjection;
    XMFLOAT3 eye;
    float padding0;
    XMFLOAT3 lightColour;
    float padding1;
    XMFLOAT3 toLight;
    float ambient;
};
static_assert(offsetof(Frame, lightColour) == 80);
static_assert(offsetof(Frame, toLight) == 96);
static_assert(offsetof(Frame, ambient) == 108);

// `slice` is mapped upload memory that the GPU has finished with.
void WriteFrame(void* slice, Frame frame, const XMMATRIX& viewProjection)
{
    XMStoreFloat4x4(&frame.viewProjection, XMMatrixTranspose(viewProjection));
    std::memcpy(slice, &frame, sizeof frame);
}
// #endregion
