// Equality of D3D12's plain structures.

#define FENCELINE_EQUAL_IF(Plain, ...) \
    inline bool operator==(const Plain& one, const Plain& other) noexcept { return __VA_ARGS__; } \
    inline bool operator!=(const Plain& one, const Plain& other) noexcept { return !(one == other); }
#define FENCELINE_SAME(field) (one.field == other.field)

namespace d3dx12_detail {

template <class Desc> bool sameResource(const Desc& one, const Desc& other) noexcept {
    return FENCELINE_SAME(Dimension) && FENCELINE_SAME(Alignment) && FENCELINE_SAME(Width) && FENCELINE_SAME(Height) && FENCELINE_SAME(DepthOrArraySize) &&
           FENCELINE_SAME(MipLevels) && FENCELINE_SAME(Format) && FENCELINE_SAME(SampleDesc.Count) && FENCELINE_SAME(SampleDesc.Quality) &&
           FENCELINE_SAME(Layout) && FENCELINE_SAME(Flags);
}

constexpr bool isDepthFormat(DXGI_FORMAT format) noexcept {
    return format == DXGI_FORMAT_D16_UNORM || format == DXGI_FORMAT_D24_UNORM_S8_UINT || format == DXGI_FORMAT_D32_FLOAT || format == DXGI_FORMAT_D32_FLOAT_S8X24_UINT;
}

}

FENCELINE_EQUAL_IF(D3D12_VIEWPORT, FENCELINE_SAME(TopLeftX) && FENCELINE_SAME(TopLeftY) && FENCELINE_SAME(Width) && FENCELINE_SAME(Height) &&
                                   FENCELINE_SAME(MinDepth) && FENCELINE_SAME(MaxDepth))
FENCELINE_EQUAL_IF(D3D12_BOX, !memcmp(&one, &other, sizeof one))
FENCELINE_EQUAL_IF(D3D12_HEAP_PROPERTIES, !memcmp(&one, &other, sizeof one))
FENCELINE_EQUAL_IF(D3D12_HEAP_DESC, FENCELINE_SAME(SizeInBytes) && FENCELINE_SAME(Properties) && FENCELINE_SAME(Alignment) && FENCELINE_SAME(Flags))
FENCELINE_EQUAL_IF(D3D12_CLEAR_VALUE, FENCELINE_SAME(Format) && (d3dx12_detail::isDepthFormat(one.Format)
    ? FENCELINE_SAME(DepthStencil.Depth) && FENCELINE_SAME(DepthStencil.Stencil)
    : FENCELINE_SAME(Color[0]) && FENCELINE_SAME(Color[1]) && FENCELINE_SAME(Color[2]) && FENCELINE_SAME(Color[3])))
FENCELINE_EQUAL_IF(D3D12_RESOURCE_DESC, d3dx12_detail::sameResource(one, other))
#ifdef __ID3D12Device8_INTERFACE_DEFINED__
FENCELINE_EQUAL_IF(D3D12_RESOURCE_DESC1, d3dx12_detail::sameResource(one, other) && !memcmp(&one.SamplerFeedbackMipRegion, &other.SamplerFeedbackMipRegion, sizeof(D3D12_MIP_REGION)))
#endif

#undef FENCELINE_EQUAL_IF
#undef FENCELINE_SAME
