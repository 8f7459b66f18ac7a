// Your own kernel. The race checks its forces, and then times it.
// "Per group", under the picture, must be the number of bodies
// that one of its groups moves.
#include "body.hlsl"

[numthreads(128, 1, 1)]
void CSMain(uint3 id : SV_DispatchThreadID)
{
    if (id.x >= count) return;
    float3 here = before[id.x].position.xyz;
    float3 sum = 0;
    for (uint other = 0; other < count; other++)
    {
        float3 r = before[other].position.xyz - here;
        sum += r * inverseCube(r);
    }
    advance(id.x, mass * sum);
}
