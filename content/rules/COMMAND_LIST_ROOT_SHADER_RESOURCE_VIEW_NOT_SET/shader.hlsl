RWStructuredBuffer<float> results : register(u0);
StructuredBuffer<float4> values : register(t0);

[RootSignature("UAV(u0), SRV(t0)")]
[numthreads(1, 1, 1)]
void CSMain()
{
    results[0] = values[0].x;
}
