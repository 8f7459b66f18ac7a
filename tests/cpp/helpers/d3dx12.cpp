// Prints the bytes that each helper makes, to be compared between our d3dx12.h and Microsoft's.
#include <wsl/winadapter.h>

#include HEADER
#include <memory>
#include <initializer_list>
#include <stdio.h>
#include <type_traits>

template <class Value> void show(const char* name, Value value) {
    __builtin_clear_padding(std::addressof(value));
    printf("%s:", name);
    for (size_t i = 0; i < sizeof value; ++i) printf(" %02x", reinterpret_cast<const BYTE*>(std::addressof(value))[i]);
    puts("");
}
#define SHOW(...) show(#__VA_ARGS__, __VA_ARGS__)
#define AFTER(Type, ...) show(#Type "." #__VA_ARGS__, [] { Type value{}; value.__VA_ARGS__; return value; }())

// Any value of an enumeration, or any pointer.
struct Some {
    size_t number;
    template <class Type, class = std::enable_if_t<std::is_enum_v<Type> || std::is_pointer_v<Type>>> operator Type() const { return Type(number); }
};
const Some a{1}, b{2}, c{3}, d{4};

void showResources() {
    const CD3DX12_RESOURCE_ALLOCATION_INFO info(7, 8);
    SHOW(CD3DX12_HEAP_PROPERTIES(D3D12_HEAP_TYPE_UPLOAD));
    SHOW(CD3DX12_HEAP_DESC(5, D3D12_HEAP_TYPE_READBACK, 6, D3D12_HEAP_FLAG_SHARED));
    SHOW(CD3DX12_HEAP_DESC(info, D3D12_CPU_PAGE_PROPERTY_WRITE_BACK, D3D12_MEMORY_POOL_L0));
    for (int type = 1; type <= 4; ++type) SHOW(CD3DX12_HEAP_DESC(info, D3D12_HEAP_TYPE(type)).IsCPUAccessible());
    SHOW(CD3DX12_HEAP_PROPERTIES(D3D12_CPU_PAGE_PROPERTY_WRITE_COMBINE, D3D12_MEMORY_POOL_L0).IsCPUAccessible());
    const FLOAT color[] = {1, 2, 3, 4};
    SHOW(CD3DX12_CLEAR_VALUE(a, color));
    SHOW(CD3DX12_CLEAR_VALUE(DXGI_FORMAT_D32_FLOAT, 1, 2));
    SHOW(CD3DX12_RESOURCE_DESC::Buffer(5));
    SHOW(CD3DX12_RESOURCE_DESC::Buffer(info, a));
    SHOW(CD3DX12_RESOURCE_DESC::Tex1D(a, 5));
    SHOW(CD3DX12_RESOURCE_DESC::Tex1D(a, 5, 6, 7, b, c, 8));
    SHOW(CD3DX12_RESOURCE_DESC::Tex2D(a, 5, 6));
    SHOW(CD3DX12_RESOURCE_DESC::Tex2D(a, 5, 6, 7, 8, 9, 10, b, c, 11));
    SHOW(CD3DX12_RESOURCE_DESC::Tex3D(a, 5, 6, 7, 8, b, c, 9));
    SHOW(CD3DX12_RESOURCE_DESC1::Tex2D(a, 5, 6, 7, 8, 9, 10, b, c, 11, 12, 13, 14));
    SHOW(CD3DX12_RESOURCE_DESC::Tex2D(a, 5, 6, 7, 8).CalcSubresource(2, 3, 1));
    SHOW(CD3DX12_RESOURCE_DESC::Tex3D(a, 5, 6, 7).ArraySize());
    SHOW(CD3DX12_RESOURCE_DESC::Buffer(5) == CD3DX12_RESOURCE_DESC::Buffer(5));
    SHOW(CD3DX12_RESOURCE_DESC::Buffer(5) != CD3DX12_RESOURCE_DESC::Buffer(5, a));
    D3D12_TILE_SHAPE parts;
    D3D12DecomposeSubresource(97, 5, 7, parts.WidthInTexels, parts.HeightInTexels, parts.DepthInTexels);
    SHOW(parts);
    SHOW(CD3DX12_RECT(1, 2, 3, 4));
    SHOW(CD3DX12_VIEWPORT(1.0f, 2, 3, 4));
    SHOW(CD3DX12_BOX(5, 6));
    SHOW(CD3DX12_BOX(5, 6, 7, 8));
    SHOW(CD3DX12_TILE_REGION_SIZE(1, 2, 3, 4, 5));
    SHOW(CD3DX12_SUBRESOURCE_FOOTPRINT(CD3DX12_RESOURCE_DESC::Tex2D(a, 5, 6, 7), 256));
    SHOW(CD3DX12_TEXTURE_COPY_LOCATION(a, 5));
    SHOW(CD3DX12_CPU_DESCRIPTOR_HANDLE({1000}, 3, 32).Offset(-2, 32).Offset(-1));
    SHOW(CD3DX12_GPU_DESCRIPTOR_HANDLE({1000}, 1 << 30, 32));
}

void showBarriers() {
    SHOW(CD3DX12_RESOURCE_BARRIER::Transition(a, b, c));
    SHOW(CD3DX12_RESOURCE_BARRIER::Transition(a, b, c, 5, a));
    SHOW(CD3DX12_RESOURCE_BARRIER::Aliasing(a, b));
    SHOW(CD3DX12_RESOURCE_BARRIER::UAV(a));
    SHOW(CD3DX12_GLOBAL_BARRIER(a, b, c, d));
    SHOW(CD3DX12_BUFFER_BARRIER(a, b, c, d, a));
    SHOW(CD3DX12_TEXTURE_BARRIER(a, b, c, d, a, b, c, CD3DX12_BARRIER_SUBRESOURCE_RANGE(5, 6, 7, 8)));
    SHOW(CD3DX12_BARRIER_SUBRESOURCE_RANGE(5));
    SHOW(CD3DX12_BARRIER_GROUP(5, static_cast<D3D12_BUFFER_BARRIER*>(a)));
    SHOW(CD3DX12_BARRIER_GROUP(5, static_cast<D3D12_TEXTURE_BARRIER*>(a)));
}

HRESULT D3D12SerializeVersionedRootSignature(const D3D12_VERSIONED_ROOT_SIGNATURE_DESC* desc, ID3DBlob**, ID3DBlob**) { return desc->Version; }
HRESULT D3D12SerializeRootSignature(const D3D12_ROOT_SIGNATURE_DESC* desc, D3D_ROOT_SIGNATURE_VERSION version, ID3DBlob**, ID3DBlob**) {
    SHOW(CD3DX12_ROOT_SIGNATURE_DESC(desc->NumParameters, nullptr, desc->NumStaticSamplers, desc->pStaticSamplers, desc->Flags));
    for (UINT i = 0; i < desc->NumParameters; ++i) {
        const D3D12_ROOT_PARAMETER& parameter = desc->pParameters[i];
        SHOW(parameter.ShaderVisibility);
        if (parameter.ParameterType == D3D12_ROOT_PARAMETER_TYPE_32BIT_CONSTANTS) SHOW(parameter.Constants);
        else if (parameter.ParameterType != D3D12_ROOT_PARAMETER_TYPE_DESCRIPTOR_TABLE) SHOW(parameter.Descriptor);
        else for (UINT j = 0; j < parameter.DescriptorTable.NumDescriptorRanges; ++j) SHOW(parameter.DescriptorTable.pDescriptorRanges[j]);
    }
    return version;
}

void showRootSignatures() {
    SHOW(CD3DX12_DESCRIPTOR_RANGE(a, 5, 6));
    AFTER(CD3DX12_DESCRIPTOR_RANGE1, Init(a, 5, 6, 7, b, 8));
    SHOW(CD3DX12_STATIC_SAMPLER_DESC(5));
    AFTER(CD3DX12_STATIC_SAMPLER_DESC, Init(5, a, b, c, d, 6, 7, a, b, 8, 9, c, 10));
    AFTER(CD3DX12_ROOT_PARAMETER, InitAsDescriptorTable(5, a));
    AFTER(CD3DX12_ROOT_PARAMETER, InitAsConstants(5, 6, 7, a));
    AFTER(CD3DX12_ROOT_PARAMETER, InitAsConstantBufferView(5, 6, a));
    AFTER(CD3DX12_ROOT_PARAMETER1, InitAsShaderResourceView(5));
    AFTER(CD3DX12_ROOT_PARAMETER1, InitAsUnorderedAccessView(value, 5, 6, b, a));
    AFTER(CD3DX12_ROOT_SIGNATURE_DESC, Init(5, a, 6, b, c));
    AFTER(CD3DX12_VERSIONED_ROOT_SIGNATURE_DESC, Init_1_0(5, a));
    SHOW(CD3DX12_VERSIONED_ROOT_SIGNATURE_DESC(D3D12_DEFAULT));

    const CD3DX12_DESCRIPTOR_RANGE1 ranges[] = {{a, 5, 6, 7, b, 8}, {b, 9, 10}, {c, 11, 12}};
    CD3DX12_ROOT_PARAMETER1 parameters[4];
    parameters[0].InitAsDescriptorTable(2, ranges, a);
    parameters[1].InitAsConstants(5, 6, 7, b);
    parameters[2].InitAsConstantBufferView(8, 9, b, c);
    parameters[3].InitAsDescriptorTable(1, ranges + 2);
    const CD3DX12_VERSIONED_ROOT_SIGNATURE_DESC desc(4, parameters, 5, a, b);
    for (const auto highest : {D3D_ROOT_SIGNATURE_VERSION_1_0, D3D_ROOT_SIGNATURE_VERSION_1_1})
        SHOW(D3DX12SerializeVersionedRootSignature(&desc, highest, nullptr, nullptr));
}

// The order of a stream's parts means nothing, and ours differs.
template <class Stream> void showParts(const Stream& stream) {
    SHOW(sizeof stream);
#define PART(name) SHOW(stream.name);
    PART(Flags) PART(NodeMask) PART(pRootSignature) PART(InputLayout) PART(IBStripCutValue) PART(PrimitiveTopologyType) PART(VS) PART(HS) PART(DS) PART(GS)
    PART(PS) PART(CS) PART(StreamOutput) PART(DepthStencilState) PART(DSVFormat) PART(RasterizerState) PART(RTVFormats) PART(SampleDesc)
    PART(SampleMask) PART(CachedPSO)
    SHOW(static_cast<const CD3DX12_BLEND_DESC&>(stream.BlendState));
}

template <class Stream> void showStream(const Stream& stream) {
    showParts(stream);
    showParts(Stream(stream.GraphicsDescV0()));
    SHOW(stream.ComputeDescV0());
}

template <class Desc> Desc patterned() {
    Desc desc;
    for (size_t i = 0; i < sizeof desc; ++i) reinterpret_cast<BYTE*>(&desc)[i] = BYTE(i * 7 + i / 256);
    return desc;
}

void showPipelines() {
    SHOW(CD3DX12_RASTERIZER_DESC(a, b, 5, 6, 7, 8, 9, 10, 11, 12, a));
    SHOW(CD3DX12_DEPTH_STENCIL_DESC(5, a, b, 6, 7, 8, a, b, c, d, d, c, b, a));
    SHOW(CD3DX12_DEPTH_STENCIL_DESC1(5, a, b, 6, 7, 8, a, b, c, d, d, c, b, a, 9));
    SHOW(CD3DX12_DEPTH_STENCIL_DESC2(5, a, b, 6, a, b, c, d, 7, 8, d, c, b, a, 9, 10, 11));
    auto graphics = patterned<D3D12_GRAPHICS_PIPELINE_STATE_DESC>();
    auto mesh = patterned<D3DX12_MESH_SHADER_PIPELINE_STATE_DESC>();
    graphics.NumRenderTargets = mesh.NumRenderTargets = 8;
    showStream(CD3DX12_PIPELINE_STATE_STREAM());
    showStream(CD3DX12_PIPELINE_STATE_STREAM(graphics));
    showStream(CD3DX12_PIPELINE_STATE_STREAM1(patterned<D3D12_COMPUTE_PIPELINE_STATE_DESC>()));
    showStream(CD3DX12_PIPELINE_STATE_STREAM2(mesh));
    showStream(CD3DX12_PIPELINE_STATE_STREAM3(graphics));
    SHOW(CD3DX12_PIPELINE_STATE_STREAM2(mesh).MS);
}

int main() {
    showResources();
    showBarriers();
    showRootSignatures();
    showPipelines();
}
