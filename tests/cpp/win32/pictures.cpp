// Loading textures with WIC. It holds on Windows too.
#include <windows.h>
#include <assert.h>
#include <stdio.h>
#include <vector>
#include <wincodec.h>
#include <wrl/client.h>

using Microsoft::WRL::ComPtr;
using Bytes = std::vector<BYTE>;

ComPtr<IWICImagingFactory> factory;

ComPtr<IWICBitmapFrameDecode> frameOf(const wchar_t* path, REFGUID expected) {
    ComPtr<IWICBitmapDecoder> decoder;
    ComPtr<IWICBitmapFrameDecode> frame;
    GUID format;
    assert(factory->CreateDecoderFromFilename(path, nullptr, GENERIC_READ, WICDecodeMetadataCacheOnDemand, &decoder) == S_OK);
    assert(FAILED(decoder->GetFrame(1, &frame)) && decoder->GetFrame(0, &frame) == S_OK);
    assert(frame->GetPixelFormat(&format) == S_OK && format == expected);
    return frame;
}

UINT bitsOf(REFGUID format) {
    ComPtr<IWICComponentInfo> component;
    ComPtr<IWICPixelFormatInfo> information;
    WICComponentType type;
    UINT bits;
    assert(factory->CreateComponentInfo(format, &component) == S_OK && component->GetComponentType(&type) == S_OK && type == WICPixelFormat);
    assert(component.As(&information) == S_OK && information->GetBitsPerPixel(&bits) == S_OK);
    return bits;
}

Bytes pixelsOf(IWICBitmapSource* source, REFGUID format, WICRect area) {
    ComPtr<IWICFormatConverter> converter;
    BOOL can;
    factory->CreateFormatConverter(&converter);
    assert(converter->CanConvert(GUID_WICPixelFormat32bppBGRA, format, &can) == S_OK && can);
    assert(converter->Initialize(source, format, WICBitmapDitherTypeNone, nullptr, 0, WICBitmapPaletteTypeCustom) == S_OK);
    UINT stride = area.Width * bitsOf(format) / 8;
    Bytes pixels(stride * area.Height);
    assert(converter->CopyPixels(&area, stride, pixels.size(), pixels.data()) == S_OK);
    return pixels;
}

int main() {
    CoInitialize(nullptr);
    assert(CoCreateInstance(CLSID_WICImagingFactory, nullptr, CLSCTX_INPROC_SERVER, IID_PPV_ARGS(&factory)) == S_OK);
    assert(bitsOf(GUID_WICPixelFormat128bppRGBAFloat) == 128 && bitsOf(GUID_WICPixelFormatBlackWhite) == 1);

    auto png = frameOf(L"data\\corners.png", GUID_WICPixelFormat32bppBGRA);
    UINT width, height;
    assert(png->GetSize(&width, &height) == S_OK && width == 2 && height == 2);
    Bytes padded(20);
    assert(png->CopyPixels(nullptr, 12, 20, padded.data()) == S_OK && padded[0] == 3 && padded[8] == 0 && padded[12] == 30);
    WICRect beyond = {1, 0, 2, 1};
    assert(FAILED(png->CopyPixels(nullptr, 12, 19, padded.data())) && png->CopyPixels(&beyond, 12, 20, padded.data()) == E_INVALIDARG);
    assert(pixelsOf(png.Get(), GUID_WICPixelFormat32bppRGBA, {0, 1, 2, 1}) == Bytes({10, 20, 30, 255, 200, 100, 50, 51}));
    assert(pixelsOf(png.Get(), GUID_WICPixelFormat32bppPBGRA, {1, 1, 1, 1}) == Bytes({10, 20, 40, 51}));

    auto jpeg = frameOf(L"data/orange.jpg", GUID_WICPixelFormat24bppBGR);
    ComPtr<IWICBitmapScaler> scaler;
    factory->CreateBitmapScaler(&scaler);
    assert(scaler->Initialize(jpeg.Get(), 3, 2, WICBitmapInterpolationModeFant) == S_OK && scaler->GetSize(&width, &height) == S_OK && width == 3);
    Bytes orange = pixelsOf(scaler.Get(), GUID_WICPixelFormat32bppRGBA, {2, 1, 1, 1});
    assert(orange[0] > 245 && abs(orange[1] - 128) < 8 && orange[2] < 10 && orange[3] == 255);

    Bytes file(4096);
    file.resize(fread(file.data(), 1, file.size(), fopen("data/corners.png", "rb")));
    ComPtr<IWICStream> stream;
    ComPtr<IWICBitmapDecoder> decoder;
    GUID container;
    assert(factory->CreateStream(&stream) == S_OK && stream->InitializeFromMemory(file.data(), file.size()) == S_OK);
    assert(factory->CreateDecoderFromStream(stream.Get(), nullptr, WICDecodeMetadataCacheOnDemand, &decoder) == S_OK);
    assert(decoder->GetContainerFormat(&container) == S_OK && container == GUID_ContainerFormatPng);

    auto opening = [&](const wchar_t* path) { return factory->CreateDecoderFromFilename(path, nullptr, GENERIC_READ, WICDecodeMetadataCacheOnLoad, &decoder); };
    assert(opening(L"absent.png") == HRESULT_FROM_WIN32(ERROR_FILE_NOT_FOUND) && opening(L"data/digits.txt") == WINCODEC_ERR_COMPONENTNOTFOUND);
    factory.Reset();
    printf("done\n");
}
