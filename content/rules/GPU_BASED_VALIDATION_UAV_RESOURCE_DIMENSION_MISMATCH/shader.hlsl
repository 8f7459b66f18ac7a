RWTexture2D<float4> image : register(u0);

[RootSignature("DescriptorTable(UAV(u0))")]
[numthreads(1, 1, 1)]
void CSMain()
{
    image[uint2(0, 0)] = 1;
}
