// Parts of a resource: rectangles, viewports, boxes, ranges of bytes and tiles.

struct CD3DX12_RECT : D3D12_RECT {
    FENCELINE_EXTENDS(CD3DX12_RECT, D3D12_RECT)
    explicit CD3DX12_RECT(LONG x0, LONG y0, LONG x1, LONG y1) noexcept : D3D12_RECT{x0, y0, x1, y1} {}
};

struct CD3DX12_VIEWPORT : D3D12_VIEWPORT {
    FENCELINE_EXTENDS(CD3DX12_VIEWPORT, D3D12_VIEWPORT)
    explicit CD3DX12_VIEWPORT(FLOAT x, FLOAT y, FLOAT width, FLOAT height, FLOAT minDepth = 0, FLOAT maxDepth = 1) noexcept
        : D3D12_VIEWPORT{x, y, width, height, minDepth, maxDepth} {}

    // From (x, y) to the far corner of a mip level.
    explicit CD3DX12_VIEWPORT(ID3D12Resource* resource, UINT mip = 0, FLOAT x = 0, FLOAT y = 0, FLOAT minDepth = 0, FLOAT maxDepth = 1) noexcept
        : D3D12_VIEWPORT{x, y, 0, 0, minDepth, maxDepth} {
        const D3D12_RESOURCE_DESC desc = d3dx12_detail::descOf(resource);
        const auto atMip = [mip](UINT64 size) { return FLOAT(size >> mip ? size >> mip : 1); };
        Width = (desc.Dimension == D3D12_RESOURCE_DIMENSION_BUFFER ? FLOAT(desc.Width) : atMip(desc.Width)) - x;
        if (desc.Dimension < D3D12_RESOURCE_DIMENSION_TEXTURE2D) TopLeftY = 0;
        Height = atMip(desc.Height) - TopLeftY;
    }
};

struct CD3DX12_BOX : D3D12_BOX {
    FENCELINE_EXTENDS(CD3DX12_BOX, D3D12_BOX)
    explicit CD3DX12_BOX(LONG x0, LONG x1) noexcept : CD3DX12_BOX(x0, 0, x1, 1) {}
    explicit CD3DX12_BOX(LONG x0, LONG y0, LONG x1, LONG y1) noexcept : CD3DX12_BOX(x0, y0, 0, x1, y1, 1) {}
    explicit CD3DX12_BOX(LONG x0, LONG y0, LONG z0, LONG x1, LONG y1, LONG z1) noexcept
        : D3D12_BOX{UINT(x0), UINT(y0), UINT(z0), UINT(x1), UINT(y1), UINT(z1)} {}
};

struct CD3DX12_RANGE : D3D12_RANGE {
    FENCELINE_EXTENDS(CD3DX12_RANGE, D3D12_RANGE)
    CD3DX12_RANGE(SIZE_T begin, SIZE_T end) noexcept : D3D12_RANGE{begin, end} {}
};

struct CD3DX12_RANGE_UINT64 : D3D12_RANGE_UINT64 {
    FENCELINE_EXTENDS(CD3DX12_RANGE_UINT64, D3D12_RANGE_UINT64)
    CD3DX12_RANGE_UINT64(UINT64 begin, UINT64 end) noexcept : D3D12_RANGE_UINT64{begin, end} {}
};

struct CD3DX12_SUBRESOURCE_RANGE_UINT64 : D3D12_SUBRESOURCE_RANGE_UINT64 {
    FENCELINE_EXTENDS(CD3DX12_SUBRESOURCE_RANGE_UINT64, D3D12_SUBRESOURCE_RANGE_UINT64)
    CD3DX12_SUBRESOURCE_RANGE_UINT64(UINT subresource, const D3D12_RANGE_UINT64& range) noexcept : D3D12_SUBRESOURCE_RANGE_UINT64{subresource, range} {}
    CD3DX12_SUBRESOURCE_RANGE_UINT64(UINT subresource, UINT64 begin, UINT64 end) noexcept : D3D12_SUBRESOURCE_RANGE_UINT64{subresource, {begin, end}} {}
};

struct CD3DX12_TILED_RESOURCE_COORDINATE : D3D12_TILED_RESOURCE_COORDINATE {
    FENCELINE_EXTENDS(CD3DX12_TILED_RESOURCE_COORDINATE, D3D12_TILED_RESOURCE_COORDINATE)
    CD3DX12_TILED_RESOURCE_COORDINATE(UINT x, UINT y, UINT z, UINT subresource) noexcept : D3D12_TILED_RESOURCE_COORDINATE{x, y, z, subresource} {}
};

struct CD3DX12_TILE_REGION_SIZE : D3D12_TILE_REGION_SIZE {
    FENCELINE_EXTENDS(CD3DX12_TILE_REGION_SIZE, D3D12_TILE_REGION_SIZE)
    CD3DX12_TILE_REGION_SIZE(UINT tiles, BOOL useBox, UINT width, UINT16 height, UINT16 depth) noexcept
        : D3D12_TILE_REGION_SIZE{tiles, useBox, width, height, depth} {}
};

struct CD3DX12_SUBRESOURCE_TILING : D3D12_SUBRESOURCE_TILING {
    FENCELINE_EXTENDS(CD3DX12_SUBRESOURCE_TILING, D3D12_SUBRESOURCE_TILING)
    CD3DX12_SUBRESOURCE_TILING(UINT width, UINT16 height, UINT16 depth, UINT firstTile) noexcept : D3D12_SUBRESOURCE_TILING{width, height, depth, firstTile} {}
};

struct CD3DX12_TILE_SHAPE : D3D12_TILE_SHAPE {
    FENCELINE_EXTENDS(CD3DX12_TILE_SHAPE, D3D12_TILE_SHAPE)
    CD3DX12_TILE_SHAPE(UINT width, UINT height, UINT depth) noexcept : D3D12_TILE_SHAPE{width, height, depth} {}
};

struct CD3DX12_PACKED_MIP_INFO : D3D12_PACKED_MIP_INFO {
    FENCELINE_EXTENDS(CD3DX12_PACKED_MIP_INFO, D3D12_PACKED_MIP_INFO)
    CD3DX12_PACKED_MIP_INFO(UINT8 standardMips, UINT8 packedMips, UINT packedTiles, UINT firstTile) noexcept
        : D3D12_PACKED_MIP_INFO{standardMips, packedMips, packedTiles, firstTile} {}
};
