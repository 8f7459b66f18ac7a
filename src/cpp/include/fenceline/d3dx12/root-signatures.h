// Root signatures of versions 1.0 and 1.1, and their parts.

// A helper whose constructor and both forms of `Init` take the same parameters and give the same values.
#define FENCELINE_INITS(Helper, Plain, parameters, ...) \
    FENCELINE_EXTENDS(Helper, Plain) \
    Helper(FENCELINE_LIST parameters) noexcept : Plain{__VA_ARGS__} {} \
    FENCELINE_FILLS(Plain, Init, parameters, target = {__VA_ARGS__})

struct CD3DX12_DESCRIPTOR_RANGE : D3D12_DESCRIPTOR_RANGE {
    FENCELINE_INITS(CD3DX12_DESCRIPTOR_RANGE, D3D12_DESCRIPTOR_RANGE,
                    (D3D12_DESCRIPTOR_RANGE_TYPE type, UINT count, UINT firstRegister, UINT space = 0, UINT offset = D3D12_DESCRIPTOR_RANGE_OFFSET_APPEND),
                    type, count, firstRegister, space, offset)
};

struct CD3DX12_DESCRIPTOR_RANGE1 : D3D12_DESCRIPTOR_RANGE1 {
    FENCELINE_INITS(CD3DX12_DESCRIPTOR_RANGE1, D3D12_DESCRIPTOR_RANGE1,
                    (D3D12_DESCRIPTOR_RANGE_TYPE type, UINT count, UINT firstRegister, UINT space = 0, D3D12_DESCRIPTOR_RANGE_FLAGS flags = {},
                     UINT offset = D3D12_DESCRIPTOR_RANGE_OFFSET_APPEND),
                    type, count, firstRegister, space, flags, offset)
};

struct CD3DX12_ROOT_DESCRIPTOR_TABLE : D3D12_ROOT_DESCRIPTOR_TABLE {
    FENCELINE_INITS(CD3DX12_ROOT_DESCRIPTOR_TABLE, D3D12_ROOT_DESCRIPTOR_TABLE, (UINT count, const D3D12_DESCRIPTOR_RANGE* ranges), count, ranges)
};

struct CD3DX12_ROOT_DESCRIPTOR_TABLE1 : D3D12_ROOT_DESCRIPTOR_TABLE1 {
    FENCELINE_INITS(CD3DX12_ROOT_DESCRIPTOR_TABLE1, D3D12_ROOT_DESCRIPTOR_TABLE1, (UINT count, const D3D12_DESCRIPTOR_RANGE1* ranges), count, ranges)
};

struct CD3DX12_ROOT_CONSTANTS : D3D12_ROOT_CONSTANTS {
    FENCELINE_INITS(CD3DX12_ROOT_CONSTANTS, D3D12_ROOT_CONSTANTS, (UINT count, UINT shaderRegister, UINT space = 0), shaderRegister, space, count)
};

struct CD3DX12_ROOT_DESCRIPTOR : D3D12_ROOT_DESCRIPTOR {
    FENCELINE_INITS(CD3DX12_ROOT_DESCRIPTOR, D3D12_ROOT_DESCRIPTOR, (UINT shaderRegister, UINT space = 0), shaderRegister, space)
};

struct CD3DX12_ROOT_DESCRIPTOR1 : D3D12_ROOT_DESCRIPTOR1 {
    FENCELINE_INITS(CD3DX12_ROOT_DESCRIPTOR1, D3D12_ROOT_DESCRIPTOR1, (UINT shaderRegister, UINT space = 0, D3D12_ROOT_DESCRIPTOR_FLAGS flags = {}),
                    shaderRegister, space, flags)
};

struct CD3DX12_STATIC_SAMPLER_DESC : D3D12_STATIC_SAMPLER_DESC {
    FENCELINE_INITS(CD3DX12_STATIC_SAMPLER_DESC, D3D12_STATIC_SAMPLER_DESC,
                    (UINT shaderRegister, D3D12_FILTER filter = D3D12_FILTER_ANISOTROPIC, D3D12_TEXTURE_ADDRESS_MODE u = D3D12_TEXTURE_ADDRESS_MODE_WRAP,
                     D3D12_TEXTURE_ADDRESS_MODE v = D3D12_TEXTURE_ADDRESS_MODE_WRAP, D3D12_TEXTURE_ADDRESS_MODE w = D3D12_TEXTURE_ADDRESS_MODE_WRAP,
                     FLOAT lodBias = 0, UINT anisotropy = 16, D3D12_COMPARISON_FUNC comparison = D3D12_COMPARISON_FUNC_LESS_EQUAL,
                     D3D12_STATIC_BORDER_COLOR border = D3D12_STATIC_BORDER_COLOR_OPAQUE_WHITE, FLOAT minLod = 0, FLOAT maxLod = D3D12_FLOAT32_MAX,
                     D3D12_SHADER_VISIBILITY visibility = {}, UINT space = 0),
                    filter, u, v, w, lodBias, anisotropy, comparison, border, minLod, maxLod, shaderRegister, space, visibility)
};

#define FENCELINE_PARAMETER(Plain, Method, type, member, parameters, ...) \
    FENCELINE_FILLS(Plain, Method, (FENCELINE_LIST parameters, D3D12_SHADER_VISIBILITY visibility = {}), \
                    target.ParameterType = D3D12_ROOT_PARAMETER_TYPE_##type; target.member = {__VA_ARGS__}; target.ShaderVisibility = visibility)
#define FENCELINE_PARAMETERS(Plain, Range, descriptorParameters, ...) \
    FENCELINE_PARAMETER(Plain, InitAsDescriptorTable, DESCRIPTOR_TABLE, DescriptorTable, (UINT count, const Range* ranges), count, ranges) \
    FENCELINE_PARAMETER(Plain, InitAsConstants, 32BIT_CONSTANTS, Constants, (UINT count, UINT shaderRegister, UINT space = 0), shaderRegister, space, count) \
    FENCELINE_PARAMETER(Plain, InitAsConstantBufferView, CBV, Descriptor, descriptorParameters, __VA_ARGS__) \
    FENCELINE_PARAMETER(Plain, InitAsShaderResourceView, SRV, Descriptor, descriptorParameters, __VA_ARGS__) \
    FENCELINE_PARAMETER(Plain, InitAsUnorderedAccessView, UAV, Descriptor, descriptorParameters, __VA_ARGS__)

struct CD3DX12_ROOT_PARAMETER : D3D12_ROOT_PARAMETER {
    FENCELINE_EXTENDS(CD3DX12_ROOT_PARAMETER, D3D12_ROOT_PARAMETER)
    FENCELINE_PARAMETERS(D3D12_ROOT_PARAMETER, D3D12_DESCRIPTOR_RANGE, (UINT shaderRegister, UINT space = 0), shaderRegister, space)
};

struct CD3DX12_ROOT_PARAMETER1 : D3D12_ROOT_PARAMETER1 {
    FENCELINE_EXTENDS(CD3DX12_ROOT_PARAMETER1, D3D12_ROOT_PARAMETER1)
    FENCELINE_PARAMETERS(D3D12_ROOT_PARAMETER1, D3D12_DESCRIPTOR_RANGE1, (UINT shaderRegister, UINT space = 0, D3D12_ROOT_DESCRIPTOR_FLAGS flags = {}),
                         shaderRegister, space, flags)
};

#define FENCELINE_SIGNATURE(Parameter) \
    (UINT count, const Parameter* parameters, UINT samplerCount = 0, const D3D12_STATIC_SAMPLER_DESC* samplers = nullptr, D3D12_ROOT_SIGNATURE_FLAGS flags = {})

struct CD3DX12_ROOT_SIGNATURE_DESC : D3D12_ROOT_SIGNATURE_DESC {
    FENCELINE_INITS(CD3DX12_ROOT_SIGNATURE_DESC, D3D12_ROOT_SIGNATURE_DESC, FENCELINE_SIGNATURE(D3D12_ROOT_PARAMETER),
                    count, parameters, samplerCount, samplers, flags)
    CD3DX12_ROOT_SIGNATURE_DESC(CD3DX12_DEFAULT) noexcept : D3D12_ROOT_SIGNATURE_DESC{} {}
};

#define FENCELINE_VERSION(version, Desc, Parameter) \
    FENCELINE_FILLS(D3D12_VERSIONED_ROOT_SIGNATURE_DESC, Init_##version, FENCELINE_SIGNATURE(Parameter), \
                    target.Version = D3D_ROOT_SIGNATURE_VERSION_##version; target.Desc_##version = {count, parameters, samplerCount, samplers, flags}) \
    CD3DX12_VERSIONED_ROOT_SIGNATURE_DESC FENCELINE_SIGNATURE(Parameter) noexcept { Init_##version(count, parameters, samplerCount, samplers, flags); } \
    explicit CD3DX12_VERSIONED_ROOT_SIGNATURE_DESC(const Desc& desc) noexcept { \
        Init_##version(desc.NumParameters, desc.pParameters, desc.NumStaticSamplers, desc.pStaticSamplers, desc.Flags); \
    }

struct CD3DX12_VERSIONED_ROOT_SIGNATURE_DESC : D3D12_VERSIONED_ROOT_SIGNATURE_DESC {
    FENCELINE_EXTENDS(CD3DX12_VERSIONED_ROOT_SIGNATURE_DESC, D3D12_VERSIONED_ROOT_SIGNATURE_DESC)
    FENCELINE_VERSION(1_0, D3D12_ROOT_SIGNATURE_DESC, D3D12_ROOT_PARAMETER)
    FENCELINE_VERSION(1_1, D3D12_ROOT_SIGNATURE_DESC1, D3D12_ROOT_PARAMETER1)
    CD3DX12_VERSIONED_ROOT_SIGNATURE_DESC(CD3DX12_DEFAULT) noexcept { Init_1_1(0, nullptr); }
};

#undef FENCELINE_INITS
#undef FENCELINE_PARAMETER
#undef FENCELINE_PARAMETERS
#undef FENCELINE_SIGNATURE
#undef FENCELINE_VERSION

namespace d3dx12_detail {

// Version 1.0 is version 1.1 without the flags of ranges and root descriptors.
inline HRESULT serializeAsVersion1_0(const D3D12_ROOT_SIGNATURE_DESC1& desc, ID3DBlob** blob, ID3DBlob** errors) noexcept {
    UINT rangeCount = 0;
    for (UINT i = 0; i < desc.NumParameters; ++i)
        if (desc.pParameters[i].ParameterType == D3D12_ROOT_PARAMETER_TYPE_DESCRIPTOR_TABLE) rangeCount += desc.pParameters[i].DescriptorTable.NumDescriptorRanges;
    const Scratch<D3D12_DESCRIPTOR_RANGE> ranges(rangeCount);
    const Scratch<D3D12_ROOT_PARAMETER> parameters(desc.NumParameters);

    D3D12_DESCRIPTOR_RANGE* nextRange = ranges.items;
    for (UINT i = 0; i < desc.NumParameters; ++i) {
        const D3D12_ROOT_PARAMETER1& from = desc.pParameters[i];
        D3D12_ROOT_PARAMETER& to = parameters.items[i] = {from.ParameterType, {}, from.ShaderVisibility};
        if (from.ParameterType == D3D12_ROOT_PARAMETER_TYPE_DESCRIPTOR_TABLE) {
            to.DescriptorTable = {from.DescriptorTable.NumDescriptorRanges, nextRange};
            for (UINT j = 0; j < from.DescriptorTable.NumDescriptorRanges; ++j) {
                const D3D12_DESCRIPTOR_RANGE1& range = from.DescriptorTable.pDescriptorRanges[j];
                *nextRange++ = {range.RangeType, range.NumDescriptors, range.BaseShaderRegister, range.RegisterSpace, range.OffsetInDescriptorsFromTableStart};
            }
        } else if (from.ParameterType == D3D12_ROOT_PARAMETER_TYPE_32BIT_CONSTANTS) {
            to.Constants = from.Constants;
        } else {
            to.Descriptor = {from.Descriptor.ShaderRegister, from.Descriptor.RegisterSpace};
        }
    }
    const D3D12_ROOT_SIGNATURE_DESC older = {desc.NumParameters, parameters.items, desc.NumStaticSamplers, desc.pStaticSamplers, desc.Flags};
    return D3D12SerializeRootSignature(&older, D3D_ROOT_SIGNATURE_VERSION_1_0, blob, errors);
}

}

inline HRESULT D3DX12SerializeVersionedRootSignature(const D3D12_VERSIONED_ROOT_SIGNATURE_DESC* desc, D3D_ROOT_SIGNATURE_VERSION highest,
                                                     ID3DBlob** blob, ID3DBlob** errors) noexcept {
    if (errors) *errors = nullptr;
    if (highest < D3D_ROOT_SIGNATURE_VERSION_1_0) return E_INVALIDARG;
    if (highest > D3D_ROOT_SIGNATURE_VERSION_1_0) return D3D12SerializeVersionedRootSignature(desc, blob, errors);
    if (desc->Version == D3D_ROOT_SIGNATURE_VERSION_1_0) return D3D12SerializeRootSignature(&desc->Desc_1_0, highest, blob, errors);
    return desc->Version == D3D_ROOT_SIGNATURE_VERSION_1_1 ? d3dx12_detail::serializeAsVersion1_0(desc->Desc_1_1, blob, errors) : E_INVALIDARG;
}
