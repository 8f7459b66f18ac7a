// Descriptions of heaps and resources, and the numbering of subresources.

struct CD3DX12_RESOURCE_ALLOCATION_INFO : D3D12_RESOURCE_ALLOCATION_INFO {
    FENCELINE_EXTENDS(CD3DX12_RESOURCE_ALLOCATION_INFO, D3D12_RESOURCE_ALLOCATION_INFO)
    CD3DX12_RESOURCE_ALLOCATION_INFO(UINT64 size, UINT64 alignment) noexcept : D3D12_RESOURCE_ALLOCATION_INFO{size, alignment} {}
};

struct CD3DX12_HEAP_PROPERTIES : D3D12_HEAP_PROPERTIES {
    FENCELINE_EXTENDS(CD3DX12_HEAP_PROPERTIES, D3D12_HEAP_PROPERTIES)
    CD3DX12_HEAP_PROPERTIES(D3D12_CPU_PAGE_PROPERTY pages, D3D12_MEMORY_POOL pool, UINT creationNodes = 1, UINT visibleNodes = 1) noexcept
        : D3D12_HEAP_PROPERTIES{D3D12_HEAP_TYPE_CUSTOM, pages, pool, creationNodes, visibleNodes} {}
    explicit CD3DX12_HEAP_PROPERTIES(D3D12_HEAP_TYPE type, UINT creationNodes = 1, UINT visibleNodes = 1) noexcept
        : D3D12_HEAP_PROPERTIES{type, D3D12_CPU_PAGE_PROPERTY_UNKNOWN, D3D12_MEMORY_POOL_UNKNOWN, creationNodes, visibleNodes} {}

    bool IsCPUAccessible() const noexcept {
        if (Type != D3D12_HEAP_TYPE_CUSTOM) return Type > D3D12_HEAP_TYPE_DEFAULT;
        return CPUPageProperty > D3D12_CPU_PAGE_PROPERTY_NOT_AVAILABLE;
    }
};

struct CD3DX12_HEAP_DESC : D3D12_HEAP_DESC {
    FENCELINE_EXTENDS(CD3DX12_HEAP_DESC, D3D12_HEAP_DESC)
    CD3DX12_HEAP_DESC(UINT64 size, D3D12_HEAP_PROPERTIES properties, UINT64 alignment = 0, D3D12_HEAP_FLAGS flags = {}) noexcept
        : D3D12_HEAP_DESC{size, properties, alignment, flags} {}
    CD3DX12_HEAP_DESC(UINT64 size, D3D12_HEAP_TYPE type, UINT64 alignment = 0, D3D12_HEAP_FLAGS flags = {}) noexcept
        : CD3DX12_HEAP_DESC(size, CD3DX12_HEAP_PROPERTIES(type), alignment, flags) {}
    CD3DX12_HEAP_DESC(UINT64 size, D3D12_CPU_PAGE_PROPERTY pages, D3D12_MEMORY_POOL pool, UINT64 alignment = 0, D3D12_HEAP_FLAGS flags = {}) noexcept
        : CD3DX12_HEAP_DESC(size, CD3DX12_HEAP_PROPERTIES(pages, pool), alignment, flags) {}
    CD3DX12_HEAP_DESC(const D3D12_RESOURCE_ALLOCATION_INFO& info, D3D12_HEAP_PROPERTIES properties, D3D12_HEAP_FLAGS flags = {}) noexcept
        : CD3DX12_HEAP_DESC(info.SizeInBytes, properties, info.Alignment, flags) {}
    CD3DX12_HEAP_DESC(const D3D12_RESOURCE_ALLOCATION_INFO& info, D3D12_HEAP_TYPE type, D3D12_HEAP_FLAGS flags = {}) noexcept
        : CD3DX12_HEAP_DESC(info.SizeInBytes, type, info.Alignment, flags) {}
    CD3DX12_HEAP_DESC(const D3D12_RESOURCE_ALLOCATION_INFO& info, D3D12_CPU_PAGE_PROPERTY pages, D3D12_MEMORY_POOL pool, D3D12_HEAP_FLAGS flags = {}) noexcept
        : CD3DX12_HEAP_DESC(info.SizeInBytes, pages, pool, info.Alignment, flags) {}

    bool IsCPUAccessible() const noexcept { return CD3DX12_HEAP_PROPERTIES(Properties).IsCPUAccessible(); }
};

struct CD3DX12_CLEAR_VALUE : D3D12_CLEAR_VALUE {
    FENCELINE_EXTENDS(CD3DX12_CLEAR_VALUE, D3D12_CLEAR_VALUE)
    CD3DX12_CLEAR_VALUE(DXGI_FORMAT format, const FLOAT color[4]) noexcept
        : D3D12_CLEAR_VALUE{format, {{color[0], color[1], color[2], color[3]}}} {}
    CD3DX12_CLEAR_VALUE(DXGI_FORMAT format, FLOAT depth, UINT8 stencil) noexcept : D3D12_CLEAR_VALUE{format, {}} {
        DepthStencil.Depth = depth;
        DepthStencil.Stencil = stencil;
    }
};

constexpr UINT D3D12CalcSubresource(UINT mip, UINT slice, UINT plane, UINT mipLevels, UINT arraySize) noexcept {
    return (plane * arraySize + slice) * mipLevels + mip;
}

template <class Mip, class Slice, class Plane>
void D3D12DecomposeSubresource(UINT subresource, UINT mipLevels, UINT arraySize, Mip& mip, Slice& slice, Plane& plane) noexcept {
    mip = Mip(subresource % mipLevels);
    slice = Slice(subresource / mipLevels % arraySize);
    plane = Plane(subresource / mipLevels / arraySize);
}

inline UINT8 D3D12GetFormatPlaneCount(ID3D12Device* device, DXGI_FORMAT format) noexcept {
    D3D12_FEATURE_DATA_FORMAT_INFO info = {format, 0};
    return SUCCEEDED(device->CheckFeatureSupport(D3D12_FEATURE_FORMAT_INFO, &info, sizeof info)) ? info.PlaneCount : UINT8(0);
}

constexpr bool D3D12IsLayoutOpaque(D3D12_TEXTURE_LAYOUT layout) noexcept {
    return layout == D3D12_TEXTURE_LAYOUT_UNKNOWN || layout == D3D12_TEXTURE_LAYOUT_64KB_UNDEFINED_SWIZZLE;
}

template <class Number> constexpr Number D3DX12Align(Number value, Number alignment) noexcept {
    return (value + alignment - 1) / alignment * alignment;
}

namespace d3dx12_detail {

// With MinGW, some versions of d3d12.h return a structure only through a pointer.
template <class Resource> auto descOf(Resource* resource, int) -> decltype(resource->GetDesc()) { return resource->GetDesc(); }
template <class Resource> D3D12_RESOURCE_DESC descOf(Resource* resource, ...) {
    D3D12_RESOURCE_DESC desc;
    return *resource->GetDesc(&desc);
}
inline D3D12_RESOURCE_DESC descOf(ID3D12Resource* resource) { return descOf(resource, 0); }

// What both versions of a resource's description share.
template <class Helper, class Plain> struct ResourceDesc : Plain {
    static Helper Buffer(UINT64 width, D3D12_RESOURCE_FLAGS flags = {}, UINT64 alignment = 0) noexcept {
        return {D3D12_RESOURCE_DIMENSION_BUFFER, alignment, width, 1, 1, 1, DXGI_FORMAT_UNKNOWN, 1, 0, D3D12_TEXTURE_LAYOUT_ROW_MAJOR, flags};
    }
    static Helper Buffer(const D3D12_RESOURCE_ALLOCATION_INFO& info, D3D12_RESOURCE_FLAGS flags = {}) noexcept {
        return Buffer(info.SizeInBytes, flags, info.Alignment);
    }
    static Helper Tex1D(DXGI_FORMAT format, UINT64 width, UINT16 arraySize = 1, UINT16 mipLevels = 0,
                        D3D12_RESOURCE_FLAGS flags = {}, D3D12_TEXTURE_LAYOUT layout = {}, UINT64 alignment = 0) noexcept {
        return {D3D12_RESOURCE_DIMENSION_TEXTURE1D, alignment, width, 1, arraySize, mipLevels, format, 1, 0, layout, flags};
    }
    static Helper Tex3D(DXGI_FORMAT format, UINT64 width, UINT height, UINT16 depth, UINT16 mipLevels = 0,
                        D3D12_RESOURCE_FLAGS flags = {}, D3D12_TEXTURE_LAYOUT layout = {}, UINT64 alignment = 0) noexcept {
        return {D3D12_RESOURCE_DIMENSION_TEXTURE3D, alignment, width, height, depth, mipLevels, format, 1, 0, layout, flags};
    }

    UINT16 Depth() const noexcept { return isVolume() ? this->DepthOrArraySize : UINT16(1); }
    UINT16 ArraySize() const noexcept { return isVolume() ? UINT16(1) : this->DepthOrArraySize; }
    UINT8 PlaneCount(ID3D12Device* device) const noexcept { return D3D12GetFormatPlaneCount(device, this->Format); }
    UINT Subresources(ID3D12Device* device) const noexcept { return UINT(this->MipLevels) * ArraySize() * PlaneCount(device); }
    UINT CalcSubresource(UINT mip, UINT slice, UINT plane) const noexcept {
        return D3D12CalcSubresource(mip, slice, plane, this->MipLevels, ArraySize());
    }

private:
    bool isVolume() const noexcept { return this->Dimension == D3D12_RESOURCE_DIMENSION_TEXTURE3D; }
};

}

struct CD3DX12_RESOURCE_DESC : d3dx12_detail::ResourceDesc<CD3DX12_RESOURCE_DESC, D3D12_RESOURCE_DESC> {
    CD3DX12_RESOURCE_DESC() = default;
    explicit CD3DX12_RESOURCE_DESC(const D3D12_RESOURCE_DESC& plain) noexcept : ResourceDesc{plain} {}
    CD3DX12_RESOURCE_DESC(D3D12_RESOURCE_DIMENSION dimension, UINT64 alignment, UINT64 width, UINT height, UINT16 depthOrArraySize, UINT16 mipLevels,
                          DXGI_FORMAT format, UINT samples, UINT quality, D3D12_TEXTURE_LAYOUT layout, D3D12_RESOURCE_FLAGS flags) noexcept
        : ResourceDesc{{dimension, alignment, width, height, depthOrArraySize, mipLevels, format, {samples, quality}, layout, flags}} {}

    static CD3DX12_RESOURCE_DESC Tex2D(DXGI_FORMAT format, UINT64 width, UINT height, UINT16 arraySize = 1, UINT16 mipLevels = 0, UINT samples = 1,
                                       UINT quality = 0, D3D12_RESOURCE_FLAGS flags = {}, D3D12_TEXTURE_LAYOUT layout = {}, UINT64 alignment = 0) noexcept {
        return {D3D12_RESOURCE_DIMENSION_TEXTURE2D, alignment, width, height, arraySize, mipLevels, format, samples, quality, layout, flags};
    }
};

#ifdef __ID3D12Device8_INTERFACE_DEFINED__
struct CD3DX12_RESOURCE_DESC1 : d3dx12_detail::ResourceDesc<CD3DX12_RESOURCE_DESC1, D3D12_RESOURCE_DESC1> {
    CD3DX12_RESOURCE_DESC1() = default;
    explicit CD3DX12_RESOURCE_DESC1(const D3D12_RESOURCE_DESC1& plain) noexcept : ResourceDesc{plain} {}
    explicit CD3DX12_RESOURCE_DESC1(const D3D12_RESOURCE_DESC& old) noexcept
        : CD3DX12_RESOURCE_DESC1(old.Dimension, old.Alignment, old.Width, old.Height, old.DepthOrArraySize, old.MipLevels, old.Format,
                                 old.SampleDesc.Count, old.SampleDesc.Quality, old.Layout, old.Flags) {}
    CD3DX12_RESOURCE_DESC1(D3D12_RESOURCE_DIMENSION dimension, UINT64 alignment, UINT64 width, UINT height, UINT16 depthOrArraySize, UINT16 mipLevels,
                           DXGI_FORMAT format, UINT samples, UINT quality, D3D12_TEXTURE_LAYOUT layout, D3D12_RESOURCE_FLAGS flags,
                           UINT feedbackWidth = 0, UINT feedbackHeight = 0, UINT feedbackDepth = 0) noexcept
        : ResourceDesc{{dimension, alignment, width, height, depthOrArraySize, mipLevels, format, {samples, quality}, layout, flags,
                        {feedbackWidth, feedbackHeight, feedbackDepth}}} {}

    static CD3DX12_RESOURCE_DESC1 Tex2D(DXGI_FORMAT format, UINT64 width, UINT height, UINT16 arraySize = 1, UINT16 mipLevels = 0, UINT samples = 1,
                                        UINT quality = 0, D3D12_RESOURCE_FLAGS flags = {}, D3D12_TEXTURE_LAYOUT layout = {}, UINT64 alignment = 0,
                                        UINT feedbackWidth = 0, UINT feedbackHeight = 0, UINT feedbackDepth = 0) noexcept {
        return {D3D12_RESOURCE_DIMENSION_TEXTURE2D, alignment, width, height, arraySize, mipLevels, format, samples, quality, layout, flags,
                feedbackWidth, feedbackHeight, feedbackDepth};
    }
};
#endif
