// Part of book.h: the stock scene. It records what `drawScene` records in TypeScript.
#pragma once

#include <d3dcompiler.h>

#include <cmath>
#include <iterator>
#include <stdexcept>
#include <string>
#include <vector>

namespace book {
namespace detail {

inline constexpr DXGI_FORMAT SCENE_FORMAT = DXGI_FORMAT_R8G8B8A8_UNORM;
inline constexpr float BACKGROUND[4] = {0.047f, 0.063f, 0.098f, 1};
inline constexpr float RING_COLOURS[][4] = {
    {1.0f, 0.86f, 0.5f, 1},   {0.86f, 0.88f, 0.48f, 1}, {0.5f, 0.86f, 0.58f, 1}, {0.26f, 0.78f, 0.72f, 1},
    {0.24f, 0.63f, 0.86f, 1}, {0.36f, 0.48f, 0.9f, 1},  {0.5f, 0.4f, 0.84f, 1},
};

// A sketch has few pillars, and makes up the time of the others.
inline constexpr size_t SKETCH_PILLARS = 7;
inline constexpr UINT SKETCH_INSTANCES = 1200;
inline constexpr double SKETCH_RECORDING_MS = 3.7;

struct Pillar {
    double x, z, distance;
    int ring;
};

// A hexagonal grid, ring by ring. A search draws nothing, so one pillar serves it.
inline std::vector<Pillar> layOutPillars()
{
    const double sixth = std::acos(0.5);
    const int wanted = ringsWanted();
    std::vector<Pillar> pillars = {{0, 0, 0, 0}};
    for (int ring = 1; ring < wanted && ring < static_cast<int>(std::size(RING_COLOURS)); ring++) {
        for (int index = 0; index < 6 * ring; index++) {
            const double corner = (index / ring) * sixth;
            const double along = corner + 2 * sixth;
            const double x = ring * std::cos(corner) + (index % ring) * std::cos(along);
            const double z = ring * std::sin(corner) + (index % ring) * std::sin(along);
            pillars.push_back({x, z, std::hypot(x, z), ring});
        }
    }
    return pillars;
}

inline ComPtr<ID3DBlob> compileSceneShader(const char* entry, const char* target)
{
    ComPtr<ID3DBlob> code, errors;
    const HRESULT result = D3DCompileFromFile(L"scene.hlsl", nullptr, nullptr, entry, target, 0, 0, &code, &errors);
    if (SUCCEEDED(result)) return code;
    if (!errors) throw std::runtime_error("drawScene needs scene.hlsl in the working folder.");
    throw std::runtime_error(std::string(static_cast<const char*>(errors->GetBufferPointer()), errors->GetBufferSize()));
}

struct Scene {
    const Size extent = pictureSize();
    const std::vector<Pillar> pillars = layOutPillars();
    ComPtr<ID3D12Resource> picture, depth;
    ComPtr<ID3D12DescriptorHeap> rtvHeap, dsvHeap;
    D3D12_CPU_DESCRIPTOR_HANDLE rtv = {}, dsv = {};
    ComPtr<ID3D12RootSignature> signature;
    ComPtr<ID3D12PipelineState> pipeline;

    explicit Scene(ID3D12Device* device)
    {
        D3D12_CLEAR_VALUE clear = {};
        clear.Format = SCENE_FORMAT;
        std::memcpy(clear.Color, BACKGROUND, sizeof BACKGROUND);
        picture = createTarget(device, clear, D3D12_RESOURCE_FLAG_ALLOW_RENDER_TARGET, D3D12_RESOURCE_STATE_RENDER_TARGET);
        picture->SetName(L"the scene's picture");
        clear.Format = DXGI_FORMAT_D32_FLOAT;
        clear.DepthStencil = {1, 0};
        depth = createTarget(device, clear, D3D12_RESOURCE_FLAG_ALLOW_DEPTH_STENCIL, D3D12_RESOURCE_STATE_DEPTH_WRITE);
        depth->SetName(L"the scene's depth buffer");

        rtv = createSlot(device, D3D12_DESCRIPTOR_HEAP_TYPE_RTV, rtvHeap);
        dsv = createSlot(device, D3D12_DESCRIPTOR_HEAP_TYPE_DSV, dsvHeap);
        device->CreateRenderTargetView(picture.Get(), nullptr, rtv);
        device->CreateDepthStencilView(depth.Get(), nullptr, dsv);
        createSignature(device);
        createPipeline(device);
    }

    ComPtr<ID3D12Resource> createTarget(ID3D12Device* device, const D3D12_CLEAR_VALUE& clear, D3D12_RESOURCE_FLAGS flags,
                                        D3D12_RESOURCE_STATES state) const
    {
        D3D12_HEAP_PROPERTIES heap = {};
        heap.Type = D3D12_HEAP_TYPE_DEFAULT;
        const D3D12_RESOURCE_DESC desc = {D3D12_RESOURCE_DIMENSION_TEXTURE2D, 0, extent.width, extent.height, 1, 1,
                                          clear.Format, {1, 0}, D3D12_TEXTURE_LAYOUT_UNKNOWN, flags};
        ComPtr<ID3D12Resource> target;
        ThrowIfFailed(device->CreateCommittedResource(&heap, D3D12_HEAP_FLAG_NONE, &desc, state, &clear, IID_PPV_ARGS(&target)));
        return target;
    }

    static D3D12_CPU_DESCRIPTOR_HANDLE createSlot(ID3D12Device* device, D3D12_DESCRIPTOR_HEAP_TYPE type,
                                                  ComPtr<ID3D12DescriptorHeap>& heap)
    {
        const D3D12_DESCRIPTOR_HEAP_DESC desc = {type, 1, D3D12_DESCRIPTOR_HEAP_FLAG_NONE, 0};
        ThrowIfFailed(device->CreateDescriptorHeap(&desc, IID_PPV_ARGS(&heap)));
        return heap->GetCPUDescriptorHandleForHeapStart();
    }

    void createSignature(ID3D12Device* device)
    {
        // Four DWORDs each, which leaves a spare one for a reader's edit of the shader.
        D3D12_ROOT_PARAMETER parameters[3] = {};
        for (UINT index = 0; index < 3; index++) {
            parameters[index].ParameterType = D3D12_ROOT_PARAMETER_TYPE_32BIT_CONSTANTS;
            parameters[index].Constants = {index, 0, 4};
        }
        const D3D12_ROOT_SIGNATURE_DESC desc = {3, parameters, 0, nullptr, D3D12_ROOT_SIGNATURE_FLAG_NONE};
        ComPtr<ID3DBlob> blob;
        ThrowIfFailed(D3D12SerializeRootSignature(&desc, D3D_ROOT_SIGNATURE_VERSION_1, &blob, nullptr));
        ThrowIfFailed(device->CreateRootSignature(0, blob->GetBufferPointer(), blob->GetBufferSize(), IID_PPV_ARGS(&signature)));
        signature->SetName(L"the scene's root signature");
    }

    void createPipeline(ID3D12Device* device)
    {
        const ComPtr<ID3DBlob> vertex = compileSceneShader("VSMain", "vs_5_1");
        const ComPtr<ID3DBlob> pixel = compileSceneShader("PSMain", "ps_5_1");
        D3D12_GRAPHICS_PIPELINE_STATE_DESC desc = {};
        desc.pRootSignature = signature.Get();
        desc.VS = {vertex->GetBufferPointer(), vertex->GetBufferSize()};
        desc.PS = {pixel->GetBufferPointer(), pixel->GetBufferSize()};
        desc.BlendState.RenderTarget[0].RenderTargetWriteMask = D3D12_COLOR_WRITE_ENABLE_ALL;
        desc.SampleMask = ~0u;
        desc.RasterizerState.FillMode = D3D12_FILL_MODE_SOLID;
        desc.RasterizerState.CullMode = D3D12_CULL_MODE_BACK;
        desc.RasterizerState.DepthClipEnable = TRUE;
        desc.DepthStencilState.DepthEnable = TRUE;
        desc.DepthStencilState.DepthWriteMask = D3D12_DEPTH_WRITE_MASK_ALL;
        desc.DepthStencilState.DepthFunc = D3D12_COMPARISON_FUNC_LESS;
        desc.PrimitiveTopologyType = D3D12_PRIMITIVE_TOPOLOGY_TYPE_TRIANGLE;
        desc.NumRenderTargets = 1;
        desc.RTVFormats[0] = SCENE_FORMAT;
        desc.DSVFormat = DXGI_FORMAT_D32_FLOAT;
        desc.SampleDesc.Count = 1;
        ThrowIfFailed(device->CreateGraphicsPipelineState(&desc, IID_PPV_ARGS(&pipeline)));
        pipeline->SetName(L"the scene's pipeline");
    }

    bool isSketch() const { return pillars.size() == SKETCH_PILLARS; }

    void bind(ID3D12GraphicsCommandList* list, UINT64 frame) const
    {
        const float width = static_cast<float>(extent.width), height = static_cast<float>(extent.height);
        const D3D12_VIEWPORT viewport = {0, 0, width, height, 0, 1};
        const D3D12_RECT scissor = {0, 0, static_cast<LONG>(extent.width), static_cast<LONG>(extent.height)};
        const float camera[4] = {static_cast<float>(frame * 0.0015), width / height, 0, 0};
        list->SetGraphicsRootSignature(signature.Get());
        list->SetPipelineState(pipeline.Get());
        list->RSSetViewports(1, &viewport);
        list->RSSetScissorRects(1, &scissor);
        list->OMSetRenderTargets(1, &rtv, FALSE, &dsv);
        list->IASetPrimitiveTopology(D3D_PRIMITIVE_TOPOLOGY_TRIANGLELIST);
        list->SetGraphicsRoot32BitConstants(0, 4, camera, 0);
    }

    void draw(ID3D12GraphicsCommandList* list, UINT64 frame, UINT part, UINT parts) const
    {
        // As in an engine that sorts and batches, the order and number of records change from frame to frame.
        // The depth test makes the picture the same in any order.
        const UINT64 batchSize = 2 + frame % 3;
        const UINT64 batches = (pillars.size() + batchSize - 1) / batchSize;
        const UINT64 stride = 3 + 2 * (frame % 13);
        // Every part draws a lone pillar, so that each has the accesses that it has in the whole scene.
        const UINT64 end = pillars.size() == 1 ? parts : batches;
        int ring = -1;
        for (UINT64 batch = part; batch < end; batch += parts) {
            const size_t first = static_cast<size_t>((batch * stride + frame * 11) % batches * batchSize);
            for (size_t index = first; index < first + batchSize && index < pillars.size(); index++) {
                const Pillar& pillar = pillars[index];
                if (pillar.ring != ring) list->SetGraphicsRoot32BitConstants(1, 4, RING_COLOURS[pillar.ring], 0);
                ring = pillar.ring;
                const double ripple = std::cos(pillar.distance * 0.95 - frame * 0.035);
                const double top = 2.15 - 0.16 * pillar.distance + 0.42 * ripple;
                const float place[4] = {static_cast<float>(pillar.x), static_cast<float>(pillar.z), static_cast<float>(top), 0};
                list->SetGraphicsRoot32BitConstants(2, 4, place, 0);
                list->DrawInstanced(54, isSketch() ? SKETCH_INSTANCES : 1, 0, 0);
            }
        }
    }
};

// Only `present` knows which queue to wait for, so only it ever releases the scene.
inline const Scene& sceneFor(ID3D12DeviceChild* user)
{
    static const Scene* scene = new Scene(deviceOf(user).Get());
    return *scene;
}

}

BOOK_FUNCTION void drawScene(ID3D12GraphicsCommandList* list, UINT64 frame, UINT part, UINT parts)
{
    if (!list || part >= parts) throw std::invalid_argument("drawScene needs a list, and a part that is less than parts.");
    const detail::Scene& scene = detail::sceneFor(list);
    // Animation and culling, which a real frame does before it records.
    work((3 + (scene.isSketch() ? detail::SKETCH_RECORDING_MS : 0)) / parts);
    scene.bind(list, frame);
    if (part == 0) {
        list->ClearRenderTargetView(scene.rtv, detail::BACKGROUND, 0, nullptr);
        list->ClearDepthStencilView(scene.dsv, D3D12_CLEAR_FLAG_DEPTH, 1, 0, 0, nullptr);
    }
    scene.draw(list, frame, part, parts);
}

}
