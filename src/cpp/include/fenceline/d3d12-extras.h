// What d3d12.h has beyond the schema.
#pragma once

typedef void (*D3D12MessageFunc)(D3D12_MESSAGE_CATEGORY, D3D12_MESSAGE_SEVERITY, D3D12_MESSAGE_ID, LPCSTR description, void* context);
typedef HRESULT (*PFN_D3D12_CREATE_DEVICE)(IUnknown*, D3D_FEATURE_LEVEL, REFIID, void**);
typedef HRESULT (*PFN_D3D12_GET_DEBUG_INTERFACE)(REFIID, void**);
typedef HRESULT (*PFN_D3D12_SERIALIZE_ROOT_SIGNATURE)(const D3D12_ROOT_SIGNATURE_DESC*, D3D_ROOT_SIGNATURE_VERSION, ID3DBlob**, ID3DBlob**);
typedef HRESULT (*PFN_D3D12_SERIALIZE_VERSIONED_ROOT_SIGNATURE)(const D3D12_VERSIONED_ROOT_SIGNATURE_DESC*, ID3DBlob**, ID3DBlob**);

// Three bits for each component, and a bit above them so that zero is no mapping.
#define D3D12_ENCODE_SHADER_4_COMPONENT_MAPPING(x, y, z, w) (((x) & 7) | ((y) & 7) << 3 | ((z) & 7) << 6 | ((w) & 7) << 9 | 1 << 12)
#define D3D12_DECODE_SHADER_4_COMPONENT_MAPPING(component, mapping) ((D3D12_SHADER_COMPONENT_MAPPING)((mapping) >> 3 * (component) & 7))

#define D3D12_ENCODE_BASIC_FILTER(min, mag, mip, reduction) \
    ((D3D12_FILTER)(((min) & 3) << 4 | ((mag) & 3) << 2 | ((mip) & 3) | ((reduction) & 3) << 7))
#define D3D12_ENCODE_ANISOTROPIC_FILTER(reduction) ((D3D12_FILTER)(0x55 | ((reduction) & 3) << 7))
#define D3D12_DECODE_MIN_FILTER(filter) ((D3D12_FILTER_TYPE)((filter) >> 4 & 3))
#define D3D12_DECODE_MAG_FILTER(filter) ((D3D12_FILTER_TYPE)((filter) >> 2 & 3))
#define D3D12_DECODE_MIP_FILTER(filter) ((D3D12_FILTER_TYPE)((filter) & 3))
#define D3D12_DECODE_FILTER_REDUCTION(filter) ((D3D12_FILTER_REDUCTION_TYPE)((filter) >> 7 & 3))
#define D3D12_DECODE_IS_COMPARISON_FILTER(filter) (D3D12_DECODE_FILTER_REDUCTION(filter) == D3D12_FILTER_REDUCTION_TYPE_COMPARISON)
#define D3D12_DECODE_IS_ANISOTROPIC_FILTER(filter) (((filter) & 0x7f) == 0x55)
