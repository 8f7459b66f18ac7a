cbuffer Step : register(b0) { uint count; };
// Both are longer than `count`.
StructuredBuffer<float3> positions : register(t0);
RWStructuredBuffer<float3> accelerations : register(u0);

float3 pull(float3 here, float3 there) {
  float3 r = there - here;
  return r * pow(dot(r, r) + 0.25, -1.5);
}

#define TILE 32
groupshared float3 tile[TILE];

[numthreads(TILE, 1, 1)]
void CSMain(uint3 id : SV_DispatchThreadID, uint thread : SV_GroupIndex) {
  float3 here = positions[id.x];
  float3 sum = 0;
  for (uint start = 0; start < count; start += TILE) {
    tile[thread] = positions[start + thread];
    GroupMemoryBarrierWithGroupSync();
    for (uint i = 0; i < TILE; i++) sum += pull(here, tile[i]);
    GroupMemoryBarrierWithGroupSync();
  }
  accelerations[id.x] = sum;
}
