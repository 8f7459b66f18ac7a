#include "../../common.h"

// #region upload
#include <d3dx12.h>

#include <cstring>
#include <vector>

// Records the upload of every mip of a 2D texture that is in COPY_DEST.
// `pixels` holds the mips one after another, with no padding.
// Keep the returned buffer until a fence shows that the list has run.
[[nodiscard]] ComPtr<ID3D12Resource> RecordUpload(ID3D12Device* device,
    ID3D12GraphicsCommandList* list, ID3D12Resource* texture, const BYTE* pixels)
{
    const D3D12_RESOURCE_DESC desc = texture->GetDesc();
    const UINT mips = desc.MipLevels;
    std::vector<D3D12_PLACED_SUBRESOURCE_FOOTPRINT> layouts(mips);
    std::vector<UINT> rows(mips);
    std::vector<UINT64> rowSizes(mips);
    UINT64 total = 0;
    device->GetCopyableFootprints(
        &desc, 0, mips, 0, layouts.data(), rows.data(), rowSizes.data(), &total);

    const CD3DX12_HEAP_PROPERTIES heap(D3D12_HEAP_TYPE_UPLOAD);
    const auto buffer = CD3DX12_RESOURCE_DESC::Buffer(total);
    ComPtr<ID3D12Resource> staging;
    ThrowIfFailed(device->CreateCommittedResource(&heap, D3D12_HEAP_FLAG_NONE,
        &buffer, D3D12_RESOURCE_STATE_GENERIC_READ, nullptr,
        IID_PPV_ARGS(&staging)));

    BYTE* mapped = nullptr;
    const D3D12_RANGE nothingRead = {};
    ThrowIfFailed(staging->Map(0, &nothingRead, reinterpret_cast<void**>(&mapped)));
    for (UINT mip = 0; mip < mips; mip++) {
        BYTE* to = mapped + layouts[mip].Offset;
        for (UINT row = 0; row < rows[mip]; row++) {
            std::memcpy(to, pixels, rowSizes[mip]);
            to += layouts[mip].Footprint.RowPitch;
            pixels += rowSizes[mip];
        }
        const CD3DX12_TEXTURE_COPY_LOCATION source(staging.Get(), layouts[mip]);
        const CD3DX12_TEXTURE_COPY_LOCATION destination(texture, mip);
        list->CopyTextureRegion(&destination, 0, 0, 0, &source, nullptr);
    }
    staging->Unmap(0, nullptr);

    const auto barrier = CD3DX12_RESOURCE_BARRIER::Transition(texture,
        D3D12_RESOURCE_STATE_COPY_DEST, D3D12_RESOURCE_STATE_PIXEL_SHADER_RESOURCE);
    list->ResourceBarrier(1, &barrier);
    return staging;
}
// #endregion
