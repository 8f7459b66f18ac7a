// The part of the Windows Imaging Component that loads a texture. It reads PNG and JPEG.
#pragma once

#include <fenceline/pixel-formats.h>
#include <windows.h>

DEFINE_GUID(CLSID_WICImagingFactory1, 0xcacaf262, 0x9370, 0x4615, 0xa1, 0x3b, 0x9f, 0x55, 0x39, 0xda, 0x4c, 0x0a);
DEFINE_GUID(CLSID_WICImagingFactory2, 0x317d06e8, 0x5f24, 0x433d, 0xbd, 0xf7, 0x79, 0xce, 0x68, 0xd8, 0xab, 0xc2);
DEFINE_GUID(GUID_ContainerFormatPng, 0x1b7cfaf4, 0x713f, 0x473c, 0xbb, 0xcd, 0x61, 0x37, 0x42, 0x5f, 0xae, 0xaf);
DEFINE_GUID(GUID_ContainerFormatJpeg, 0x19e4a5aa, 0x5662, 0x4fc5, 0xa0, 0xc0, 0x17, 0x58, 0x02, 0x8e, 0x10, 0x57);
DEFINE_GUID(GUID_ContainerFormatBmp, 0x0af1d87e, 0xfcfe, 0x4188, 0xbd, 0xeb, 0xa7, 0x90, 0x64, 0x71, 0xcb, 0xe3);
DEFINE_GUID(GUID_ContainerFormatGif, 0x1f8a5601, 0x7d4d, 0x4cbd, 0x9c, 0x82, 0x1b, 0xc8, 0xd4, 0xee, 0xb9, 0xa5);
DEFINE_GUID(GUID_ContainerFormatTiff, 0x163bcc30, 0xe2e9, 0x4f0b, 0x96, 0x1d, 0xa3, 0xe9, 0xfd, 0xb7, 0x88, 0xa3);
#define CLSID_WICImagingFactory CLSID_WICImagingFactory2

constexpr HRESULT WINCODEC_ERR_WRONGSTATE = HRESULT(0x88982f04), WINCODEC_ERR_NOTINITIALIZED = HRESULT(0x88982f0c),
    WINCODEC_ERR_PROPERTYNOTFOUND = HRESULT(0x88982f40), WINCODEC_ERR_COMPONENTNOTFOUND = HRESULT(0x88982f50),
    WINCODEC_ERR_IMAGESIZEOUTOFRANGE = HRESULT(0x88982f51), WINCODEC_ERR_FRAMEMISSING = HRESULT(0x88982f62),
    WINCODEC_ERR_UNSUPPORTEDPIXELFORMAT = HRESULT(0x88982f80), WINCODEC_ERR_UNSUPPORTEDOPERATION = HRESULT(0x88982f81),
    WINCODEC_ERR_INSUFFICIENTBUFFER = HRESULT(0x88982f8c);

typedef GUID WICPixelFormatGUID;
typedef REFGUID REFWICPixelFormatGUID;
typedef BYTE* WICInProcPointer;
typedef UINT32 WICColor;
struct WICRect { INT X, Y, Width, Height; };

enum WICDecodeOptions { WICDecodeMetadataCacheOnDemand = 0, WICDecodeMetadataCacheOnLoad = 1 };
enum WICComponentType { WICDecoder = 1, WICEncoder = 2, WICPixelFormatConverter = 4, WICPixelFormat = 0x20 };
enum WICBitmapDitherType { WICBitmapDitherTypeNone = 0, WICBitmapDitherTypeSolid = 0, WICBitmapDitherTypeOrdered4x4 = 1, WICBitmapDitherTypeErrorDiffusion = 8 };
enum WICBitmapPaletteType { WICBitmapPaletteTypeCustom = 0, WICBitmapPaletteTypeMedianCut = 1 };
enum WICBitmapInterpolationMode {
    WICBitmapInterpolationModeNearestNeighbor = 0, WICBitmapInterpolationModeLinear = 1, WICBitmapInterpolationModeCubic = 2,
    WICBitmapInterpolationModeFant = 3, WICBitmapInterpolationModeHighQualityCubic = 4 };

enum VARENUM { VT_EMPTY = 0, VT_BOOL = 11, VT_UI1 = 17, VT_UI2 = 18, VT_UI4 = 19 };
struct PROPVARIANT { WORD vt; union { UCHAR bVal; USHORT uiVal; UINT uintVal; ULONG ulVal; SHORT boolVal; }; };
inline void PropVariantInit(PROPVARIANT* value) noexcept { *value = {}; }
inline HRESULT PropVariantClear(PROPVARIANT* value) noexcept { return *value = {}, S_OK; }

struct IWICPalette;

MIDL_INTERFACE("0000000c-0000-0000-c000-000000000046") IStream : IUnknown {
    virtual HRESULT Read(void* to, ULONG size, ULONG* done) = 0;
};
MIDL_INTERFACE("135ff860-22b7-4ddf-b0f6-218f4f299a43") IWICStream : IStream {
    virtual HRESULT InitializeFromFilename(LPCWSTR path, DWORD access) = 0;
    virtual HRESULT InitializeFromMemory(WICInProcPointer bytes, DWORD size) = 0;
};
MIDL_INTERFACE("30989668-e1c9-4597-b395-458eedb808df") IWICMetadataQueryReader : IUnknown {
    virtual HRESULT GetContainerFormat(GUID* format) = 0;
    virtual HRESULT GetMetadataByName(LPCWSTR name, PROPVARIANT* value) = 0;
};
MIDL_INTERFACE("00000120-a8f2-4877-ba0a-fd2b6645fb94") IWICBitmapSource : IUnknown {
    virtual HRESULT GetSize(UINT* width, UINT* height) = 0;
    virtual HRESULT GetPixelFormat(WICPixelFormatGUID* format) = 0;
    virtual HRESULT CopyPixels(const WICRect* area, UINT stride, UINT room, BYTE* to) = 0;
};
MIDL_INTERFACE("3b16811b-6a43-4ec9-a813-3d930c13b940") IWICBitmapFrameDecode : IWICBitmapSource {
    virtual HRESULT GetMetadataQueryReader(IWICMetadataQueryReader** reader) = 0;
};
MIDL_INTERFACE("00000301-a8f2-4877-ba0a-fd2b6645fb94") IWICFormatConverter : IWICBitmapSource {
    virtual HRESULT Initialize(IWICBitmapSource* source, REFWICPixelFormatGUID format, WICBitmapDitherType dither, IWICPalette* palette, double alphaThreshold, WICBitmapPaletteType paletteType) = 0;
    virtual HRESULT CanConvert(REFWICPixelFormatGUID from, REFWICPixelFormatGUID to, BOOL* can) = 0;
};
MIDL_INTERFACE("00000302-a8f2-4877-ba0a-fd2b6645fb94") IWICBitmapScaler : IWICBitmapSource {
    virtual HRESULT Initialize(IWICBitmapSource* source, UINT width, UINT height, WICBitmapInterpolationMode mode) = 0;
};
MIDL_INTERFACE("9edde9e7-8dee-47ea-99df-e6faf2ed44bf") IWICBitmapDecoder : IUnknown {
    virtual HRESULT GetContainerFormat(GUID* format) = 0;
    virtual HRESULT GetFrameCount(UINT* count) = 0;
    virtual HRESULT GetFrame(UINT index, IWICBitmapFrameDecode** frame) = 0;
};
MIDL_INTERFACE("23bc3f0a-698b-4357-886b-f24d50671334") IWICComponentInfo : IUnknown {
    virtual HRESULT GetComponentType(WICComponentType* type) = 0;
};
MIDL_INTERFACE("e8eda601-3d48-431a-ab44-69059be88bbe") IWICPixelFormatInfo : IWICComponentInfo {
    virtual HRESULT GetFormatGUID(GUID* format) = 0;
    virtual HRESULT GetBitsPerPixel(UINT* bits) = 0;
    virtual HRESULT GetChannelCount(UINT* count) = 0;
};
MIDL_INTERFACE("ec5ec8a9-c395-4314-9c77-54d7a935ff70") IWICImagingFactory : IUnknown {
    virtual HRESULT CreateDecoderFromFilename(LPCWSTR path, const GUID* vendor, DWORD access, WICDecodeOptions options, IWICBitmapDecoder** decoder) = 0;
    virtual HRESULT CreateDecoderFromStream(IStream* stream, const GUID* vendor, WICDecodeOptions options, IWICBitmapDecoder** decoder) = 0;
    virtual HRESULT CreateComponentInfo(REFCLSID component, IWICComponentInfo** information) = 0;
    virtual HRESULT CreateFormatConverter(IWICFormatConverter** converter) = 0;
    virtual HRESULT CreateBitmapScaler(IWICBitmapScaler** scaler) = 0;
    virtual HRESULT CreateStream(IWICStream** stream) = 0;
};
MIDL_INTERFACE("7b816b45-1996-4476-b132-de9e247c8af0") IWICImagingFactory2 : IWICImagingFactory {};
#define IID_IWICImagingFactory __uuidof(IWICImagingFactory)
#define IID_IWICImagingFactory2 __uuidof(IWICImagingFactory2)
#define IID_IWICPixelFormatInfo __uuidof(IWICPixelFormatInfo)
#define IID_IWICBitmapSource __uuidof(IWICBitmapSource)
