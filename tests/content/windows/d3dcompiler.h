// The part of the shader compiler's library that listings use.
#pragma once
#include <d3dcommon.h>

#define D3DCOMPILE_DEBUG (1 << 0)
#define D3DCOMPILE_SKIP_OPTIMIZATION (1 << 2)
#define D3DCOMPILE_ENABLE_STRICTNESS (1 << 11)
#define D3DCOMPILE_OPTIMIZATION_LEVEL3 (1 << 15)
#define D3DCOMPILE_WARNINGS_ARE_ERRORS (1 << 18)
#define D3D_COMPILE_STANDARD_FILE_INCLUDE ((ID3DInclude*)(UINT_PTR)1)

HRESULT D3DCompileFromFile(LPCWSTR file, const D3D_SHADER_MACRO*, ID3DInclude*, LPCSTR entry, LPCSTR target,
                           UINT flags1, UINT flags2, ID3DBlob** code, ID3DBlob** errors);
HRESULT D3DReadFileToBlob(LPCWSTR file, ID3DBlob** contents);
