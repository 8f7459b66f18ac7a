// The method of Microsoft's sample: a group fetches the bodies a tile at a time.
// Reads past the end of `before` must give zero, so bind it with volatile descriptors.
#include "body.hlsl"

// #region kernel
#define TILE 128
groupshared float4 tile[TILE];

[numthreads(TILE, 1, 1)]
void CSMain(uint3 id : SV_DispatchThreadID, uint thread : SV_GroupIndex)
{
    float3 here = before[id.x].position.xyz;
    float3 acceleration = 0;
    uint tiles = (count + TILE - 1) / TILE;

    for (uint t = 0; t < tiles; t++)
    {
        tile[thread] = before[t * TILE + thread].position;
        GroupMemoryBarrierWithGroupSync(); // the tile is full
        [unroll] for (uint other = 0; other < TILE; other += 8)
            [unroll] for (uint i = 0; i < 8; i++)
                acceleration += pull(here, tile[other + i].xyz);
        GroupMemoryBarrierWithGroupSync(); // everyone has finished with it
    }

    uint phantoms = tiles * TILE - count;
    acceleration -= phantoms * pull(here, 0);
    if (id.x < count) advance(id.x, acceleration);
}
// #endregion
