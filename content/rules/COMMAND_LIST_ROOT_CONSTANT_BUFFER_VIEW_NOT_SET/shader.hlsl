RWStructuredBuffer<float> results : register(u0);
cbuffer Settings : register(b0) { float value; };

[RootSignature("UAV(u0), CBV(b0)")]
[numthreads(1, 1, 1)]
void CSMain()
{
    results[0] = value;
}
