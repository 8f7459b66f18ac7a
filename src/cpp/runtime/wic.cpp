// WIC's objects. The sandbox decodes the files.
#include "bitmap.h"
#include "com-object.h"
#include "text.h"

using namespace fenceline;

namespace {
using Bytes = std::vector<BYTE>;
constexpr UINT64 MOST_PIXELS = 1 << 26;

// What a file says of itself, beside its pixels.
struct Metadata {
    GUID container = GUID_ContainerFormatJpeg;
    // The one in which Windows gives such a file, but with 8 bits a channel and no palette.
    GUID format = GUID_WICPixelFormat24bppBGR;
    PROPVARIANT intent = {}, gamma = {};

    // The file has been decoded, so its chunks are whole.
    explicit Metadata(const Bytes& file) {
        constexpr int FIRST_CHUNK = 8, COLOUR_TYPE = 25, GREY = 0, RGB = 2;
        if (file[1] != 'P') return;
        container = GUID_ContainerFormatPng;
        format = file[COLOUR_TYPE] == GREY ? GUID_WICPixelFormat8bppGray : file[COLOUR_TYPE] == RGB ? format : GUID_WICPixelFormat32bppBGRA;
        auto numberAt = [](const BYTE* at) { return UINT(at[0]) << 24 | at[1] << 16 | at[2] << 8 | at[3]; };
        for (const BYTE* chunk = &file[FIRST_CHUNK]; memcmp(chunk + 4, "IEND", 4); chunk += 12 + numberAt(chunk)) {
            if (!memcmp(chunk + 4, "sRGB", 4)) intent = {VT_UI1, {.bVal = chunk[8]}};
            if (!memcmp(chunk + 4, "gAMA", 4)) gamma = {VT_UI4, {.uintVal = numberAt(chunk + 8)}};
            if (!memcmp(chunk + 4, "tRNS", 4)) format = GUID_WICPixelFormat32bppBGRA;
        }
    }
};

struct MetadataReader : ComObject<IWICMetadataQueryReader> {
    Metadata metadata;

    explicit MetadataReader(const Metadata& metadata) : metadata(metadata) {}
    HRESULT GetContainerFormat(GUID* format) override { return answer(format, metadata.container); }
    HRESULT GetMetadataByName(LPCWSTR name, PROPVARIANT* value) override {
        PROPVARIANT found = !wcscmp(name, L"/sRGB/RenderingIntent") ? metadata.intent : !wcscmp(name, L"/gAMA/ImageGamma") ? metadata.gamma : PROPVARIANT{};
        return found.vt == VT_EMPTY ? WINCODEC_ERR_PROPERTYNOTFOUND : value ? answer(value, found) : S_OK;
    }
};

template <class Interface> struct Source : ComObject<Interface, IWICBitmapSource> {
    Bitmap bitmap = {};

    HRESULT GetSize(UINT* width, UINT* height) override {
        return !bitmap.layout ? WINCODEC_ERR_NOTINITIALIZED : answer(width, bitmap.width) ?: answer(height, bitmap.height);
    }
    HRESULT GetPixelFormat(WICPixelFormatGUID* format) override { return bitmap.layout ? answer(format, bitmap.layout->format) : WINCODEC_ERR_NOTINITIALIZED; }
    HRESULT CopyPixels(const WICRect* area, UINT stride, UINT room, BYTE* to) override {
        if (!bitmap.layout) return WINCODEC_ERR_NOTINITIALIZED;
        INT allAcross = bitmap.width, allDown = bitmap.height;
        auto [x, y, width, height] = area ? *area : WICRect{0, 0, allAcross, allDown};
        size_t size = bitmap.layout->bytes.size(), row = width * size;
        if (!to || (x | y | width | height) < 0 || width > allAcross - x || height > allDown - y || stride < row) return E_INVALIDARG;
        if (height && UINT64(stride) * (height - 1) + row > room) return WINCODEC_ERR_INSUFFICIENTBUFFER;
        for (int line = 0; row && line < height; line++, to += stride) {
            fenceline_touch(to, row, true);
            memcpy(to, &bitmap.bytes[(y + line) * bitmap.stride() + x * size], row);
        }
        return S_OK;
    }

    // The pixels that a converter or a scaler starts from.
    HRESULT take(IWICBitmapSource* source, Bitmap& taken) {
        UINT width, height;
        GUID format;
        if (!source) return E_INVALIDARG;
        if (bitmap.layout) return WINCODEC_ERR_WRONGSTATE;
        if (HRESULT failure = source->GetSize(&width, &height) ?: source->GetPixelFormat(&format)) return failure;
        if (!layoutOf(format)) return WINCODEC_ERR_UNSUPPORTEDPIXELFORMAT;
        taken = {width, height, layoutOf(format)};
        return source->CopyPixels(nullptr, taken.stride(), taken.bytes.size(), taken.bytes.data());
    }
};

struct Frame : Source<IWICBitmapFrameDecode> {
    Metadata metadata;

    explicit Frame(const Bytes& file) : metadata(file) {}
    HRESULT GetMetadataQueryReader(IWICMetadataQueryReader** reader) override { return answer(reader, new MetadataReader(metadata)); }
};

struct Converter : Source<IWICFormatConverter> {
    HRESULT CanConvert(REFGUID from, REFGUID to, BOOL* can) override { return answer(can, layoutOf(from) && layoutOf(to)); }
    HRESULT Initialize(IWICBitmapSource* source, REFGUID format, WICBitmapDitherType, IWICPalette*, double, WICBitmapPaletteType) override {
        Bitmap taken;
        if (HRESULT failure = take(source, taken)) return failure;
        if (!layoutOf(format)) fenceline_stop("NOT_COVERED", "Here WIC converts only to grey, RGB, BGR, RGBA and BGRA with 8 bits a channel, and to 64bppRGBA.");
        bitmap = {taken.width, taken.height, layoutOf(format)};
        return bitmap.convertFrom(taken.bytes.data(), *taken.layout), S_OK;
    }
};

struct Scaler : Source<IWICBitmapScaler> {
    HRESULT Initialize(IWICBitmapSource* source, UINT width, UINT height, WICBitmapInterpolationMode mode) override {
        Bitmap taken;
        if (!width || !height) return E_INVALIDARG;
        if (UINT64(width) * height > MOST_PIXELS) return WINCODEC_ERR_IMAGESIZEOUTOFRANGE;
        if (HRESULT failure = take(source, taken)) return failure;
        bitmap = {width, height, taken.layout};
        return bitmap.scaleFrom(taken, mode == WICBitmapInterpolationModeNearestNeighbor), S_OK;
    }
};

struct Decoder : ComObject<IWICBitmapDecoder> {
    Frame* only;

    explicit Decoder(Frame* only) : only(only) {}
    ~Decoder() override { only->Release(); }
    HRESULT GetContainerFormat(GUID* format) override { return answer(format, only->metadata.container); }
    HRESULT GetFrameCount(UINT* count) override { return answer(count, 1); }
    HRESULT GetFrame(UINT index, IWICBitmapFrameDecode** frame) override { return index ? WINCODEC_ERR_FRAMEMISSING : (only->AddRef(), answer(frame, only)); }
};

struct Stream : ComObject<IWICStream, IStream> {
    Bytes bytes;
    size_t place = 0;

    HRESULT InitializeFromMemory(BYTE* from, DWORD size) override {
        if (!from) return E_INVALIDARG;
        fenceline_touch(from, size, false);
        return bytes.assign(from, from + size), S_OK;
    }
    HRESULT InitializeFromFilename(LPCWSTR path, DWORD access) override {
        HANDLE file = CreateFileW(path, access, FILE_SHARE_READ, nullptr, OPEN_EXISTING, 0, nullptr);
        if (file == INVALID_HANDLE_VALUE) return HRESULT_FROM_WIN32(GetLastError());
        bytes.resize(GetFileSize(file, nullptr));
        ReadFile(file, bytes.data(), bytes.size(), nullptr, nullptr);
        return CloseHandle(file), S_OK;
    }
    HRESULT Read(void* to, ULONG size, ULONG* done) override {
        size_t left = bytes.size() > place ? bytes.size() - place : 0, count = size < left ? size : left;
        if (count) fenceline_touch(to, count, true), memcpy(to, &bytes[place], count);
        place += count;
        return answer(done, count), S_OK;
    }
};

struct FormatInformation : ComObject<IWICPixelFormatInfo, IWICComponentInfo> {
    GUID format;
    // It starts with the bits of a pixel, but for BlackWhite.
    const char* name;

    FormatInformation(REFGUID format, const char* name) : format(format), name(name) {}
    HRESULT GetComponentType(WICComponentType* type) override { return answer(type, WICPixelFormat); }
    HRESULT GetFormatGUID(GUID* given) override { return answer(given, format); }
    HRESULT GetBitsPerPixel(UINT* bits) override { return answer(bits, atoi(name) ?: 1); }
    HRESULT GetChannelCount(UINT* count) override {
        auto has = [&](auto... parts) { return (... || strstr(name, parts)); };
        return answer(count, has("CMYKAlpha") ? 5 : has("RGBA", "BGRA", "RGBE", "B10A2", "CMYK") ? 4 : has("RGB", "BGR") ? 3 : 1);
    }
};

HRESULT decode(const std::string& name, const Bytes& file, IWICBitmapDecoder** decoder) {
    UINT width, height;
    BYTE* pixels = fenceline_picture(name.c_str(), file.data(), file.size(), &width, &height);
    if (!pixels) return answer(decoder, nullptr), WINCODEC_ERR_COMPONENTNOTFOUND;
    auto frame = new Frame(file);
    frame->bitmap = {width, height, layoutOf(frame->metadata.format)};
    frame->bitmap.convertFrom(pixels, *layoutOf(GUID_WICPixelFormat32bppRGBA));
    free(pixels);
    return answer(decoder, new Decoder(frame));
}

struct Factory : ComObject<IWICImagingFactory2, IWICImagingFactory> {
    HRESULT CreateDecoderFromFilename(LPCWSTR path, const GUID*, DWORD access, WICDecodeOptions, IWICBitmapDecoder** decoder) override {
        Stream stream;
        return stream.InitializeFromFilename(path, access) ?: decode('`' + textOf(path) + '`', stream.bytes, decoder);
    }
    HRESULT CreateDecoderFromStream(IStream* stream, const GUID*, WICDecodeOptions, IWICBitmapDecoder** decoder) override {
        if (!stream) return E_INVALIDARG;
        Bytes file, part(1 << 16);
        for (ULONG count; SUCCEEDED(stream->Read(part.data(), part.size(), &count)) && count;) file.insert(file.end(), part.data(), part.data() + count);
        return decode("The picture in this stream", file, decoder);
    }
    HRESULT CreateComponentInfo(REFCLSID component, IWICComponentInfo** information) override {
#define NAMED(name, ...) {GUID_WICPixelFormat##name, #name},
        static constexpr struct { GUID format; const char* name; } FORMATS[] = {FENCELINE_PIXEL_FORMATS(NAMED)};
        for (const auto& [format, name] : FORMATS)
            if (format == component) return answer(information, new FormatInformation(format, name));
        return WINCODEC_ERR_COMPONENTNOTFOUND;
    }
    HRESULT CreateFormatConverter(IWICFormatConverter** converter) override { return answer(converter, new Converter); }
    HRESULT CreateBitmapScaler(IWICBitmapScaler** scaler) override { return answer(scaler, new Scaler); }
    HRESULT CreateStream(IWICStream** stream) override { return answer(stream, new Stream); }
};
}

HRESULT CoCreateInstance(REFCLSID kind, IUnknown*, DWORD, REFIID id, LPVOID* object) noexcept {
    if (kind == CLSID_WICImagingFactory1 || kind == CLSID_WICImagingFactory2) return handOver(new Factory, id, object);
    return *object = nullptr, REGDB_E_CLASSNOTREG;
}
