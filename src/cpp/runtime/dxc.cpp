// DXC's API, on D3DCompile.
#include "com-object.h"
#include "text.h"

#include <d3dcompiler.h>
#include <deque>
#include <dxcapi.h>
#include <fenceline/wrl.h>
#include <span>
#include <vector>

using namespace fenceline;
using Microsoft::WRL::ComPtr;

namespace {
struct Blob : ComObject<IDxcBlobUtf8, IDxcBlobEncoding, IDxcBlob> {
    std::string bytes;

    Blob(const void* data, size_t size) : bytes((const char*)data, size) {}
    LPVOID GetBufferPointer() override { return bytes.data(); }
    SIZE_T GetBufferSize() override { return bytes.size(); }
    HRESULT GetEncoding(BOOL* isKnown, UINT32* codePage) override { return *isKnown = TRUE, *codePage = DXC_CP_UTF8, S_OK; }
    LPCSTR GetStringPointer() override { return bytes.c_str(); }
    SIZE_T GetStringLength() override { return bytes.size(); }
};

Blob* copyOf(auto* blob) { return blob ? new Blob(blob->GetBufferPointer(), blob->GetBufferSize()) : new Blob("", 0); }

HRESULT load(LPCWSTR path, auto** blob) {
    ComPtr<ID3DBlob> file;
    HRESULT result = D3DReadFileToBlob(path, &file);
    *blob = SUCCEEDED(result) ? copyOf(file.Get()) : nullptr;
    return result;
}

struct IncludeHandler : ComObject<IDxcIncludeHandler> {
    HRESULT LoadSource(LPCWSTR path, IDxcBlob** source) override { return load(path, source); }
};

struct Arguments : ComObject<IDxcCompilerArgs> {
    std::deque<std::wstring> texts;
    std::vector<LPCWSTR> pointers;

    Arguments(LPCWSTR name, LPCWSTR entry, LPCWSTR target, LPCWSTR* more, UINT32 count, const DxcDefine* defines, UINT32 defineCount) {
        if (name) add(name);
        if (entry && *entry) add(L"-E"), add(entry);
        if (target) add(L"-T"), add(target);
        AddArguments(more, count);
        AddDefines(defines, defineCount);
    }
    void add(std::wstring text) { pointers.push_back(texts.emplace_back(text).c_str()); }
    LPCWSTR* GetArguments() override { return pointers.data(); }
    UINT32 GetCount() override { return pointers.size(); }
    HRESULT AddArguments(LPCWSTR* more, UINT32 count) override {
        for (LPCWSTR each : std::span(more, count)) add(each);
        return S_OK;
    }
    HRESULT AddDefines(const DxcDefine* defines, UINT32 count) override {
        for (auto [name, value] : std::span(defines, count)) add(L"-D"), add(value ? std::wstring(name) + L'=' + value : name);
        return S_OK;
    }
};

// The arguments that change what a shader means.
struct Options {
    std::string name, entry = "main", target;
    std::vector<std::string> defines;
    UINT flags = 0;

    explicit Options(std::span<LPCWSTR> arguments) {
        for (size_t at = 0; at < arguments.size(); at++) {
            std::string argument = textOf(arguments[at]);
            if (argument.empty()) continue;
            if (argument[0] != '-' && argument[0] != '/') {
                if (name.empty()) name = argument;
                continue;
            }
            auto valueAfter = [&](size_t length) {
                size_t start = argument.find_first_not_of(' ', length);
                return start != argument.npos ? argument.substr(start) : ++at < arguments.size() ? textOf(arguments[at]) : "";
            };
            std::string option = argument.substr(1);
            if (option == "Zpr") flags |= D3DCOMPILE_PACK_MATRIX_ROW_MAJOR;
            else if (option.starts_with('E')) entry = valueAfter(2);
            else if (option.starts_with('T')) target = valueAfter(2);
            else if (option.starts_with('D')) defines.push_back(valueAfter(2));
            else if (option.starts_with('I')) valueAfter(2);
            else if (option.starts_with('F') || option == "HV") valueAfter(3);
        }
    }
};

struct Result : ComObject<IDxcResult, IDxcOperationResult> {
    HRESULT status;
    ComPtr<ID3DBlob> code, errors;

    Result(const void* source, size_t size, std::span<LPCWSTR> arguments) {
        Options options(arguments);
        std::vector<D3D_SHADER_MACRO> macros;
        for (std::string& define : options.defines) {
            char* sign = strchr(define.data(), '=');
            macros.push_back({define.c_str(), sign ? (*sign = 0, sign + 1) : "1"});
        }
        macros.push_back({});
        status = D3DCompile(source, strnlen((const char*)source, size), options.name.empty() ? nullptr : options.name.c_str(), macros.data(),
                            D3D_COMPILE_STANDARD_FILE_INCLUDE, options.entry.c_str(), options.target.c_str(), options.flags, 0, &code, &errors);
    }
    HRESULT GetStatus(HRESULT* to) override { return *to = status, S_OK; }
    HRESULT GetResult(IDxcBlob** to) override { return *to = copyOf(code.Get()), S_OK; }
    HRESULT GetErrorBuffer(IDxcBlobEncoding** to) override { return *to = copyOf(errors.Get()), S_OK; }
    BOOL HasOutput(DXC_OUT_KIND kind) override { return kind == DXC_OUT_ERRORS || (code && (kind == DXC_OUT_OBJECT || kind == DXC_OUT_ROOT_SIGNATURE)); }
    HRESULT GetOutput(DXC_OUT_KIND kind, REFIID id, void** output, IDxcBlobWide** name) override {
        if (name) *name = nullptr;
        if (!HasOutput(kind)) return *output = nullptr, E_INVALIDARG;
        // CreateRootSignature takes a shader that has one.
        return handOver(copyOf((kind == DXC_OUT_ERRORS ? errors : code).Get()), id, output);
    }
};

struct Library : ComObject<IDxcLibrary> {
    HRESULT CreateBlobFromFile(LPCWSTR path, UINT32*, IDxcBlobEncoding** blob) override { return load(path, blob); }
    HRESULT CreateBlobWithEncodingFromPinned(LPCVOID text, UINT32 size, UINT32, IDxcBlobEncoding** blob) override { return *blob = new Blob(text, size), S_OK; }
    HRESULT CreateBlobWithEncodingOnHeapCopy(LPCVOID text, UINT32 size, UINT32, IDxcBlobEncoding** blob) override { return *blob = new Blob(text, size), S_OK; }
    HRESULT CreateIncludeHandler(IDxcIncludeHandler** handler) override { return *handler = new IncludeHandler, S_OK; }
    HRESULT GetBlobAsUtf8(IDxcBlob* blob, IDxcBlobEncoding** text) override { return *text = copyOf(blob), S_OK; }
};

struct Utilities : ComObject<IDxcUtils> {
    HRESULT CreateBlobFromPinned(LPCVOID data, UINT32 size, UINT32, IDxcBlobEncoding** blob) override { return *blob = new Blob(data, size), S_OK; }
    HRESULT CreateBlob(LPCVOID data, UINT32 size, UINT32, IDxcBlobEncoding** blob) override { return *blob = new Blob(data, size), S_OK; }
    HRESULT LoadFile(LPCWSTR path, UINT32*, IDxcBlobEncoding** blob) override { return load(path, blob); }
    HRESULT CreateDefaultIncludeHandler(IDxcIncludeHandler** handler) override { return *handler = new IncludeHandler, S_OK; }
    HRESULT GetBlobAsUtf8(IDxcBlob* blob, IDxcBlobUtf8** text) override { return *text = copyOf(blob), S_OK; }
    HRESULT CreateReflection(const DxcBuffer*, REFIID, void**) override { fenceline_stop("NOT_COVERED", "IDxcUtils::CreateReflection is not provided."); }
    HRESULT BuildArguments(LPCWSTR name, LPCWSTR entry, LPCWSTR target, LPCWSTR* more, UINT32 count, const DxcDefine* defines, UINT32 defineCount, IDxcCompilerArgs** built) override {
        return *built = new Arguments(name, entry, target, more, count, defines, defineCount), S_OK;
    }
};

struct Compiler : ComObject<IDxcCompiler> {
    HRESULT Compile(IDxcBlob* source, LPCWSTR name, LPCWSTR entry, LPCWSTR target, LPCWSTR* more, UINT32 count, const DxcDefine* defines, UINT32 defineCount, IDxcIncludeHandler*, IDxcOperationResult** result) override {
        if (!source) return *result = nullptr, E_INVALIDARG;
        Arguments arguments(name, entry, target, more, count, defines, defineCount);
        return *result = new Result(source->GetBufferPointer(), source->GetBufferSize(), arguments.pointers), S_OK;
    }
};

struct Compiler3 : ComObject<IDxcCompiler3> {
    HRESULT Compile(const DxcBuffer* source, LPCWSTR* arguments, UINT32 count, IDxcIncludeHandler*, REFIID id, LPVOID* result) override {
        return source ? handOver(new Result(source->Ptr, source->Size, {arguments, count}), id, result) : E_INVALIDARG;
    }
};
}

HRESULT DxcCreateInstance(REFCLSID kind, REFIID id, LPVOID* object) {
    if (kind == CLSID_DxcCompiler) return id == __uuidof(IDxcCompiler) ? handOver(new Compiler, id, object) : handOver(new Compiler3, id, object);
    if (kind == CLSID_DxcUtils) return id == __uuidof(IDxcLibrary) ? handOver(new Library, id, object) : handOver(new Utilities, id, object);
    return *object = nullptr, REGDB_E_CLASSNOTREG;
}
