// Puts questions to vkd3d, an independent implementation of D3D12, and prints one JSON answer a line.
// Built with a cases.inc that the test writes: calls of Footprints(), and printed C++ followed by Judge(desc).
#include <wsl/winadapter.h>

#include <d3d12.h>
#include <d3dx12.h>
#include <dxguids/dxguids.h>

#define VKD3D_NO_WIN32_TYPES
#include <vkd3d/vkd3d.h>

#include <climits>
#include <cstdio>
#include <string_view>
#include <vector>

// Places in the method tables of ID3DBlob and ID3D12Device.
enum Method { GetBufferPointer = 3, GetBufferSize = 4, CreateRootSignature = 16, GetCopyableFootprints = 38 };

template <typename Result, typename... Arguments>
Result Call(void* object, Method method, Arguments... arguments)
{
    // vkd3d keeps Windows's calling convention, which Microsoft's headers drop on Linux.
    using Function = Result(__attribute__((ms_abi))*)(void*, Arguments...);
    return (*static_cast<Function**>(object))[method](object, arguments...);
}

void* device;

void Footprints(UINT dimension, UINT format, UINT width, UINT height, UINT16 depth, UINT16 mips, UINT first, UINT count, UINT64 base)
{
    const D3D12_RESOURCE_DESC desc = { D3D12_RESOURCE_DIMENSION(dimension), 0, width, height, depth, mips, DXGI_FORMAT(format), { 1, 0 } };
    std::vector<D3D12_PLACED_SUBRESOURCE_FOOTPRINT> layouts(count);
    std::vector<UINT> rows(count);
    std::vector<UINT64> rowSizes(count);
    UINT64 total;
    Call<void>(device, GetCopyableFootprints, &desc, first, count, base, layouts.data(), rows.data(), rowSizes.data(), &total);
    std::printf("[");
    for (UINT i = 0; i < count; i++) {
        const auto& [offset, shape] = layouts[i];
        std::printf("[%lu,%u,%u,%u,%u,%u,%lu],", offset, shape.Width, shape.Height, shape.Depth, shape.RowPitch, rows[i], rowSizes[i]);
    }
    std::printf("%lu]\n", total);
}

void Judge(const D3D12_VERSIONED_ROOT_SIGNATURE_DESC& desc)
{
    ID3DBlob* blob;
    void* signature;
    const GUID id = uuidof<ID3D12RootSignature>();
    const bool valid = SUCCEEDED(vkd3d_serialize_versioned_root_signature(&desc, &blob, nullptr)) &&
        SUCCEEDED(Call<HRESULT>(device, CreateRootSignature, 0u, Call<void*>(blob, GetBufferPointer), Call<SIZE_T>(blob, GetBufferSize), &id, &signature));
    std::puts(valid ? "true" : "false");
}

// vkd3d asks for an extension that the software adapter lacks. Nothing here draws, so it can do without.
VkResult CreateVulkanDevice(VkPhysicalDevice adapter, const VkDeviceCreateInfo* wanted, const VkAllocationCallbacks* allocator, VkDevice* result)
{
    std::vector names(wanted->ppEnabledExtensionNames, wanted->ppEnabledExtensionNames + wanted->enabledExtensionCount);
    std::erase(names, std::string_view(VK_KHR_SHADER_DRAW_PARAMETERS_EXTENSION_NAME));
    VkDeviceCreateInfo info = *wanted;
    info.enabledExtensionCount = names.size();
    info.ppEnabledExtensionNames = names.data();
    return vkCreateDevice(adapter, &info, allocator, result);
}

PFN_vkVoidFunction FindVulkanFunction(VkInstance instance, const char* name)
{
    if (std::string_view(name) == "vkCreateDevice") return reinterpret_cast<PFN_vkVoidFunction>(CreateVulkanDevice);
    return vkGetInstanceProcAddr(instance, name);
}

int main()
{
    const vkd3d_instance_create_info instance = {
        .type = VKD3D_STRUCTURE_TYPE_INSTANCE_CREATE_INFO,
        .pfn_signal_event = [](HANDLE) { return S_OK; },
        .wchar_size = sizeof(WCHAR),
        .pfn_vkGetInstanceProcAddr = FindVulkanFunction,
    };
    const vkd3d_device_create_info info = {
        .type = VKD3D_STRUCTURE_TYPE_DEVICE_CREATE_INFO,
        .minimum_feature_level = D3D_FEATURE_LEVEL_11_0,
        .instance_create_info = &instance,
    };
    if (FAILED(vkd3d_create_device(&info, uuidof<ID3D12Device>(), &device))) return 1;
#include "cases.inc"
}
