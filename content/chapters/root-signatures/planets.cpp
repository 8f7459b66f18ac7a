#include "../../common.h"

// #region create
#include <d3dx12.h>

ComPtr<ID3D12RootSignature> CreatePlanetSignature(ID3D12Device* device)
{
    CD3DX12_DESCRIPTOR_RANGE1 surface(D3D12_DESCRIPTOR_RANGE_TYPE_SRV, 1, 0);
    CD3DX12_ROOT_PARAMETER1 parameters[3];
    parameters[0].InitAsConstants(4, 1);       // b1: Planet
    parameters[1].InitAsConstantBufferView(0); // b0: Frame
    parameters[2].InitAsDescriptorTable(1, &surface, D3D12_SHADER_VISIBILITY_PIXEL);
    CD3DX12_STATIC_SAMPLER_DESC smooth(0);
    CD3DX12_VERSIONED_ROOT_SIGNATURE_DESC desc(3, parameters, 1, &smooth);

    // A runtime that has never heard of version 1.1 fails the query itself.
    D3D12_FEATURE_DATA_ROOT_SIGNATURE support = { D3D_ROOT_SIGNATURE_VERSION_1_1 };
    if (FAILED(device->CheckFeatureSupport(
            D3D12_FEATURE_ROOT_SIGNATURE, &support, sizeof support)))
        support.HighestVersion = D3D_ROOT_SIGNATURE_VERSION_1_0;

    ComPtr<ID3DBlob> blob, error;
    const HRESULT result = D3DX12SerializeVersionedRootSignature(
        &desc, support.HighestVersion, &blob, &error);
    if (error) std::fputs(static_cast<char*>(error->GetBufferPointer()), stderr);
    ThrowIfFailed(result);

    ComPtr<ID3D12RootSignature> signature;
    ThrowIfFailed(device->CreateRootSignature(0, blob->GetBufferPointer(),
        blob->GetBufferSize(), IID_PPV_ARGS(&signature)));
    return signature;
}
// #endregion

// #region record
struct Planet { float centre[2], radius, spin; };

void RecordPlanets(ID3D12GraphicsCommandList* list, ID3D12RootSignature* signature,
    ID3D12PipelineState* pipeline, ID3D12DescriptorHeap* heap, UINT increment,
    D3D12_GPU_VIRTUAL_ADDRESS frame, const Planet* planets, UINT count)
{
    list->SetDescriptorHeaps(1, &heap);
    list->SetGraphicsRootSignature(signature);
    list->SetPipelineState(pipeline);
    list->SetGraphicsRootConstantBufferView(1, frame);

    CD3DX12_GPU_DESCRIPTOR_HANDLE slot(heap->GetGPUDescriptorHandleForHeapStart());
    for (UINT i = 0; i < count; i++, slot.Offset(1, increment)) {
        list->SetGraphicsRoot32BitConstants(0, sizeof(Planet) / 4, &planets[i], 0);
        list->SetGraphicsRootDescriptorTable(2, slot);
        list->DrawInstanced(4, 1, 0, 0);
    }
}
// #endregion
