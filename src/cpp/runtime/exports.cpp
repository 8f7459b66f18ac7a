// What GetProcAddress finds. It is a file of its own, so that only a program that asks links it all.
#include "text.h"

#include <d3d12.h>
#include <d3dcompiler.h>
#include <dxcapi.h>
#include <dxgi.h>
#include <dxgidebug.h>

FARPROC GetProcAddress(HMODULE module, LPCSTR name) noexcept {
#define EXPORT(library, function) {#library, #function, (void*)function}
    static const struct { const char *library, *name; void* address; } EXPORTS[] = {
        EXPORT(d3d12, D3D12CreateDevice),
        EXPORT(d3d12, D3D12GetDebugInterface),
        EXPORT(d3d12, D3D12SerializeRootSignature),
        EXPORT(d3d12, D3D12SerializeVersionedRootSignature),
        EXPORT(dxgi, CreateDXGIFactory),
        EXPORT(dxgi, CreateDXGIFactory1),
        EXPORT(dxgi, CreateDXGIFactory2),
        EXPORT(dxgi, DXGIGetDebugInterface1),
        EXPORT(dxgidebug, DXGIGetDebugInterface),
        EXPORT(d3dcompiler_47, D3DCompile),
        EXPORT(d3dcompiler_47, D3DCompileFromFile),
        EXPORT(d3dcompiler_47, D3DCreateBlob),
        EXPORT(dxcompiler, DxcCreateInstance),
    };
    // A small number in place of a name is an ordinal.
    if (module && HIWORD(name))
        for (const auto& each : EXPORTS)
            if (!strcmp(each.library, (const char*)module) && !strcmp(each.name, name)) return FARPROC(each.address);
    return fenceline::failWith<FARPROC>(ERROR_PROC_NOT_FOUND);
}
