#include "scope.h"

void CreateRootSignatureInvalidConfiguration()
{
    // #region CREATE_ROOT_SIGNATURE_INVALID_CONFIGURATION
    CD3DX12_ROOT_PARAMETER1 parameters[2];
    parameters[0].InitAsConstantBufferView(0); // 2 DWORDs, however large the buffer.
    parameters[1].InitAsConstantBufferView(1);
    const CD3DX12_VERSIONED_ROOT_SIGNATURE_DESC desc(2, parameters);

    ComPtr<ID3DBlob> blob, error;
    const HRESULT result = D3D12SerializeVersionedRootSignature(&desc, &blob, &error);
    if (error) OutputDebugStringA(static_cast<const char*>(error->GetBufferPointer()));
    ThrowIfFailed(result);
    // #endregion
}

void CreateRootSignatureNotSupportedOnDevice()
{
    // #region CREATE_ROOT_SIGNATURE_NOT_SUPPORTED_ON_DEVICE
    D3D12_FEATURE_DATA_ROOT_SIGNATURE feature = { D3D_ROOT_SIGNATURE_VERSION_1_1 };
    if (FAILED(device->CheckFeatureSupport(
            D3D12_FEATURE_ROOT_SIGNATURE, &feature, sizeof feature)))
        feature.HighestVersion = D3D_ROOT_SIGNATURE_VERSION_1_0;

    ComPtr<ID3DBlob> blob, error;
    ThrowIfFailed(D3DX12SerializeVersionedRootSignature(
        &signatureDesc, feature.HighestVersion, &blob, &error));
    // #endregion
}

void CommandListDrawRootSignatureNotSet()
{
    // #region COMMAND_LIST_DRAW_ROOT_SIGNATURE_NOT_SET
    ThrowIfFailed(list->Reset(allocator, pipeline));
    list->SetGraphicsRootSignature(signature);
    // #endregion
}

void CommandListDrawRootSignatureMismatch()
{
    // #region COMMAND_LIST_DRAW_ROOT_SIGNATURE_MISMATCH
    list->SetPipelineState(material.pipeline);
    list->SetGraphicsRootSignature(material.signature);
    list->SetGraphicsRootConstantBufferView(0, address); // Arguments come after.
    // #endregion
}

void CommandListDispatchRootSignatureNotSet()
{
    // #region COMMAND_LIST_DISPATCH_ROOT_SIGNATURE_NOT_SET
    list->SetComputeRootSignature(signature);
    list->SetComputeRootUnorderedAccessView(0, buffer->GetGPUVirtualAddress());
    list->Dispatch(groups, 1, 1);
    // #endregion
}

void CommandListDispatchRootSignatureMismatch()
{
    // #region COMMAND_LIST_DISPATCH_ROOT_SIGNATURE_MISMATCH
    list->SetPipelineState(kernel.pipeline);
    list->SetComputeRootSignature(kernel.signature);
    list->SetComputeRootUnorderedAccessView(0, buffer->GetGPUVirtualAddress());
    // #endregion
}

void CommandListDescriptorTableNotSet()
{
    // #region COMMAND_LIST_DESCRIPTOR_TABLE_NOT_SET
    list->SetDescriptorHeaps(1, &heap);
    list->SetComputeRootSignature(signature);
    list->SetComputeRootDescriptorTable(1, heap->GetGPUDescriptorHandleForHeapStart());
    // #endregion
}

void CommandListRootConstantBufferViewNotSet()
{
    // #region COMMAND_LIST_ROOT_CONSTANT_BUFFER_VIEW_NOT_SET
    list->SetComputeRootSignature(signature);
    list->SetComputeRootUnorderedAccessView(0, buffer->GetGPUVirtualAddress());
    list->SetComputeRootConstantBufferView(1, upload->GetGPUVirtualAddress());
    // #endregion
}

void CommandListRootShaderResourceViewNotSet()
{
    // #region COMMAND_LIST_ROOT_SHADER_RESOURCE_VIEW_NOT_SET
    list->SetComputeRootSignature(signature);
    list->SetComputeRootShaderResourceView(1, upload->GetGPUVirtualAddress());
    // #endregion
}

void CommandListRootUnorderedAccessViewNotSet()
{
    // #region COMMAND_LIST_ROOT_UNORDERED_ACCESS_VIEW_NOT_SET
    list->SetComputeRootSignature(signature);
    list->SetComputeRootUnorderedAccessView(0, buffer->GetGPUVirtualAddress());
    // #endregion
}

void GpuBasedValidationRootArgumentUninitialized()
{
    // #region GPU_BASED_VALIDATION_ROOT_ARGUMENT_UNINITIALIZED
    const float scale = 0.5f;
    list->SetComputeRootSignature(signature);
    list->SetComputeRoot32BitConstants(1, 1, &scale, 0);
    // #endregion
}

void SetRootConstantInvalid()
{
    // #region SET_ROOT_CONSTANT_INVALID
    constexpr UINT count = sizeof(Constants) / 4;
    CD3DX12_ROOT_PARAMETER1 parameter;
    parameter.InitAsConstants(count, 0);

    list->SetGraphicsRoot32BitConstants(0, count, &constants, 0);
    // #endregion
}

void SetRootConstantBufferViewInvalid()
{
    // #region SET_ROOT_CONSTANT_BUFFER_VIEW_INVALID
    const UINT64 stride = (sizeof(Constants) + 255) & ~255ull;
    list->SetGraphicsRootConstantBufferView(
        1, upload->GetGPUVirtualAddress() + object * stride);
    // #endregion
}

void SetRootShaderResourceViewInvalid()
{
    // #region SET_ROOT_SHADER_RESOURCE_VIEW_INVALID
    enum Parameter { Settings, Values, Count };
    CD3DX12_ROOT_PARAMETER1 parameters[Count];
    parameters[Settings].InitAsConstants(4, 0);
    parameters[Values].InitAsShaderResourceView(0); // t0

    list->SetComputeRootShaderResourceView(Values, buffer->GetGPUVirtualAddress());
    // #endregion
}

void SetRootUnorderedAccessViewInvalid()
{
    // #region SET_ROOT_UNORDERED_ACCESS_VIEW_INVALID
    enum Parameter { Settings, Results, Count };
    CD3DX12_ROOT_PARAMETER1 parameters[Count];
    parameters[Settings].InitAsConstants(4, 0);
    parameters[Results].InitAsUnorderedAccessView(0); // u0

    list->SetComputeRootUnorderedAccessView(Results, buffer->GetGPUVirtualAddress());
    // #endregion
}

void StaticDescriptorInvalidDescriptorChange()
{
    // #region STATIC_DESCRIPTOR_INVALID_DESCRIPTOR_CHANGE
    device->CreateShaderResourceView(texture, nullptr, cpuHandle);
    list->SetComputeRootDescriptorTable(1, gpuHandle); // Frozen from here.
    // #endregion
}

void DataStaticDescriptorInvalidDataChange()
{
    // #region DATA_STATIC_DESCRIPTOR_INVALID_DATA_CHANGE
    std::memcpy(mapped, &constants, sizeof constants);
    list->SetComputeRootConstantBufferView(1, upload->GetGPUVirtualAddress());
    // #endregion
}

void DataStaticWhileSetAtExecuteDescriptorInvalidDataChange()
{
    // #region DATA_STATIC_WHILE_SET_AT_EXECUTE_DESCRIPTOR_INVALID_DATA_CHANGE
    list->CopyResource(buffer, upload);
    const auto barrier = CD3DX12_RESOURCE_BARRIER::Transition(
        buffer, D3D12_RESOURCE_STATE_COPY_DEST,
        D3D12_RESOURCE_STATE_VERTEX_AND_CONSTANT_BUFFER);
    list->ResourceBarrier(1, &barrier);
    list->SetComputeRootConstantBufferView(1, buffer->GetGPUVirtualAddress());
    // #endregion
}
