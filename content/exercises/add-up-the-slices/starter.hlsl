cbuffer Step : register(b0) { uint count; };
StructuredBuffer<float3> positions : register(t0);
RWStructuredBuffer<float3> accelerations : register(u0);

float3 pull(float3 here, float3 there) {
  float3 r = there - here;
  return r * pow(dot(r, r) + 0.25, -1.5);
}

#define BODIES 4
#define SLICES 8

[numthreads(BODIES * SLICES, 1, 1)]
void CSMain(uint3 group : SV_GroupID, uint thread : SV_GroupIndex) {
  uint body = group.x * BODIES + thread % BODIES;
  uint slice = thread / BODIES;
  float3 here = positions[min(body, count - 1)];
  float3 sum = 0;
  for (uint other = slice; other < count; other += SLICES)
    sum += pull(here, positions[other]);

  accelerations[body] += sum;
}
