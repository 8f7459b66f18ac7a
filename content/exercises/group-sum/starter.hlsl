StructuredBuffer<float> masses : register(t0);
RWStructuredBuffer<float> sums : register(u0); // One for each group.

groupshared float partial[64];

[numthreads(64, 1, 1)]
void CSMain(uint3 id : SV_DispatchThreadID, uint3 group : SV_GroupID,
            uint lane : SV_GroupIndex) {
  partial[lane] = masses[id.x];
  for (uint stride = 32; stride > 0; stride /= 2) {
    if (lane < stride) {
      partial[lane] += partial[lane + stride];
    }
  }
  if (lane == 0) sums[group.x] = partial[0];
}
