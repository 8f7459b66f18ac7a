cbuffer Material : register(b0) { float4 colour; };
RWStructuredBuffer<float4> results : register(u0);

[RootSignature("DescriptorTable(CBV(b0)), UAV(u0)")]
[numthreads(64, 1, 1)]
void main(uint id : SV_DispatchThreadID)
{
    results[id] = colour;
}
