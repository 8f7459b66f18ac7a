// 64, 32, 16, 8, 4, 2 and 1 make seven mips.
const desc = CD3DX12_RESOURCE_DESC.Tex2D(DXGI_FORMAT_R8G8B8A8_UNORM, 64, 64);
const footprints = device.GetCopyableFootprints(desc, 0, 8, 0);
