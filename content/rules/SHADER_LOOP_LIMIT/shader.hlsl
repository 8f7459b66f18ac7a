RWTexture2D<float4> image : register(u0);

[RootSignature("DescriptorTable(UAV(u0))")]
[numthreads(16, 16, 1)]
void CSMain(uint2 pixel : SV_DispatchThreadID)
{
    float2 size;
    image.GetDimensions(size.x, size.y);
    float2 c = (pixel - size / 2) * 2.4 / size.y - float2(0.6, 0);

    float2 z = 0;
    uint steps = 0;
    while (dot(z, z) < 4 && steps < 100)
    {
        z = float2(z.x * z.x - z.y * z.y, 2 * z.x * z.y) + c;
        steps++;
    }
    float glow = steps < 100 ? steps / 25.0 : 0;
    image[pixel] = float4(glow * glow, glow * 0.8, sqrt(glow) * 0.8, 1);
}
