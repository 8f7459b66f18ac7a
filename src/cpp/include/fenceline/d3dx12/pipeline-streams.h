// Pipeline states described as streams of tagged parts, which may come in any order.

#ifdef __ID3D12Device2_INTERFACE_DEFINED__
struct DefaultSampleMask { operator UINT() const noexcept { return ~0u; } };
struct DefaultSampleDesc { operator DXGI_SAMPLE_DESC() const noexcept { return {1, 0}; } };

template <class Value, D3D12_PIPELINE_STATE_SUBOBJECT_TYPE Type, class Default = Value>
class alignas(void*) CD3DX12_PIPELINE_STATE_STREAM_SUBOBJECT {
    D3D12_PIPELINE_STATE_SUBOBJECT_TYPE type = Type;
    Value value;

public:
    CD3DX12_PIPELINE_STATE_STREAM_SUBOBJECT() noexcept : value(Default()) {}
    CD3DX12_PIPELINE_STATE_STREAM_SUBOBJECT(const Value& given) noexcept : value(given) {}
    // It sets the tag too, since programs zero a stream before they fill it.
    CD3DX12_PIPELINE_STATE_STREAM_SUBOBJECT& operator=(const Value& given) noexcept {
        type = Type;
        value = given;
        return *this;
    }
    operator const Value&() const noexcept { return value; }
    operator Value&() noexcept { return value; }
    const Value* operator&() const noexcept { return &value; }
    Value* operator&() noexcept { return &value; }
};

#define FENCELINE_PART(name, Value, Default) \
    using CD3DX12_PIPELINE_STATE_STREAM_##name = CD3DX12_PIPELINE_STATE_STREAM_SUBOBJECT<Value, D3D12_PIPELINE_STATE_SUBOBJECT_TYPE_##name, Default>;
#define FENCELINE_ZEROED_PART(name, Value) FENCELINE_PART(name, Value, Value)
FENCELINE_ZEROED_PART(FLAGS, D3D12_PIPELINE_STATE_FLAGS)
FENCELINE_ZEROED_PART(NODE_MASK, UINT)
FENCELINE_ZEROED_PART(ROOT_SIGNATURE, ID3D12RootSignature*)
FENCELINE_ZEROED_PART(INPUT_LAYOUT, D3D12_INPUT_LAYOUT_DESC)
FENCELINE_ZEROED_PART(IB_STRIP_CUT_VALUE, D3D12_INDEX_BUFFER_STRIP_CUT_VALUE)
FENCELINE_ZEROED_PART(PRIMITIVE_TOPOLOGY, D3D12_PRIMITIVE_TOPOLOGY_TYPE)
FENCELINE_ZEROED_PART(STREAM_OUTPUT, D3D12_STREAM_OUTPUT_DESC)
FENCELINE_ZEROED_PART(VS, D3D12_SHADER_BYTECODE)
FENCELINE_ZEROED_PART(HS, D3D12_SHADER_BYTECODE)
FENCELINE_ZEROED_PART(DS, D3D12_SHADER_BYTECODE)
FENCELINE_ZEROED_PART(GS, D3D12_SHADER_BYTECODE)
FENCELINE_ZEROED_PART(PS, D3D12_SHADER_BYTECODE)
FENCELINE_ZEROED_PART(CS, D3D12_SHADER_BYTECODE)
FENCELINE_ZEROED_PART(DEPTH_STENCIL_FORMAT, DXGI_FORMAT)
FENCELINE_ZEROED_PART(RENDER_TARGET_FORMATS, D3D12_RT_FORMAT_ARRAY)
FENCELINE_ZEROED_PART(CACHED_PSO, D3D12_CACHED_PIPELINE_STATE)
FENCELINE_PART(DEPTH_STENCIL, CD3DX12_DEPTH_STENCIL_DESC, CD3DX12_DEFAULT)
FENCELINE_PART(DEPTH_STENCIL1, CD3DX12_DEPTH_STENCIL_DESC1, CD3DX12_DEFAULT)
FENCELINE_PART(RASTERIZER, CD3DX12_RASTERIZER_DESC, CD3DX12_DEFAULT)
FENCELINE_PART(VIEW_INSTANCING, CD3DX12_VIEW_INSTANCING_DESC, CD3DX12_DEFAULT)
FENCELINE_PART(SAMPLE_DESC, DXGI_SAMPLE_DESC, DefaultSampleDesc)
FENCELINE_PART(SAMPLE_MASK, UINT, DefaultSampleMask)
using CD3DX12_PIPELINE_STATE_STREAM_BLEND_DESC = CD3DX12_PIPELINE_STATE_STREAM_SUBOBJECT<CD3DX12_BLEND_DESC, D3D12_PIPELINE_STATE_SUBOBJECT_TYPE_BLEND, CD3DX12_DEFAULT>;

namespace d3dx12_detail {

// The parts that every whole stream has. `DepthStencil` is a version of that state, and `DepthStencilPart` its part.
template <class DepthStencil, class DepthStencilPart> struct SharedStream {
    CD3DX12_PIPELINE_STATE_STREAM_FLAGS Flags;
    CD3DX12_PIPELINE_STATE_STREAM_NODE_MASK NodeMask;
    CD3DX12_PIPELINE_STATE_STREAM_ROOT_SIGNATURE pRootSignature;
    CD3DX12_PIPELINE_STATE_STREAM_CACHED_PSO CachedPSO;
    CD3DX12_PIPELINE_STATE_STREAM_PRIMITIVE_TOPOLOGY PrimitiveTopologyType;
    CD3DX12_PIPELINE_STATE_STREAM_PS PS;
    CD3DX12_PIPELINE_STATE_STREAM_BLEND_DESC BlendState;
    DepthStencilPart DepthStencilState;
    CD3DX12_PIPELINE_STATE_STREAM_DEPTH_STENCIL_FORMAT DSVFormat;
    CD3DX12_PIPELINE_STATE_STREAM_RASTERIZER RasterizerState;
    CD3DX12_PIPELINE_STATE_STREAM_RENDER_TARGET_FORMATS RTVFormats;
    CD3DX12_PIPELINE_STATE_STREAM_SAMPLE_DESC SampleDesc;
    CD3DX12_PIPELINE_STATE_STREAM_SAMPLE_MASK SampleMask;

protected:
    template <class From, class To> static void copyIdentity(const From& from, To& to) noexcept {
        to.Flags = from.Flags;
        to.NodeMask = from.NodeMask;
        to.pRootSignature = from.pRootSignature;
        to.CachedPSO = from.CachedPSO;
    }
    template <class From, class To> static void copyDrawing(const From& from, To& to) noexcept {
        copyIdentity(from, to);
        to.PrimitiveTopologyType = from.PrimitiveTopologyType;
        to.PS = from.PS;
        to.BlendState = CD3DX12_BLEND_DESC(static_cast<const D3D12_BLEND_DESC&>(from.BlendState));
        to.DSVFormat = from.DSVFormat;
        to.RasterizerState = CD3DX12_RASTERIZER_DESC(static_cast<const D3D12_RASTERIZER_DESC&>(from.RasterizerState));
        to.SampleDesc = from.SampleDesc;
        to.SampleMask = from.SampleMask;
    }
    template <class Desc> void takeDrawing(const Desc& desc) noexcept {
        copyDrawing(desc, *this);
        DepthStencilState = DepthStencil(desc.DepthStencilState);
        RTVFormats = CD3DX12_RT_FORMAT_ARRAY(desc.RTVFormats, desc.NumRenderTargets);
    }
    template <class Desc> Desc drawingDesc() const noexcept {
        Desc desc = {};
        copyDrawing(*this, desc);
        desc.DepthStencilState = static_cast<const DepthStencil&>(DepthStencilState);
        const D3D12_RT_FORMAT_ARRAY& targets = RTVFormats;
        desc.NumRenderTargets = targets.NumRenderTargets;
        memcpy(desc.RTVFormats, targets.RTFormats, sizeof desc.RTVFormats);
        return desc;
    }
};

// With what a vertex or compute pipeline needs.
template <class DepthStencil, class DepthStencilPart> struct Stream : SharedStream<DepthStencil, DepthStencilPart> {
    CD3DX12_PIPELINE_STATE_STREAM_INPUT_LAYOUT InputLayout;
    CD3DX12_PIPELINE_STATE_STREAM_IB_STRIP_CUT_VALUE IBStripCutValue;
    CD3DX12_PIPELINE_STATE_STREAM_STREAM_OUTPUT StreamOutput;
    CD3DX12_PIPELINE_STATE_STREAM_VS VS;
    CD3DX12_PIPELINE_STATE_STREAM_HS HS;
    CD3DX12_PIPELINE_STATE_STREAM_DS DS;
    CD3DX12_PIPELINE_STATE_STREAM_GS GS;
    CD3DX12_PIPELINE_STATE_STREAM_CS CS;

    Stream() = default;
    Stream(const D3D12_GRAPHICS_PIPELINE_STATE_DESC& desc) noexcept {
        this->takeDrawing(desc);
        copyVertexStages(desc, *this);
    }
    Stream(const D3D12_COMPUTE_PIPELINE_STATE_DESC& desc) noexcept : CS(desc.CS) {
        this->copyIdentity(desc, *this);
        static_cast<DepthStencil&>(this->DepthStencilState).DepthEnable = FALSE;
    }
    D3D12_GRAPHICS_PIPELINE_STATE_DESC GraphicsDescV0() const noexcept {
        auto desc = this->template drawingDesc<D3D12_GRAPHICS_PIPELINE_STATE_DESC>();
        copyVertexStages(*this, desc);
        return desc;
    }
    D3D12_COMPUTE_PIPELINE_STATE_DESC ComputeDescV0() const noexcept {
        return {this->pRootSignature, CS, this->NodeMask, this->CachedPSO, this->Flags};
    }

private:
    template <class From, class To> static void copyVertexStages(const From& from, To& to) noexcept {
        to.InputLayout = from.InputLayout;
        to.IBStripCutValue = from.IBStripCutValue;
        to.StreamOutput = from.StreamOutput;
        to.VS = from.VS;
        to.HS = from.HS;
        to.DS = from.DS;
        to.GS = from.GS;
    }
};

}

struct CD3DX12_PIPELINE_STATE_STREAM : d3dx12_detail::Stream<CD3DX12_DEPTH_STENCIL_DESC1, CD3DX12_PIPELINE_STATE_STREAM_DEPTH_STENCIL1> {
    using Stream::Stream;
};

struct CD3DX12_PIPELINE_STATE_STREAM1 : CD3DX12_PIPELINE_STATE_STREAM {
    using CD3DX12_PIPELINE_STATE_STREAM::CD3DX12_PIPELINE_STATE_STREAM;
    CD3DX12_PIPELINE_STATE_STREAM_VIEW_INSTANCING ViewInstancingDesc;
};

#ifdef __ID3D12GraphicsCommandList6_INTERFACE_DEFINED__
FENCELINE_ZEROED_PART(AS, D3D12_SHADER_BYTECODE)
FENCELINE_ZEROED_PART(MS, D3D12_SHADER_BYTECODE)

struct D3DX12_MESH_SHADER_PIPELINE_STATE_DESC {
    ID3D12RootSignature* pRootSignature;
    D3D12_SHADER_BYTECODE AS, MS, PS;
    D3D12_BLEND_DESC BlendState;
    UINT SampleMask;
    D3D12_RASTERIZER_DESC RasterizerState;
    D3D12_DEPTH_STENCIL_DESC DepthStencilState;
    D3D12_PRIMITIVE_TOPOLOGY_TYPE PrimitiveTopologyType;
    UINT NumRenderTargets;
    DXGI_FORMAT RTVFormats[D3D12_SIMULTANEOUS_RENDER_TARGET_COUNT], DSVFormat;
    DXGI_SAMPLE_DESC SampleDesc;
    UINT NodeMask;
    D3D12_CACHED_PIPELINE_STATE CachedPSO;
    D3D12_PIPELINE_STATE_FLAGS Flags;
};

namespace d3dx12_detail {

template <class Base> struct WithMeshStages : Base {
    CD3DX12_PIPELINE_STATE_STREAM_VIEW_INSTANCING ViewInstancingDesc;
    CD3DX12_PIPELINE_STATE_STREAM_AS AS;
    CD3DX12_PIPELINE_STATE_STREAM_MS MS;

    using Base::Base;
    WithMeshStages() = default;
    WithMeshStages(const D3DX12_MESH_SHADER_PIPELINE_STATE_DESC& desc) noexcept : AS(desc.AS), MS(desc.MS) { this->takeDrawing(desc); }
    D3DX12_MESH_SHADER_PIPELINE_STATE_DESC MeshShaderDescV0() const noexcept {
        auto desc = this->template drawingDesc<D3DX12_MESH_SHADER_PIPELINE_STATE_DESC>();
        desc.AS = AS;
        desc.MS = MS;
        return desc;
    }
};

}

using CD3DX12_PIPELINE_MESH_STATE_STREAM = d3dx12_detail::WithMeshStages<d3dx12_detail::SharedStream<CD3DX12_DEPTH_STENCIL_DESC1, CD3DX12_PIPELINE_STATE_STREAM_DEPTH_STENCIL1>>;
using CD3DX12_PIPELINE_STATE_STREAM2 = d3dx12_detail::WithMeshStages<CD3DX12_PIPELINE_STATE_STREAM>;
#endif

#if defined(D3D12_SDK_VERSION) && D3D12_SDK_VERSION >= 606
FENCELINE_PART(DEPTH_STENCIL2, CD3DX12_DEPTH_STENCIL_DESC2, CD3DX12_DEFAULT)
using CD3DX12_PIPELINE_STATE_STREAM3 = d3dx12_detail::WithMeshStages<d3dx12_detail::Stream<CD3DX12_DEPTH_STENCIL_DESC2, CD3DX12_PIPELINE_STATE_STREAM_DEPTH_STENCIL2>>;
#endif

#undef FENCELINE_PART
#undef FENCELINE_ZEROED_PART
#endif
