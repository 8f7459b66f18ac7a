// One thread for each body, which reads every other body from the buffer.
#include "body.hlsl"

// #region kernel
[numthreads(128, 1, 1)]
void CSMain(uint3 id : SV_DispatchThreadID)
{
    if (id.x >= count) return;
    float3 here = before[id.x].position.xyz;
    float3 acceleration = 0;
    for (uint other = 0; other < count; other++)
        acceleration += pull(here, before[other].position.xyz);
    advance(id.x, acceleration);
}
// #endregion
