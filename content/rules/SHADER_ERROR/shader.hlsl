RWTexture2D<float4> image : register(u0);

[RootSignature("DescriptorTable(UAV(u0))")]
[numthreads(16, 16, 1)]
void CSMain(uint2 pixel : SV_DispatchThreadID)
{
    float2 size;
    image.GetDimensions(size.x, size.y);
    float3 dusk = float3(0.1, 0.1, 0.35), glow = float3(1, 0.65, 0.3);
    image[pixel] = float4(lerp(dusk, glow, pixel.y / size.y), 1);
}
