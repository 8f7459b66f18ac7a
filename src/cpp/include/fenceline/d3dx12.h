// What d3dx12.h offers, in a namespace, so that a project may bring its own copy.
// It also builds against the Windows SDK and MinGW: a part is left out where d3d12.h is too old for it.
#pragma once

#include <d3d12.h>
#include <string.h>

#define FENCELINE_LIST(...) __VA_ARGS__

// A helper is its plain structure with more ways to fill it in.
#define FENCELINE_EXTENDS(Helper, Plain) \
    Helper() = default; \
    explicit Helper(const Plain& plain) noexcept : Plain(plain) {}

// A method that fills in `target`, which is this object or, in the static form, the first argument.
#define FENCELINE_FILLS(Plain, Method, parameters, ...) \
    static void Method(Plain& target, FENCELINE_LIST parameters) noexcept { __VA_ARGS__; } \
    void Method(FENCELINE_LIST parameters) noexcept { Plain& target = *this; __VA_ARGS__; }

namespace fenceline::d3dx12 {

struct CD3DX12_DEFAULT {};
inline constexpr CD3DX12_DEFAULT D3D12_DEFAULT{};

#include "d3dx12/resources.h"
#include "d3dx12/regions.h"
#include "d3dx12/copies.h"
#include "d3dx12/barriers.h"
#include "d3dx12/descriptors.h"
#include "d3dx12/root-signatures.h"
#include "d3dx12/pipeline-states.h"
#include "d3dx12/pipeline-streams.h"
#include "d3dx12/features.h"
#include "d3dx12/comparisons.h"

template <class List> ID3D12CommandList* const* CommandListCast(List* const* lists) noexcept {
    return reinterpret_cast<ID3D12CommandList* const*>(lists);
}

}

#undef FENCELINE_LIST
#undef FENCELINE_EXTENDS
#undef FENCELINE_FILLS
