// Copying texels, and uploading subresources through a buffer.

struct CD3DX12_SUBRESOURCE_FOOTPRINT : D3D12_SUBRESOURCE_FOOTPRINT {
    FENCELINE_EXTENDS(CD3DX12_SUBRESOURCE_FOOTPRINT, D3D12_SUBRESOURCE_FOOTPRINT)
    CD3DX12_SUBRESOURCE_FOOTPRINT(DXGI_FORMAT format, UINT width, UINT height, UINT depth, UINT rowPitch) noexcept
        : D3D12_SUBRESOURCE_FOOTPRINT{format, width, height, depth, rowPitch} {}
    explicit CD3DX12_SUBRESOURCE_FOOTPRINT(const D3D12_RESOURCE_DESC& desc, UINT rowPitch) noexcept
        : D3D12_SUBRESOURCE_FOOTPRINT{desc.Format, UINT(desc.Width), desc.Height, CD3DX12_RESOURCE_DESC(desc).Depth(), rowPitch} {}
};

struct CD3DX12_TEXTURE_COPY_LOCATION : D3D12_TEXTURE_COPY_LOCATION {
    FENCELINE_EXTENDS(CD3DX12_TEXTURE_COPY_LOCATION, D3D12_TEXTURE_COPY_LOCATION)
    CD3DX12_TEXTURE_COPY_LOCATION(ID3D12Resource* buffer, const D3D12_PLACED_SUBRESOURCE_FOOTPRINT& footprint) noexcept
        : D3D12_TEXTURE_COPY_LOCATION{buffer, D3D12_TEXTURE_COPY_TYPE_PLACED_FOOTPRINT, {footprint}} {}
    CD3DX12_TEXTURE_COPY_LOCATION(ID3D12Resource* texture, UINT subresource = 0) noexcept
        : D3D12_TEXTURE_COPY_LOCATION{texture, D3D12_TEXTURE_COPY_TYPE_SUBRESOURCE_INDEX, {}} {
        SubresourceIndex = subresource;
    }
};

inline void MemcpySubresource(const D3D12_MEMCPY_DEST* to, const D3D12_SUBRESOURCE_DATA* from, SIZE_T rowBytes, UINT rows, UINT slices) noexcept {
    for (UINT slice = 0; slice < slices; ++slice)
        for (UINT row = 0; row < rows; ++row)
            memcpy(static_cast<BYTE*>(to->pData) + slice * to->SlicePitch + row * to->RowPitch,
                   static_cast<const BYTE*>(from->pData) + LONG_PTR(slice) * from->SlicePitch + LONG_PTR(row) * from->RowPitch, rowBytes);
}

namespace d3dx12_detail {

// Working memory. A std::vector would add noticeably to the compile of each file that uploads.
template <class Item> struct Scratch {
    Item* const items;
    explicit Scratch(UINT count) : items(new Item[count]) {}
    Scratch(const Scratch&) = delete;
    ~Scratch() { delete[] items; }
};

// Returns the size of them all.
inline UINT64 footprintsOf(ID3D12Resource* resource, UINT first, UINT count, UINT64 offset,
                           D3D12_PLACED_SUBRESOURCE_FOOTPRINT* layouts, UINT* rows, UINT64* rowBytes) noexcept {
    const D3D12_RESOURCE_DESC desc = descOf(resource);
    ID3D12Device* device = nullptr;
    UINT64 size = 0;
    if (FAILED(resource->GetDevice(IID_PPV_ARGS(&device)))) return 0;
    device->GetCopyableFootprints(&desc, first, count, offset, layouts, rows, rowBytes, &size);
    device->Release();
    return size;
}

}

inline UINT64 GetRequiredIntermediateSize(ID3D12Resource* destination, UINT first, UINT count) noexcept {
    return d3dx12_detail::footprintsOf(destination, first, count, 0, nullptr, nullptr, nullptr);
}

// Fills the upload buffer now, and records the copies out of it. Returns the bytes used, or 0 if nothing could be done.
inline UINT64 UpdateSubresources(ID3D12GraphicsCommandList* list, ID3D12Resource* destination, ID3D12Resource* upload, UINT first, UINT count, UINT64 size,
                                 const D3D12_PLACED_SUBRESOURCE_FOOTPRINT* layouts, const UINT* rows, const UINT64* rowBytes,
                                 const D3D12_SUBRESOURCE_DATA* data) noexcept {
    const D3D12_RESOURCE_DESC uploadDesc = d3dx12_detail::descOf(upload);
    const bool toBuffer = d3dx12_detail::descOf(destination).Dimension == D3D12_RESOURCE_DIMENSION_BUFFER;
    if (count == 0 || (toBuffer && (first != 0 || count != 1))) return 0;
    if (uploadDesc.Dimension != D3D12_RESOURCE_DIMENSION_BUFFER || size > uploadDesc.Width || layouts[0].Offset > uploadDesc.Width - size) return 0;

    void* mapped = nullptr;
    if (FAILED(upload->Map(0, nullptr, &mapped))) return 0;
    for (UINT i = 0; i < count; ++i) {
        const SIZE_T pitch = layouts[i].Footprint.RowPitch;
        const D3D12_MEMCPY_DEST to = {static_cast<BYTE*>(mapped) + layouts[i].Offset, pitch, pitch * rows[i]};
        MemcpySubresource(&to, &data[i], SIZE_T(rowBytes[i]), rows[i], layouts[i].Footprint.Depth);
    }
    upload->Unmap(0, nullptr);

    if (toBuffer) {
        list->CopyBufferRegion(destination, 0, upload, layouts[0].Offset, layouts[0].Footprint.Width);
        return size;
    }
    for (UINT i = 0; i < count; ++i) {
        const CD3DX12_TEXTURE_COPY_LOCATION to(destination, first + i), from(upload, layouts[i]);
        list->CopyTextureRegion(&to, 0, 0, 0, &from, nullptr);
    }
    return size;
}

// Microsoft's version keeps its working arrays on the stack when it is told `MostSubresources`.
template <UINT MostSubresources = 0>
UINT64 UpdateSubresources(ID3D12GraphicsCommandList* list, ID3D12Resource* destination, ID3D12Resource* upload, UINT64 offset, UINT first, UINT count,
                          const D3D12_SUBRESOURCE_DATA* data) noexcept {
    const d3dx12_detail::Scratch<D3D12_PLACED_SUBRESOURCE_FOOTPRINT> layouts(count);
    const d3dx12_detail::Scratch<UINT> rows(count);
    const d3dx12_detail::Scratch<UINT64> rowBytes(count);
    const UINT64 size = d3dx12_detail::footprintsOf(destination, first, count, offset, layouts.items, rows.items, rowBytes.items);
    return UpdateSubresources(list, destination, upload, first, count, size, layouts.items, rows.items, rowBytes.items, data);
}

// The same, for subresources given as offsets into one block of memory.
#ifdef __ID3D12Device2_INTERFACE_DEFINED__
namespace d3dx12_detail {

struct Located : Scratch<D3D12_SUBRESOURCE_DATA> {
    Located(const void* block, const D3D12_SUBRESOURCE_INFO* parts, UINT count) : Scratch(count) {
        for (UINT i = 0; i < count; ++i)
            items[i] = {static_cast<const BYTE*>(block) + parts[i].Offset, LONG_PTR(parts[i].RowPitch), LONG_PTR(parts[i].DepthPitch)};
    }
};

}

inline void MemcpySubresource(const D3D12_MEMCPY_DEST* to, const void* block, const D3D12_SUBRESOURCE_INFO* part, SIZE_T rowBytes, UINT rows, UINT slices) noexcept {
    MemcpySubresource(to, d3dx12_detail::Located(block, part, 1).items, rowBytes, rows, slices);
}

inline UINT64 UpdateSubresources(ID3D12GraphicsCommandList* list, ID3D12Resource* destination, ID3D12Resource* upload, UINT first, UINT count, UINT64 size,
                                 const D3D12_PLACED_SUBRESOURCE_FOOTPRINT* layouts, const UINT* rows, const UINT64* rowBytes,
                                 const void* block, const D3D12_SUBRESOURCE_INFO* parts) noexcept {
    return UpdateSubresources(list, destination, upload, first, count, size, layouts, rows, rowBytes, d3dx12_detail::Located(block, parts, count).items);
}

template <UINT MostSubresources = 0>
UINT64 UpdateSubresources(ID3D12GraphicsCommandList* list, ID3D12Resource* destination, ID3D12Resource* upload, UINT64 offset, UINT first, UINT count,
                          const void* block, const D3D12_SUBRESOURCE_INFO* parts) noexcept {
    return UpdateSubresources(list, destination, upload, offset, first, count, d3dx12_detail::Located(block, parts, count).items);
}
#endif
