// Stands for both a step and a draw: all that matters is what it reads and what it writes.
StructuredBuffer<float> source : register(t0);
RWStructuredBuffer<float> destination : register(u0);

[RootSignature("SRV(t0, flags = DATA_VOLATILE), UAV(u0)")]
[numthreads(128, 1, 1)]
void CSMain(uint3 id : SV_DispatchThreadID)
{
    destination[id.x] = source[id.x] + 1;
}
