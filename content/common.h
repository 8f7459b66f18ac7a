// What every C++ listing in the book shares.
#pragma once

// #region common
#include <windows.h>
#include <d3d12.h>
#include <wrl/client.h>

#include <cstdio>
#include <stdexcept>

using Microsoft::WRL::ComPtr;

inline void ThrowIfFailed(HRESULT result)
{
    if (SUCCEEDED(result)) return;
    char text[32];
    std::snprintf(text, sizeof text, "HRESULT 0x%08X", static_cast<UINT>(result));
    throw std::runtime_error(text);
}
// #endregion
