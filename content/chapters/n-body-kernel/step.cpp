#include "../../common.h"

// #region create
#include <d3dx12.h>

#include <utility>

struct Step { UINT count; float mass, softening, timeStep, damping; };
constexpr UINT STEP_DWORDS = sizeof(Step) / 4;
constexpr UINT TILE = 128; // as in [numthreads]

ComPtr<ID3D12RootSignature> CreateStepSignature(ID3D12Device* device)
{
    // Without this flag, the kernel's reads past the end are undefined.
    CD3DX12_DESCRIPTOR_RANGE1 before(D3D12_DESCRIPTOR_RANGE_TYPE_SRV, 1, 0, 0,
        D3D12_DESCRIPTOR_RANGE_FLAG_DESCRIPTORS_VOLATILE);
    CD3DX12_DESCRIPTOR_RANGE1 after(D3D12_DESCRIPTOR_RANGE_TYPE_UAV, 1, 0);
    CD3DX12_ROOT_PARAMETER1 parameters[3];
    parameters[0].InitAsConstants(STEP_DWORDS, 0);
    parameters[1].InitAsDescriptorTable(1, &before);
    parameters[2].InitAsDescriptorTable(1, &after);
    CD3DX12_VERSIONED_ROOT_SIGNATURE_DESC desc(3, parameters);

    ComPtr<ID3DBlob> blob;
    ThrowIfFailed(D3D12SerializeVersionedRootSignature(&desc, &blob, nullptr));
    ComPtr<ID3D12RootSignature> signature;
    ThrowIfFailed(device->CreateRootSignature(0, blob->GetBufferPointer(),
        blob->GetBufferSize(), IID_PPV_ARGS(&signature)));
    return signature;
}

ComPtr<ID3D12PipelineState> CreateKernel(ID3D12Device* device,
    ID3D12RootSignature* signature, D3D12_SHADER_BYTECODE shader)
{
    D3D12_COMPUTE_PIPELINE_STATE_DESC desc = {};
    desc.pRootSignature = signature;
    desc.CS = shader;
    ComPtr<ID3D12PipelineState> kernel;
    ThrowIfFailed(device->CreateComputePipelineState(&desc, IID_PPV_ARGS(&kernel)));
    return kernel;
}
// #endregion

// #region record
struct Bodies
{
    ComPtr<ID3D12Resource> buffer; // made with ALLOW_UNORDERED_ACCESS
    D3D12_GPU_DESCRIPTOR_HANDLE srv, uav;
};

// Call it once in a submission, with the descriptor heap set. Then draw `current`.
void RecordStep(ID3D12GraphicsCommandList* list, ID3D12RootSignature* signature,
    ID3D12PipelineState* kernel, const Step& step, Bodies& current, Bodies& next)
{
    list->SetComputeRootSignature(signature);
    list->SetComputeRoot32BitConstants(0, STEP_DWORDS, &step, 0);
    list->SetComputeRootDescriptorTable(1, current.srv);
    list->SetComputeRootDescriptorTable(2, next.uav);
    list->SetPipelineState(kernel);
    list->Dispatch((step.count + TILE - 1) / TILE, 1, 1);

    // The dispatch has promoted the buffer from COMMON.
    const auto written = CD3DX12_RESOURCE_BARRIER::Transition(next.buffer.Get(),
        D3D12_RESOURCE_STATE_UNORDERED_ACCESS,
        D3D12_RESOURCE_STATE_NON_PIXEL_SHADER_RESOURCE);
    list->ResourceBarrier(1, &written);
    std::swap(current, next);
}
// #endregion
