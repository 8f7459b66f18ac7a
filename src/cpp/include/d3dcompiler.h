// FXC's API. A shader's error ends the run with a finding at its line, so no call here gives a blob of errors.
#pragma once
#include <d3dcommon.h>

#define D3D_COMPILER_VERSION 47
#define D3D_COMPILE_STANDARD_FILE_INCLUDE ((ID3DInclude*)(UINT_PTR)1)

#define D3DCOMPILE_DEBUG (1 << 0)
#define D3DCOMPILE_SKIP_VALIDATION (1 << 1)
#define D3DCOMPILE_SKIP_OPTIMIZATION (1 << 2)
#define D3DCOMPILE_PACK_MATRIX_ROW_MAJOR (1 << 3)
#define D3DCOMPILE_PACK_MATRIX_COLUMN_MAJOR (1 << 4)
#define D3DCOMPILE_PARTIAL_PRECISION (1 << 5)
#define D3DCOMPILE_NO_PRESHADER (1 << 8)
#define D3DCOMPILE_AVOID_FLOW_CONTROL (1 << 9)
#define D3DCOMPILE_PREFER_FLOW_CONTROL (1 << 10)
#define D3DCOMPILE_ENABLE_STRICTNESS (1 << 11)
#define D3DCOMPILE_ENABLE_BACKWARDS_COMPATIBILITY (1 << 12)
#define D3DCOMPILE_IEEE_STRICTNESS (1 << 13)
#define D3DCOMPILE_OPTIMIZATION_LEVEL0 (1 << 14)
#define D3DCOMPILE_OPTIMIZATION_LEVEL1 0
#define D3DCOMPILE_OPTIMIZATION_LEVEL2 (3 << 14)
#define D3DCOMPILE_OPTIMIZATION_LEVEL3 (1 << 15)
#define D3DCOMPILE_WARNINGS_ARE_ERRORS (1 << 18)
#define D3DCOMPILE_RESOURCES_MAY_ALIAS (1 << 19)
#define D3DCOMPILE_ENABLE_UNBOUNDED_DESCRIPTOR_TABLES (1 << 20)
#define D3DCOMPILE_ALL_RESOURCES_BOUND (1 << 21)
#define D3DCOMPILE_DEBUG_NAME_FOR_SOURCE (1 << 22)
#define D3DCOMPILE_DEBUG_NAME_FOR_BINARY (1 << 23)

#define FENCELINE_COMPILER(name) extern "C" __attribute__((import_module("api"), import_name(#name))) HRESULT name

FENCELINE_COMPILER(D3DCompile)(LPCVOID text, SIZE_T size, LPCSTR name, const D3D_SHADER_MACRO* macros, ID3DInclude* include,
    LPCSTR entry, LPCSTR target, UINT flags1, UINT flags2, ID3DBlob** code, ID3DBlob** errors) noexcept;
FENCELINE_COMPILER(D3DCompileFromFile)(LPCWSTR name, const D3D_SHADER_MACRO* macros, ID3DInclude* include,
    LPCSTR entry, LPCSTR target, UINT flags1, UINT flags2, ID3DBlob** code, ID3DBlob** errors) noexcept;
FENCELINE_COMPILER(D3DCreateBlob)(SIZE_T size, ID3DBlob** blob) noexcept;
FENCELINE_COMPILER(D3DReadFileToBlob)(LPCWSTR name, ID3DBlob** contents) noexcept;

inline HRESULT D3DCompile2(LPCVOID text, SIZE_T size, LPCSTR name, const D3D_SHADER_MACRO* macros, ID3DInclude* include,
    LPCSTR entry, LPCSTR target, UINT flags1, UINT flags2, UINT, LPCVOID, SIZE_T, ID3DBlob** code, ID3DBlob** errors) noexcept
{
    return D3DCompile(text, size, name, macros, include, entry, target, flags1, flags2, code, errors);
}
