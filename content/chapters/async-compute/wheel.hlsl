// In place of gravity: each step turns every body a little way round the centre.
#include "body.hlsl"

[numthreads(128, 1, 1)]
void CSMain(uint3 id : SV_DispatchThreadID)
{
    if (id.x >= count) return;
    const float turn = radians(6);
    Body body = before[id.x];
    body.position.xy = mul(body.position.xy, float2x2(cos(turn), sin(turn), -sin(turn), cos(turn)));
    after[id.x] = body;
}
