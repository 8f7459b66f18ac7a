// The helpers of d3dx12.h that need a device.
#include "check.h"
#include <book.h>
#include <d3dx12.h>
#include <numeric>
using namespace book;

const auto device = createDevice();

ComPtr<ID3D12Resource> create(D3D12_HEAP_TYPE type, const D3D12_RESOURCE_DESC& desc) {
    const CD3DX12_HEAP_PROPERTIES heap(type);
    const auto state = type == D3D12_HEAP_TYPE_UPLOAD ? D3D12_RESOURCE_STATE_GENERIC_READ : D3D12_RESOURCE_STATE_COMMON;
    ComPtr<ID3D12Resource> resource;
    ThrowIfFailed(device->CreateCommittedResource(&heap, D3D12_HEAP_FLAG_NONE, &desc, state, nullptr, IID_PPV_ARGS(&resource)));
    return resource;
}

// Lookup from inside a namespace that has an operator of its own.
namespace game {
struct Thing {};
bool operator==(Thing, Thing) { return true; }
bool same(const D3D12_VIEWPORT& one, const D3D12_VIEWPORT& other) { return one == other; }
}

int main() {
    ComPtr<ID3D12CommandAllocator> allocator;
    ComPtr<ID3D12GraphicsCommandList> list;
    ThrowIfFailed(device->CreateCommandAllocator(D3D12_COMMAND_LIST_TYPE_DIRECT, IID_PPV_ARGS(&allocator)));
    ThrowIfFailed(device->CreateCommandList(0, D3D12_COMMAND_LIST_TYPE_DIRECT, allocator.Get(), nullptr, IID_PPV_ARGS(&list)));
    const auto texture = create(D3D12_HEAP_TYPE_DEFAULT, CD3DX12_RESOURCE_DESC::Tex2D(DXGI_FORMAT_R8_UNORM, 6, 4, 1, 2));
    const auto buffer = create(D3D12_HEAP_TYPE_DEFAULT, CD3DX12_RESOURCE_DESC::Buffer(16));
    const auto upload = create(D3D12_HEAP_TYPE_UPLOAD, CD3DX12_RESOURCE_DESC::Buffer(4096));
    BYTE texels[64];
    std::iota(texels, texels + 64, 1);

    // Rows are 256 bytes apart, and the second level starts at a multiple of 512.
    const UINT64 size = 4 * 256 + 256 + 3;
    const D3D12_SUBRESOURCE_DATA levels[] = {{texels, 8, 32}, {texels + 32, 3, 6}};
    const D3D12_SUBRESOURCE_INFO secondLevel = {50, 4, 8};
    CHECK(GetRequiredIntermediateSize(texture.Get(), 0, 2) == size);
    CHECK(UpdateSubresources(list.Get(), texture.Get(), upload.Get(), 512, 0, 2, levels) == size);
    CHECK(UpdateSubresources<1>(list.Get(), texture.Get(), upload.Get(), 2048, 1, 1, texels, &secondLevel) == 259);
    CHECK(UpdateSubresources<1>(list.Get(), buffer.Get(), upload.Get(), 0, 0, 1, levels) == 16);
    CHECK(UpdateSubresources(list.Get(), texture.Get(), upload.Get(), 3072, 0, 2, levels) == 0);

    BYTE* bytes;
    ThrowIfFailed(upload->Map(0, nullptr, reinterpret_cast<void**>(&bytes)));
    CHECK(bytes[15] == 16 && bytes[512] == 1 && bytes[512 + 3 * 256 + 5] == 30 && bytes[512 + 5 * 256 + 2] == 38 && bytes[2048 + 256] == 55);

    CHECK(game::same(CD3DX12_VIEWPORT(texture.Get(), 1), CD3DX12_VIEWPORT(0.0f, 0, 3, 2)));
    CHECK(CD3DX12_RESOURCE_DESC::Tex2D(DXGI_FORMAT_D24_UNORM_S8_UINT, 8, 8, 3, 2).Subresources(device.Get()) == 12);

    CD3DX12FeatureSupport support;
    CHECK(FAILED(support.GetStatus()) && SUCCEEDED(support.Init(device.Get())));
    CHECK(support.MaxSupportedFeatureLevel() >= D3D_FEATURE_LEVEL_11_0 && support.HighestShaderModel() >= D3D_SHADER_MODEL_6_0);
    CHECK(support.HighestRootSignatureVersion() == D3D_ROOT_SIGNATURE_VERSION_1_1 && support.ResourceBindingTier() >= D3D12_RESOURCE_BINDING_TIER_1);

    const auto view = CD3DX12_SHADER_RESOURCE_VIEW_DESC::Tex2DArray(DXGI_FORMAT_R8_UNORM, 5, 6, 7, 8).Texture2DArray;
    CHECK(view.ArraySize == 5 && view.MipLevels == 6 && view.FirstArraySlice == 7 && view.MostDetailedMip == 8);
    const auto elements = CD3DX12_UNORDERED_ACCESS_VIEW_DESC::StructuredBuffer(5, 6, 7, 8).Buffer;
    CHECK(elements.NumElements == 5 && elements.StructureByteStride == 6 && elements.FirstElement == 7 && elements.CounterOffsetInBytes == 8);
    puts("done");
}
