cbuffer Step : register(b0) { uint scale; };
RWStructuredBuffer<uint> sums : register(u0);

[numthreads(4, 1, 1)]
void CSMain(uint id : SV_DispatchThreadID) { sums[id] += scale * id; }
