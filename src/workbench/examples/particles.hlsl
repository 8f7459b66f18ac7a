cbuffer Step : register(b0) { uint count; float seconds; };
StructuredBuffer<float4> before : register(t0);
StructuredBuffer<float4> velocities : register(t1);
RWStructuredBuffer<float4> after : register(u0);

[numthreads(64, 1, 1)]
void CSMain(uint3 id : SV_DispatchThreadID)
{
    if (id.x >= count) return;
    after[id.x] = before[id.x] + velocities[id.x] * seconds;
}
