// Descriptor handles, and descriptions of views.

#define FENCELINE_HANDLE(Helper, Plain) \
    struct Helper : Plain { \
        FENCELINE_EXTENDS(Helper, Plain) \
        Helper(CD3DX12_DEFAULT) noexcept : Plain{0} {} \
        Helper(const Plain& base, INT bytes) noexcept { InitOffsetted(base, bytes); } \
        Helper(const Plain& base, INT index, UINT increment) noexcept { InitOffsetted(base, index, increment); } \
        FENCELINE_FILLS(Plain, InitOffsetted, (const Plain& base, INT bytes), target.ptr = decltype(target.ptr)(INT64(base.ptr) + bytes)) \
        FENCELINE_FILLS(Plain, InitOffsetted, (const Plain& base, INT index, UINT increment), \
                        target.ptr = decltype(target.ptr)(INT64(base.ptr) + INT64(index) * increment)) \
        Helper& Offset(INT bytes) noexcept { return *this = Helper(*this, bytes); } \
        Helper& Offset(INT index, UINT increment) noexcept { return *this = Helper(*this, index, increment); } \
        Helper& operator=(const Plain& plain) noexcept { return *this = Helper(plain); } \
        bool operator==(const Plain& other) const noexcept { return ptr == other.ptr; } \
        bool operator!=(const Plain& other) const noexcept { return ptr != other.ptr; } \
    };
FENCELINE_HANDLE(CD3DX12_CPU_DESCRIPTOR_HANDLE, D3D12_CPU_DESCRIPTOR_HANDLE)
FENCELINE_HANDLE(CD3DX12_GPU_DESCRIPTOR_HANDLE, D3D12_GPU_DESCRIPTOR_HANDLE)
#undef FENCELINE_HANDLE

// The body of a function that returns a view, whose union's `member` has the given values.
#define FENCELINE_VIEW(start, member, ...) \
    noexcept { \
        auto view = start; \
        view.member = {__VA_ARGS__}; \
        return view; \
    }

struct CD3DX12_SHADER_RESOURCE_VIEW_DESC : D3D12_SHADER_RESOURCE_VIEW_DESC {
private:
    using View = CD3DX12_SHADER_RESOURCE_VIEW_DESC;
    static constexpr UINT all = ~0u, unswizzled = D3D12_DEFAULT_SHADER_4_COMPONENT_MAPPING;
    static View of(D3D12_SRV_DIMENSION dimension, DXGI_FORMAT format, UINT mapping = unswizzled) noexcept {
        return View(D3D12_SHADER_RESOURCE_VIEW_DESC{format, dimension, mapping, {}});
    }

public:
    FENCELINE_EXTENDS(CD3DX12_SHADER_RESOURCE_VIEW_DESC, D3D12_SHADER_RESOURCE_VIEW_DESC)
    static View StructuredBuffer(UINT count, UINT stride, UINT64 first = 0)
        FENCELINE_VIEW(of(D3D12_SRV_DIMENSION_BUFFER, DXGI_FORMAT_UNKNOWN), Buffer, first, count, stride, {})
    static View RawBuffer(UINT count, UINT64 first = 0)
        FENCELINE_VIEW(of(D3D12_SRV_DIMENSION_BUFFER, DXGI_FORMAT_R32_TYPELESS), Buffer, first, count, 0, D3D12_BUFFER_SRV_FLAG_RAW)
    static View TypedBuffer(DXGI_FORMAT format, UINT count, UINT64 first = 0, UINT mapping = unswizzled)
        FENCELINE_VIEW(of(D3D12_SRV_DIMENSION_BUFFER, format, mapping), Buffer, first, count, 0, {})
    static View Tex1D(DXGI_FORMAT format, UINT mips = all, UINT firstMip = 0, FLOAT minLod = 0, UINT mapping = unswizzled)
        FENCELINE_VIEW(of(D3D12_SRV_DIMENSION_TEXTURE1D, format, mapping), Texture1D, firstMip, mips, minLod)
    static View Tex1DArray(DXGI_FORMAT format, UINT slices = all, UINT mips = all, UINT firstSlice = 0, UINT firstMip = 0, FLOAT minLod = 0, UINT mapping = unswizzled)
        FENCELINE_VIEW(of(D3D12_SRV_DIMENSION_TEXTURE1DARRAY, format, mapping), Texture1DArray, firstMip, mips, firstSlice, slices, minLod)
    static View Tex2D(DXGI_FORMAT format, UINT mips = all, UINT firstMip = 0, UINT plane = 0, FLOAT minLod = 0, UINT mapping = unswizzled)
        FENCELINE_VIEW(of(D3D12_SRV_DIMENSION_TEXTURE2D, format, mapping), Texture2D, firstMip, mips, plane, minLod)
    static View Tex2DArray(DXGI_FORMAT format, UINT slices = all, UINT mips = all, UINT firstSlice = 0, UINT firstMip = 0, UINT plane = 0, FLOAT minLod = 0,
                           UINT mapping = unswizzled)
        FENCELINE_VIEW(of(D3D12_SRV_DIMENSION_TEXTURE2DARRAY, format, mapping), Texture2DArray, firstMip, mips, firstSlice, slices, plane, minLod)
    static View Tex2DMS(DXGI_FORMAT format, UINT mapping = unswizzled) noexcept { return of(D3D12_SRV_DIMENSION_TEXTURE2DMS, format, mapping); }
    static View Tex2DMSArray(DXGI_FORMAT format, UINT slices, UINT firstSlice = 0, UINT mapping = unswizzled)
        FENCELINE_VIEW(of(D3D12_SRV_DIMENSION_TEXTURE2DMSARRAY, format, mapping), Texture2DMSArray, firstSlice, slices)
    static View Tex3D(DXGI_FORMAT format, UINT mips = all, UINT firstMip = 0, FLOAT minLod = 0, UINT mapping = unswizzled)
        FENCELINE_VIEW(of(D3D12_SRV_DIMENSION_TEXTURE3D, format, mapping), Texture3D, firstMip, mips, minLod)
    static View TexCube(DXGI_FORMAT format, UINT mips = all, UINT firstMip = 0, FLOAT minLod = 0, UINT mapping = unswizzled)
        FENCELINE_VIEW(of(D3D12_SRV_DIMENSION_TEXTURECUBE, format, mapping), TextureCube, firstMip, mips, minLod)
    static View TexCubeArray(DXGI_FORMAT format, UINT cubes, UINT mips = all, UINT firstFace = 0, UINT firstMip = 0, FLOAT minLod = 0, UINT mapping = unswizzled)
        FENCELINE_VIEW(of(D3D12_SRV_DIMENSION_TEXTURECUBEARRAY, format, mapping), TextureCubeArray, firstMip, mips, firstFace, cubes, minLod)
};

struct CD3DX12_UNORDERED_ACCESS_VIEW_DESC : D3D12_UNORDERED_ACCESS_VIEW_DESC {
private:
    using View = CD3DX12_UNORDERED_ACCESS_VIEW_DESC;
    static constexpr UINT all = ~0u;
    static View of(D3D12_UAV_DIMENSION dimension, DXGI_FORMAT format) noexcept { return View(D3D12_UNORDERED_ACCESS_VIEW_DESC{format, dimension, {}}); }

public:
    FENCELINE_EXTENDS(CD3DX12_UNORDERED_ACCESS_VIEW_DESC, D3D12_UNORDERED_ACCESS_VIEW_DESC)
    static View StructuredBuffer(UINT count, UINT stride, UINT64 first = 0, UINT64 counterOffset = 0)
        FENCELINE_VIEW(of(D3D12_UAV_DIMENSION_BUFFER, DXGI_FORMAT_UNKNOWN), Buffer, first, count, stride, counterOffset, {})
    static View RawBuffer(UINT count, UINT64 first = 0, UINT64 counterOffset = 0)
        FENCELINE_VIEW(of(D3D12_UAV_DIMENSION_BUFFER, DXGI_FORMAT_R32_TYPELESS), Buffer, first, count, 0, counterOffset, D3D12_BUFFER_UAV_FLAG_RAW)
    static View TypedBuffer(DXGI_FORMAT format, UINT count, UINT64 first = 0, UINT64 counterOffset = 0)
        FENCELINE_VIEW(of(D3D12_UAV_DIMENSION_BUFFER, format), Buffer, first, count, 0, counterOffset, {})
    static View Tex1D(DXGI_FORMAT format, UINT mip = 0)
        FENCELINE_VIEW(of(D3D12_UAV_DIMENSION_TEXTURE1D, format), Texture1D, mip)
    static View Tex1DArray(DXGI_FORMAT format, UINT slices = all, UINT firstSlice = 0, UINT mip = 0)
        FENCELINE_VIEW(of(D3D12_UAV_DIMENSION_TEXTURE1DARRAY, format), Texture1DArray, mip, firstSlice, slices)
    static View Tex2D(DXGI_FORMAT format, UINT mip = 0, UINT plane = 0)
        FENCELINE_VIEW(of(D3D12_UAV_DIMENSION_TEXTURE2D, format), Texture2D, mip, plane)
    static View Tex2DArray(DXGI_FORMAT format, UINT slices = all, UINT firstSlice = 0, UINT mip = 0, UINT plane = 0)
        FENCELINE_VIEW(of(D3D12_UAV_DIMENSION_TEXTURE2DARRAY, format), Texture2DArray, mip, firstSlice, slices, plane)
    static View Tex3D(DXGI_FORMAT format, UINT slices = all, UINT firstSlice = 0, UINT mip = 0)
        FENCELINE_VIEW(of(D3D12_UAV_DIMENSION_TEXTURE3D, format), Texture3D, mip, firstSlice, slices)
};
#undef FENCELINE_VIEW
