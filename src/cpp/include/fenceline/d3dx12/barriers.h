// Resource barriers, legacy and enhanced.

struct CD3DX12_RESOURCE_BARRIER : D3D12_RESOURCE_BARRIER {
    FENCELINE_EXTENDS(CD3DX12_RESOURCE_BARRIER, D3D12_RESOURCE_BARRIER)

    static CD3DX12_RESOURCE_BARRIER Transition(ID3D12Resource* resource, D3D12_RESOURCE_STATES before, D3D12_RESOURCE_STATES after,
                                               UINT subresource = D3D12_RESOURCE_BARRIER_ALL_SUBRESOURCES, D3D12_RESOURCE_BARRIER_FLAGS flags = {}) noexcept {
        return CD3DX12_RESOURCE_BARRIER(D3D12_RESOURCE_BARRIER{D3D12_RESOURCE_BARRIER_TYPE_TRANSITION, flags, {{resource, subresource, before, after}}});
    }
    static CD3DX12_RESOURCE_BARRIER Aliasing(ID3D12Resource* before, ID3D12Resource* after) noexcept {
        D3D12_RESOURCE_BARRIER barrier = {D3D12_RESOURCE_BARRIER_TYPE_ALIASING, {}, {}};
        barrier.Aliasing = {before, after};
        return CD3DX12_RESOURCE_BARRIER(barrier);
    }
    static CD3DX12_RESOURCE_BARRIER UAV(ID3D12Resource* resource) noexcept {
        D3D12_RESOURCE_BARRIER barrier = {D3D12_RESOURCE_BARRIER_TYPE_UAV, {}, {}};
        barrier.UAV = {resource};
        return CD3DX12_RESOURCE_BARRIER(barrier);
    }
};

#ifdef __ID3D12GraphicsCommandList7_INTERFACE_DEFINED__
struct CD3DX12_BARRIER_SUBRESOURCE_RANGE : D3D12_BARRIER_SUBRESOURCE_RANGE {
    CD3DX12_BARRIER_SUBRESOURCE_RANGE() = default;
    CD3DX12_BARRIER_SUBRESOURCE_RANGE(const D3D12_BARRIER_SUBRESOURCE_RANGE& plain) noexcept : D3D12_BARRIER_SUBRESOURCE_RANGE(plain) {}
    explicit CD3DX12_BARRIER_SUBRESOURCE_RANGE(UINT subresource) noexcept : D3D12_BARRIER_SUBRESOURCE_RANGE{subresource, 0, 0, 0, 0, 0} {}
    CD3DX12_BARRIER_SUBRESOURCE_RANGE(UINT firstMip, UINT mips, UINT firstSlice, UINT slices, UINT firstPlane = 0, UINT planes = 1) noexcept
        : D3D12_BARRIER_SUBRESOURCE_RANGE{firstMip, mips, firstSlice, slices, firstPlane, planes} {}
};

struct CD3DX12_GLOBAL_BARRIER : D3D12_GLOBAL_BARRIER {
    CD3DX12_GLOBAL_BARRIER() = default;
    CD3DX12_GLOBAL_BARRIER(const D3D12_GLOBAL_BARRIER& plain) noexcept : D3D12_GLOBAL_BARRIER(plain) {}
    CD3DX12_GLOBAL_BARRIER(D3D12_BARRIER_SYNC syncBefore, D3D12_BARRIER_SYNC syncAfter, D3D12_BARRIER_ACCESS accessBefore, D3D12_BARRIER_ACCESS accessAfter) noexcept
        : D3D12_GLOBAL_BARRIER{syncBefore, syncAfter, accessBefore, accessAfter} {}
};

struct CD3DX12_BUFFER_BARRIER : D3D12_BUFFER_BARRIER {
    CD3DX12_BUFFER_BARRIER() = default;
    CD3DX12_BUFFER_BARRIER(const D3D12_BUFFER_BARRIER& plain) noexcept : D3D12_BUFFER_BARRIER(plain) {}
    CD3DX12_BUFFER_BARRIER(D3D12_BARRIER_SYNC syncBefore, D3D12_BARRIER_SYNC syncAfter, D3D12_BARRIER_ACCESS accessBefore, D3D12_BARRIER_ACCESS accessAfter,
                           ID3D12Resource* buffer) noexcept
        : D3D12_BUFFER_BARRIER{syncBefore, syncAfter, accessBefore, accessAfter, buffer, 0, ~0ull} {}
};

struct CD3DX12_TEXTURE_BARRIER : D3D12_TEXTURE_BARRIER {
    CD3DX12_TEXTURE_BARRIER() = default;
    CD3DX12_TEXTURE_BARRIER(const D3D12_TEXTURE_BARRIER& plain) noexcept : D3D12_TEXTURE_BARRIER(plain) {}
    CD3DX12_TEXTURE_BARRIER(D3D12_BARRIER_SYNC syncBefore, D3D12_BARRIER_SYNC syncAfter, D3D12_BARRIER_ACCESS accessBefore, D3D12_BARRIER_ACCESS accessAfter,
                            D3D12_BARRIER_LAYOUT layoutBefore, D3D12_BARRIER_LAYOUT layoutAfter, ID3D12Resource* texture,
                            const D3D12_BARRIER_SUBRESOURCE_RANGE& subresources, D3D12_TEXTURE_BARRIER_FLAGS flags = {}) noexcept
        : D3D12_TEXTURE_BARRIER{syncBefore, syncAfter, accessBefore, accessAfter, layoutBefore, layoutAfter, texture, subresources, flags} {}
};

struct CD3DX12_BARRIER_GROUP : D3D12_BARRIER_GROUP {
    CD3DX12_BARRIER_GROUP() = default;
    CD3DX12_BARRIER_GROUP(const D3D12_BARRIER_GROUP& plain) noexcept : D3D12_BARRIER_GROUP(plain) {}
    CD3DX12_BARRIER_GROUP(UINT32 count, const D3D12_GLOBAL_BARRIER* barriers) noexcept : D3D12_BARRIER_GROUP{D3D12_BARRIER_TYPE_GLOBAL, count, {barriers}} {}
    CD3DX12_BARRIER_GROUP(UINT32 count, const D3D12_BUFFER_BARRIER* barriers) noexcept : D3D12_BARRIER_GROUP{D3D12_BARRIER_TYPE_BUFFER, count, {}} {
        pBufferBarriers = barriers;
    }
    CD3DX12_BARRIER_GROUP(UINT32 count, const D3D12_TEXTURE_BARRIER* barriers) noexcept : D3D12_BARRIER_GROUP{D3D12_BARRIER_TYPE_TEXTURE, count, {}} {
        pTextureBarriers = barriers;
    }
};
#endif
