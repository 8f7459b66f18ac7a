// DXC's API, on the same compiler as D3DCompile. Includes are found among the project's files, whatever the handler.
#pragma once

#include <windows.h>

DEFINE_GUID(CLSID_DxcCompiler, 0x73e22d93, 0xe6ce, 0x47f3, 0xb5, 0xbf, 0xf0, 0x66, 0x4f, 0x39, 0xc1, 0xb0);
DEFINE_GUID(CLSID_DxcLibrary, 0x6245d6af, 0x66e0, 0x48fd, 0x80, 0xb4, 0x4d, 0x27, 0x17, 0x96, 0x74, 0x8c);
#define CLSID_DxcUtils CLSID_DxcLibrary

#define DXC_CP_ACP 0
#define DXC_CP_UTF8 65001
#define DXC_ARG_DEBUG L"-Zi"
#define DXC_ARG_SKIP_VALIDATION L"-Vd"
#define DXC_ARG_SKIP_OPTIMIZATIONS L"-Od"
#define DXC_ARG_PACK_MATRIX_ROW_MAJOR L"-Zpr"
#define DXC_ARG_PACK_MATRIX_COLUMN_MAJOR L"-Zpc"
#define DXC_ARG_ENABLE_STRICTNESS L"-Ges"
#define DXC_ARG_IEEE_STRICTNESS L"-Gis"
#define DXC_ARG_OPTIMIZATION_LEVEL0 L"-O0"
#define DXC_ARG_OPTIMIZATION_LEVEL1 L"-O1"
#define DXC_ARG_OPTIMIZATION_LEVEL2 L"-O2"
#define DXC_ARG_OPTIMIZATION_LEVEL3 L"-O3"
#define DXC_ARG_WARNINGS_ARE_ERRORS L"-WX"
#define DXC_ARG_ALL_RESOURCES_BOUND L"-all_resources_bound"

enum DXC_OUT_KIND {
    DXC_OUT_NONE, DXC_OUT_OBJECT, DXC_OUT_ERRORS, DXC_OUT_PDB, DXC_OUT_SHADER_HASH, DXC_OUT_DISASSEMBLY, DXC_OUT_HLSL, DXC_OUT_TEXT,
    DXC_OUT_REFLECTION, DXC_OUT_ROOT_SIGNATURE,
};
struct DxcBuffer { LPCVOID Ptr; SIZE_T Size; UINT Encoding; };
struct DxcDefine { LPCWSTR Name, Value; };

MIDL_INTERFACE("8ba5fb08-5195-40e2-ac58-0d989c3a0102") IDxcBlob : IUnknown {
    virtual LPVOID GetBufferPointer() = 0;
    virtual SIZE_T GetBufferSize() = 0;
};
MIDL_INTERFACE("7241d424-2646-4191-97c0-98e96e42fc68") IDxcBlobEncoding : IDxcBlob {
    virtual HRESULT GetEncoding(BOOL* isKnown, UINT32* codePage) = 0;
};
MIDL_INTERFACE("3da636c9-ba71-4024-a301-30cbf125305b") IDxcBlobUtf8 : IDxcBlobEncoding {
    virtual LPCSTR GetStringPointer() = 0;
    virtual SIZE_T GetStringLength() = 0;
};
MIDL_INTERFACE("a3f84eab-0faa-497e-a39c-ee6ed60b2d84") IDxcBlobWide : IDxcBlobEncoding {
    virtual LPCWSTR GetStringPointer() = 0;
    virtual SIZE_T GetStringLength() = 0;
};
typedef IDxcBlobWide IDxcBlobUtf16;

MIDL_INTERFACE("7f61fc7d-950d-467f-b3e3-3c02fb49187c") IDxcIncludeHandler : IUnknown {
    virtual HRESULT LoadSource(LPCWSTR path, IDxcBlob** source) = 0;
};
MIDL_INTERFACE("73effe2a-70dc-45f8-9690-eff64c02429d") IDxcCompilerArgs : IUnknown {
    virtual LPCWSTR* GetArguments() = 0;
    virtual UINT32 GetCount() = 0;
    virtual HRESULT AddArguments(LPCWSTR* arguments, UINT32 count) = 0;
    virtual HRESULT AddDefines(const DxcDefine* defines, UINT32 count) = 0;
};

MIDL_INTERFACE("cedb484a-d4e9-445a-b991-ca21ca157dc2") IDxcOperationResult : IUnknown {
    virtual HRESULT GetStatus(HRESULT* status) = 0;
    virtual HRESULT GetResult(IDxcBlob** code) = 0;
    virtual HRESULT GetErrorBuffer(IDxcBlobEncoding** errors) = 0;
};
MIDL_INTERFACE("58346cda-dde7-4497-9461-6f87af5e0659") IDxcResult : IDxcOperationResult {
    virtual BOOL HasOutput(DXC_OUT_KIND kind) = 0;
    virtual HRESULT GetOutput(DXC_OUT_KIND kind, REFIID id, void** output, IDxcBlobWide** name) = 0;
};

MIDL_INTERFACE("e5204dc7-d18c-4c3c-bdfb-851673980fe7") IDxcLibrary : IUnknown {
    virtual HRESULT CreateBlobFromFile(LPCWSTR path, UINT32* codePage, IDxcBlobEncoding** blob) = 0;
    virtual HRESULT CreateBlobWithEncodingFromPinned(LPCVOID text, UINT32 size, UINT32 codePage, IDxcBlobEncoding** blob) = 0;
    virtual HRESULT CreateBlobWithEncodingOnHeapCopy(LPCVOID text, UINT32 size, UINT32 codePage, IDxcBlobEncoding** blob) = 0;
    virtual HRESULT CreateIncludeHandler(IDxcIncludeHandler** handler) = 0;
    virtual HRESULT GetBlobAsUtf8(IDxcBlob* blob, IDxcBlobEncoding** text) = 0;
};
MIDL_INTERFACE("4605c4cb-2019-492a-ada4-65f20bb7d67f") IDxcUtils : IUnknown {
    virtual HRESULT CreateBlobFromPinned(LPCVOID data, UINT32 size, UINT32 codePage, IDxcBlobEncoding** blob) = 0;
    virtual HRESULT CreateBlob(LPCVOID data, UINT32 size, UINT32 codePage, IDxcBlobEncoding** blob) = 0;
    virtual HRESULT LoadFile(LPCWSTR path, UINT32* codePage, IDxcBlobEncoding** blob) = 0;
    virtual HRESULT CreateDefaultIncludeHandler(IDxcIncludeHandler** handler) = 0;
    virtual HRESULT GetBlobAsUtf8(IDxcBlob* blob, IDxcBlobUtf8** text) = 0;
    virtual HRESULT CreateReflection(const DxcBuffer* data, REFIID id, void** reflection) = 0;
    virtual HRESULT BuildArguments(LPCWSTR name, LPCWSTR entry, LPCWSTR target, LPCWSTR* arguments, UINT32 count, const DxcDefine* defines, UINT32 defineCount, IDxcCompilerArgs** built) = 0;
};

MIDL_INTERFACE("8c210bf3-011f-4422-8d70-6f9acb8db617") IDxcCompiler : IUnknown {
    virtual HRESULT Compile(IDxcBlob* source, LPCWSTR name, LPCWSTR entry, LPCWSTR target, LPCWSTR* arguments, UINT32 count, const DxcDefine* defines, UINT32 defineCount, IDxcIncludeHandler* includes, IDxcOperationResult** result) = 0;
};
MIDL_INTERFACE("228b4687-5a6a-4730-900c-9702b2203f54") IDxcCompiler3 : IUnknown {
    virtual HRESULT Compile(const DxcBuffer* source, LPCWSTR* arguments, UINT32 count, IDxcIncludeHandler* includes, REFIID id, LPVOID* result) = 0;
};

extern "C" HRESULT DxcCreateInstance(REFCLSID kind, REFIID id, LPVOID* object);
typedef HRESULT (*DxcCreateInstanceProc)(REFCLSID kind, REFIID id, LPVOID* object);
