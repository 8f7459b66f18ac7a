#include "../../common.h"

#include <d3dx12.h>

#include <array>
#include <vector>

// #region material
ComPtr<ID3D12RootSignature> CreateMaterialSignature(ID3D12Device* device)
{
    const CD3DX12_DESCRIPTOR_RANGE1 maps(D3D12_DESCRIPTOR_RANGE_TYPE_SRV, 4, 0);
    CD3DX12_ROOT_PARAMETER1 parameters[2];
    parameters[0].InitAsConstantBufferView(0);
    parameters[1].InitAsDescriptorTable(1, &maps, D3D12_SHADER_VISIBILITY_PIXEL);
    const CD3DX12_STATIC_SAMPLER_DESC sampler(0, D3D12_FILTER_ANISOTROPIC);
    const CD3DX12_VERSIONED_ROOT_SIGNATURE_DESC desc(2, parameters, 1, &sampler,
        D3D12_ROOT_SIGNATURE_FLAG_ALLOW_INPUT_ASSEMBLER_INPUT_LAYOUT);

    ComPtr<ID3DBlob> blob;
    ThrowIfFailed(D3D12SerializeVersionedRootSignature(&desc, &blob, nullptr));
    ComPtr<ID3D12RootSignature> signature;
    ThrowIfFailed(device->CreateRootSignature(0, blob->GetBufferPointer(),
        blob->GetBufferSize(), IID_PPV_ARGS(&signature)));
    return signature;
}

struct Image { UINT side; std::vector<D3D12_SUBRESOURCE_DATA> mips; };

// Release `staging` once a fence shows that the list has run.
struct Map { ComPtr<ID3D12Resource> texture, staging; };

// `images` are the albedo, metalness, roughness and occlusion. `table` is the
// first of four free slots in a shader-visible heap.
std::array<Map, 4> UploadMaterial(ID3D12Device* device,
    ID3D12GraphicsCommandList* list, const std::array<Image, 4>& images,
    CD3DX12_CPU_DESCRIPTOR_HANDLE table)
{
    const CD3DX12_HEAP_PROPERTIES gpuOnly(D3D12_HEAP_TYPE_DEFAULT);
    const CD3DX12_HEAP_PROPERTIES upload(D3D12_HEAP_TYPE_UPLOAD);
    std::array<Map, 4> maps;
    for (size_t i = 0; i < maps.size(); i++)
    {
        auto& [texture, staging] = maps[i];
        const auto& [side, mips] = images[i];
        const auto count = static_cast<UINT16>(mips.size());
        const DXGI_FORMAT format = i == 0 ? DXGI_FORMAT_R8G8B8A8_UNORM_SRGB
                                          : DXGI_FORMAT_R8G8B8A8_UNORM;
        const auto desc =
            CD3DX12_RESOURCE_DESC::Tex2D(format, side, side, 1, count);
        ThrowIfFailed(device->CreateCommittedResource(&gpuOnly,
            D3D12_HEAP_FLAG_NONE, &desc, D3D12_RESOURCE_STATE_COPY_DEST, nullptr,
            IID_PPV_ARGS(&texture)));

        const auto buffer = CD3DX12_RESOURCE_DESC::Buffer(
            GetRequiredIntermediateSize(texture.Get(), 0, count));
        ThrowIfFailed(device->CreateCommittedResource(&upload, D3D12_HEAP_FLAG_NONE,
            &buffer, D3D12_RESOURCE_STATE_GENERIC_READ, nullptr,
            IID_PPV_ARGS(&staging)));
        const UINT64 written = UpdateSubresources(
            list, texture.Get(), staging.Get(), 0, 0, count, mips.data());
        if (written == 0) throw std::runtime_error("The upload was not recorded");

        const auto barrier = CD3DX12_RESOURCE_BARRIER::Transition(texture.Get(),
            D3D12_RESOURCE_STATE_COPY_DEST,
            D3D12_RESOURCE_STATE_PIXEL_SHADER_RESOURCE);
        list->ResourceBarrier(1, &barrier);
        device->CreateShaderResourceView(texture.Get(), nullptr, table);
        table.Offset(1, device->GetDescriptorHandleIncrementSize(
            D3D12_DESCRIPTOR_HEAP_TYPE_CBV_SRV_UAV));
    }
    return maps;
}
// #endregion
