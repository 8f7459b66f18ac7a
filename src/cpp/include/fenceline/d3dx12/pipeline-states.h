// The parts of a pipeline state, and their defaults.

struct CD3DX12_SHADER_BYTECODE : D3D12_SHADER_BYTECODE {
    FENCELINE_EXTENDS(CD3DX12_SHADER_BYTECODE, D3D12_SHADER_BYTECODE)
    CD3DX12_SHADER_BYTECODE(ID3DBlob* blob) noexcept : D3D12_SHADER_BYTECODE{blob->GetBufferPointer(), blob->GetBufferSize()} {}
    CD3DX12_SHADER_BYTECODE(const void* bytes, SIZE_T size) noexcept : D3D12_SHADER_BYTECODE{bytes, size} {}
};

struct CD3DX12_BLEND_DESC : D3D12_BLEND_DESC {
    FENCELINE_EXTENDS(CD3DX12_BLEND_DESC, D3D12_BLEND_DESC)
    explicit CD3DX12_BLEND_DESC(CD3DX12_DEFAULT) noexcept : D3D12_BLEND_DESC{} {
        for (D3D12_RENDER_TARGET_BLEND_DESC& target : RenderTarget)
            target = {FALSE, FALSE, D3D12_BLEND_ONE, D3D12_BLEND_ZERO, D3D12_BLEND_OP_ADD, D3D12_BLEND_ONE, D3D12_BLEND_ZERO, D3D12_BLEND_OP_ADD,
                      D3D12_LOGIC_OP_NOOP, D3D12_COLOR_WRITE_ENABLE_ALL};
    }
};

struct CD3DX12_RASTERIZER_DESC : D3D12_RASTERIZER_DESC {
    FENCELINE_EXTENDS(CD3DX12_RASTERIZER_DESC, D3D12_RASTERIZER_DESC)
    explicit CD3DX12_RASTERIZER_DESC(CD3DX12_DEFAULT) noexcept
        : D3D12_RASTERIZER_DESC{D3D12_FILL_MODE_SOLID, D3D12_CULL_MODE_BACK, FALSE, 0, 0, 0, TRUE, FALSE, FALSE, 0, {}} {}
    explicit CD3DX12_RASTERIZER_DESC(D3D12_FILL_MODE fill, D3D12_CULL_MODE cull, BOOL frontCounterClockwise, INT depthBias, FLOAT biasClamp, FLOAT slopeBias,
                                     BOOL depthClip, BOOL multisample, BOOL smoothLines, UINT forcedSamples,
                                     D3D12_CONSERVATIVE_RASTERIZATION_MODE conservative) noexcept
        : D3D12_RASTERIZER_DESC{fill, cull, frontCounterClockwise, depthBias, biasClamp, slopeBias, depthClip, multisample, smoothLines, forcedSamples, conservative} {}
};

#define FENCELINE_DEPTH BOOL depthTest, D3D12_DEPTH_WRITE_MASK depthWrite, D3D12_COMPARISON_FUNC depthFunc, BOOL stencilTest
#define FENCELINE_FACE(face) D3D12_STENCIL_OP face##Fail, D3D12_STENCIL_OP face##DepthFail, D3D12_STENCIL_OP face##Pass, D3D12_COMPARISON_FUNC face##Func

struct CD3DX12_DEPTH_STENCIL_DESC : D3D12_DEPTH_STENCIL_DESC {
    FENCELINE_EXTENDS(CD3DX12_DEPTH_STENCIL_DESC, D3D12_DEPTH_STENCIL_DESC)
    explicit CD3DX12_DEPTH_STENCIL_DESC(CD3DX12_DEFAULT) noexcept
        : D3D12_DEPTH_STENCIL_DESC{TRUE, D3D12_DEPTH_WRITE_MASK_ALL, D3D12_COMPARISON_FUNC_LESS, FALSE, 0xff, 0xff, {}, {}} {
        FrontFace = BackFace = {D3D12_STENCIL_OP_KEEP, D3D12_STENCIL_OP_KEEP, D3D12_STENCIL_OP_KEEP, D3D12_COMPARISON_FUNC_ALWAYS};
    }
    explicit CD3DX12_DEPTH_STENCIL_DESC(FENCELINE_DEPTH, UINT8 readMask, UINT8 writeMask, FENCELINE_FACE(front), FENCELINE_FACE(back)) noexcept
        : D3D12_DEPTH_STENCIL_DESC{depthTest, depthWrite, depthFunc, stencilTest, readMask, writeMask,
                                   {frontFail, frontDepthFail, frontPass, frontFunc}, {backFail, backDepthFail, backPass, backFunc}} {}
};

#ifdef __ID3D12Device2_INTERFACE_DEFINED__
struct CD3DX12_DEPTH_STENCIL_DESC1 : D3D12_DEPTH_STENCIL_DESC1 {
    FENCELINE_EXTENDS(CD3DX12_DEPTH_STENCIL_DESC1, D3D12_DEPTH_STENCIL_DESC1)
    explicit CD3DX12_DEPTH_STENCIL_DESC1(const D3D12_DEPTH_STENCIL_DESC& old) noexcept
        : D3D12_DEPTH_STENCIL_DESC1{old.DepthEnable, old.DepthWriteMask, old.DepthFunc, old.StencilEnable, old.StencilReadMask, old.StencilWriteMask,
                                    old.FrontFace, old.BackFace, FALSE} {}
    explicit CD3DX12_DEPTH_STENCIL_DESC1(CD3DX12_DEFAULT) noexcept : CD3DX12_DEPTH_STENCIL_DESC1(CD3DX12_DEPTH_STENCIL_DESC(D3D12_DEFAULT)) {}
    explicit CD3DX12_DEPTH_STENCIL_DESC1(FENCELINE_DEPTH, UINT8 readMask, UINT8 writeMask, FENCELINE_FACE(front), FENCELINE_FACE(back), BOOL boundsTest) noexcept
        : D3D12_DEPTH_STENCIL_DESC1{depthTest, depthWrite, depthFunc, stencilTest, readMask, writeMask,
                                    {frontFail, frontDepthFail, frontPass, frontFunc}, {backFail, backDepthFail, backPass, backFunc}, boundsTest} {}
    operator D3D12_DEPTH_STENCIL_DESC() const noexcept {
        return {DepthEnable, DepthWriteMask, DepthFunc, StencilEnable, StencilReadMask, StencilWriteMask, FrontFace, BackFace};
    }
};

struct CD3DX12_RT_FORMAT_ARRAY : D3D12_RT_FORMAT_ARRAY {
    FENCELINE_EXTENDS(CD3DX12_RT_FORMAT_ARRAY, D3D12_RT_FORMAT_ARRAY)
    explicit CD3DX12_RT_FORMAT_ARRAY(const DXGI_FORMAT* formats, UINT count) noexcept : D3D12_RT_FORMAT_ARRAY{{}, count} {
        for (UINT i = 0; i < count && i < D3D12_SIMULTANEOUS_RENDER_TARGET_COUNT; ++i) RTFormats[i] = formats[i];
    }
};

struct CD3DX12_VIEW_INSTANCING_DESC : D3D12_VIEW_INSTANCING_DESC {
    FENCELINE_EXTENDS(CD3DX12_VIEW_INSTANCING_DESC, D3D12_VIEW_INSTANCING_DESC)
    explicit CD3DX12_VIEW_INSTANCING_DESC(CD3DX12_DEFAULT) noexcept : D3D12_VIEW_INSTANCING_DESC{} {}
    explicit CD3DX12_VIEW_INSTANCING_DESC(UINT count, const D3D12_VIEW_INSTANCE_LOCATION* locations, D3D12_VIEW_INSTANCING_FLAGS flags) noexcept
        : D3D12_VIEW_INSTANCING_DESC{count, locations, flags} {}
};
#endif

#if defined(D3D12_SDK_VERSION) && D3D12_SDK_VERSION >= 606
struct CD3DX12_DEPTH_STENCIL_DESC2 : D3D12_DEPTH_STENCIL_DESC2 {
    FENCELINE_EXTENDS(CD3DX12_DEPTH_STENCIL_DESC2, D3D12_DEPTH_STENCIL_DESC2)
    explicit CD3DX12_DEPTH_STENCIL_DESC2(const D3D12_DEPTH_STENCIL_DESC1& old) noexcept
        : D3D12_DEPTH_STENCIL_DESC2{old.DepthEnable, old.DepthWriteMask, old.DepthFunc, old.StencilEnable,
                                    withMasks(old.FrontFace, old), withMasks(old.BackFace, old), old.DepthBoundsTestEnable} {}
    explicit CD3DX12_DEPTH_STENCIL_DESC2(const D3D12_DEPTH_STENCIL_DESC& old) noexcept : CD3DX12_DEPTH_STENCIL_DESC2(CD3DX12_DEPTH_STENCIL_DESC1(old)) {}
    explicit CD3DX12_DEPTH_STENCIL_DESC2(CD3DX12_DEFAULT) noexcept : CD3DX12_DEPTH_STENCIL_DESC2(CD3DX12_DEPTH_STENCIL_DESC(D3D12_DEFAULT)) {}
    explicit CD3DX12_DEPTH_STENCIL_DESC2(FENCELINE_DEPTH, FENCELINE_FACE(front), UINT8 frontReadMask, UINT8 frontWriteMask,
                                         FENCELINE_FACE(back), UINT8 backReadMask, UINT8 backWriteMask, BOOL boundsTest) noexcept
        : D3D12_DEPTH_STENCIL_DESC2{depthTest, depthWrite, depthFunc, stencilTest, {frontFail, frontDepthFail, frontPass, frontFunc, frontReadMask, frontWriteMask},
                                    {backFail, backDepthFail, backPass, backFunc, backReadMask, backWriteMask}, boundsTest} {}
    operator D3D12_DEPTH_STENCIL_DESC() const noexcept {
        return {DepthEnable, DepthWriteMask, DepthFunc, StencilEnable, FrontFace.StencilReadMask, FrontFace.StencilWriteMask, withoutMasks(FrontFace), withoutMasks(BackFace)};
    }

private:
    static D3D12_DEPTH_STENCILOP_DESC1 withMasks(const D3D12_DEPTH_STENCILOP_DESC& face, const D3D12_DEPTH_STENCIL_DESC1& desc) noexcept {
        return {face.StencilFailOp, face.StencilDepthFailOp, face.StencilPassOp, face.StencilFunc, desc.StencilReadMask, desc.StencilWriteMask};
    }
    static D3D12_DEPTH_STENCILOP_DESC withoutMasks(const D3D12_DEPTH_STENCILOP_DESC1& face) noexcept {
        return {face.StencilFailOp, face.StencilDepthFailOp, face.StencilPassOp, face.StencilFunc};
    }
};
#endif

#undef FENCELINE_DEPTH
#undef FENCELINE_FACE
