// As much of Direct3D 11 as a texture loader for both versions needs to compile. Nothing here makes a device.
#pragma once

#include <windows.h>
#include <d3dcommon.h>
#include <dxgi.h>

constexpr int D3D10_REQ_TEXTURE2D_U_OR_V_DIMENSION = 8192, D3D10_REQ_TEXTURE3D_U_V_OR_W_DIMENSION = 2048, D3D11_REQ_MIP_LEVELS = 15,
    D3D11_REQ_TEXTURE1D_ARRAY_AXIS_DIMENSION = 2048, D3D11_REQ_TEXTURE1D_U_DIMENSION = 16384, D3D11_REQ_TEXTURE2D_ARRAY_AXIS_DIMENSION = 2048,
    D3D11_REQ_TEXTURE2D_U_OR_V_DIMENSION = 16384, D3D11_REQ_TEXTURE3D_U_V_OR_W_DIMENSION = 2048, D3D11_REQ_TEXTURECUBE_DIMENSION = 16384;

#define D3D11_PRIMITIVE_TOPOLOGY_3_CONTROL_POINT_PATCHLIST D3D_PRIMITIVE_TOPOLOGY_3_CONTROL_POINT_PATCHLIST
#define D3D11_PRIMITIVE_TOPOLOGY_4_CONTROL_POINT_PATCHLIST D3D_PRIMITIVE_TOPOLOGY_4_CONTROL_POINT_PATCHLIST
#define D3D11_PRIMITIVE_TOPOLOGY_16_CONTROL_POINT_PATCHLIST D3D_PRIMITIVE_TOPOLOGY_16_CONTROL_POINT_PATCHLIST

enum D3D11_USAGE { D3D11_USAGE_DEFAULT = 0, D3D11_USAGE_IMMUTABLE = 1, D3D11_USAGE_DYNAMIC = 2, D3D11_USAGE_STAGING = 3 };
enum D3D11_BIND_FLAG { D3D11_BIND_SHADER_RESOURCE = 8, D3D11_BIND_RENDER_TARGET = 0x20 };
enum D3D11_FORMAT_SUPPORT { D3D11_FORMAT_SUPPORT_MIP_AUTOGEN = 0x2000 };
enum D3D11_RESOURCE_MISC_FLAG { D3D11_RESOURCE_MISC_GENERATE_MIPS = 1, D3D11_RESOURCE_MISC_TEXTURECUBE = 4 };
enum D3D11_RESOURCE_DIMENSION {
    D3D11_RESOURCE_DIMENSION_UNKNOWN = 0, D3D11_RESOURCE_DIMENSION_BUFFER = 1, D3D11_RESOURCE_DIMENSION_TEXTURE1D = 2,
    D3D11_RESOURCE_DIMENSION_TEXTURE2D = 3, D3D11_RESOURCE_DIMENSION_TEXTURE3D = 4,
};
enum D3D11_SRV_DIMENSION {
    D3D11_SRV_DIMENSION_TEXTURE1D = 2, D3D11_SRV_DIMENSION_TEXTURE1DARRAY = 3, D3D11_SRV_DIMENSION_TEXTURE2D = 4, D3D11_SRV_DIMENSION_TEXTURE2DARRAY = 5,
    D3D11_SRV_DIMENSION_TEXTURE3D = 8, D3D11_SRV_DIMENSION_TEXTURECUBE = 9, D3D11_SRV_DIMENSION_TEXTURECUBEARRAY = 10,
    D3D_SRV_DIMENSION_TEXTURE1D = 2, D3D_SRV_DIMENSION_TEXTURE1DARRAY = 3, D3D_SRV_DIMENSION_TEXTURE2D = 4, D3D_SRV_DIMENSION_TEXTURE2DARRAY = 5,
    D3D_SRV_DIMENSION_TEXTURE3D = 8, D3D_SRV_DIMENSION_TEXTURECUBE = 9, D3D_SRV_DIMENSION_TEXTURECUBEARRAY = 10,
};

struct D3D11_BOX { UINT left, top, front, right, bottom, back; };
struct D3D11_SUBRESOURCE_DATA { const void* pSysMem; UINT SysMemPitch, SysMemSlicePitch; };
struct D3D11_TEXTURE1D_DESC { UINT Width, MipLevels, ArraySize; DXGI_FORMAT Format; D3D11_USAGE Usage; UINT BindFlags, CPUAccessFlags, MiscFlags; };
struct D3D11_TEXTURE2D_DESC { UINT Width, Height, MipLevels, ArraySize; DXGI_FORMAT Format; DXGI_SAMPLE_DESC SampleDesc; D3D11_USAGE Usage; UINT BindFlags, CPUAccessFlags, MiscFlags; };
struct D3D11_TEXTURE3D_DESC { UINT Width, Height, Depth, MipLevels; DXGI_FORMAT Format; D3D11_USAGE Usage; UINT BindFlags, CPUAccessFlags, MiscFlags; };
struct D3D11_SHADER_RESOURCE_VIEW_DESC {
    DXGI_FORMAT Format;
    D3D11_SRV_DIMENSION ViewDimension;
    union {
        struct { UINT MostDetailedMip, MipLevels; } Texture1D, Texture2D, Texture3D, TextureCube;
        struct { UINT MostDetailedMip, MipLevels, FirstArraySlice, ArraySize; } Texture1DArray, Texture2DArray;
        struct { UINT MostDetailedMip, MipLevels, First2DArrayFace, NumCubes; } TextureCubeArray;
    };
};

struct ID3D11DeviceChild : IUnknown { virtual HRESULT SetPrivateData(REFGUID id, UINT size, const void* data) = 0; };
struct ID3D11Resource : ID3D11DeviceChild {};
struct ID3D11Texture1D : ID3D11Resource {};
struct ID3D11Texture2D : ID3D11Resource {};
struct ID3D11Texture3D : ID3D11Resource {};
struct ID3D11ShaderResourceView : ID3D11DeviceChild { virtual void GetDesc(D3D11_SHADER_RESOURCE_VIEW_DESC* description) = 0; };
struct ID3D11DeviceContext : ID3D11DeviceChild {
    virtual void UpdateSubresource(ID3D11Resource* resource, UINT subresource, const D3D11_BOX* box, const void* data, UINT rowPitch, UINT depthPitch) = 0;
    virtual void GenerateMips(ID3D11ShaderResourceView* view) = 0;
};
struct ID3D11Device : IUnknown {
    virtual HRESULT CreateTexture1D(const D3D11_TEXTURE1D_DESC* description, const D3D11_SUBRESOURCE_DATA* data, ID3D11Texture1D** texture) = 0;
    virtual HRESULT CreateTexture2D(const D3D11_TEXTURE2D_DESC* description, const D3D11_SUBRESOURCE_DATA* data, ID3D11Texture2D** texture) = 0;
    virtual HRESULT CreateTexture3D(const D3D11_TEXTURE3D_DESC* description, const D3D11_SUBRESOURCE_DATA* data, ID3D11Texture3D** texture) = 0;
    virtual HRESULT CreateShaderResourceView(ID3D11Resource* resource, const D3D11_SHADER_RESOURCE_VIEW_DESC* description, ID3D11ShaderResourceView** view) = 0;
    virtual HRESULT CheckFormatSupport(DXGI_FORMAT format, UINT* support) = 0;
    virtual D3D_FEATURE_LEVEL GetFeatureLevel() = 0;
};

constexpr UINT D3D11CalcSubresource(UINT mip, UINT slice, UINT mips) noexcept { return mip + slice * mips; }
