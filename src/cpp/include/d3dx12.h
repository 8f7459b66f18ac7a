// The helpers for D3D12 that Microsoft's d3dx12.h made customary.
#ifndef __D3DX12_H__
#define __D3DX12_H__

#include "fenceline/d3dx12.h"

using namespace fenceline::d3dx12;
// Lookup by an argument's type ignores the directive above.
using fenceline::d3dx12::operator==;
using fenceline::d3dx12::operator!=;

#endif
