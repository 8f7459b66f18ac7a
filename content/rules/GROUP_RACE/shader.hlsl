RWTexture2D<float4> image : register(u0);
groupshared float3 tile[256];

[RootSignature("DescriptorTable(UAV(u0))")]
[numthreads(16, 16, 1)]
void CSMain(uint2 pixel : SV_DispatchThreadID, uint index : SV_GroupIndex)
{
    float2 size;
    image.GetDimensions(size.x, size.y);
    float ring = cos(length(pixel - size / 2) * 24 / size.y) / 2 + 0.5;

    tile[index] = lerp(float3(0.1, 0.15, 0.45), float3(1, 0.8, 0.4), ring);
    GroupMemoryBarrierWithGroupSync();
    uint corner = index | 0x33; // The last thread of this block of 4 × 4.
    image[pixel] = float4(tile[corner], 1);
}
