// A team of SLICES threads shares the work for OWN bodies, which each keeps in registers.
#include "body.hlsl"

// The program chooses these. SLICES divides GROUP, and OWN is at most 4 and SLICES.
#ifndef OWN
#define OWN 2
#define SLICES 32
#define GROUP 256
#endif
#define TILE (4 * GROUP)
#define TEAMS (GROUP / SLICES)
#define BODIES (TEAMS * OWN)

// It holds positions, and at the end the slices' sums.
groupshared float4 tile[TILE];

[numthreads(GROUP, 1, 1)]
void CSMain(uint3 group : SV_GroupID, uint inGroup : SV_GroupIndex)
{
    // The remainder changes nothing, but shows the compiler that indices stay in range.
    uint thread = inGroup % GROUP;
    uint team = thread % TEAMS, slice = thread / TEAMS;
    float3 here[OWN], sum[OWN];
    [unroll] for (uint i = 0; i < OWN; i++) sum[i] = 0;

    uint start = 0;
    do
    {
        // Fetched along with the first tile, so that the group waits for memory only once.
        if (start == 0)
            [unroll] for (uint i = 0; i < OWN; i++)
                here[i] = positionOf(group.x * BODIES + team * OWN + i);
        [unroll] for (uint k = 0; k < TILE; k += GROUP)
            tile[k + thread] = float4(positionOf(start + k + thread), 0);
        GroupMemoryBarrierWithGroupSync();
        // #region slice
        for (uint j = 0; j < TILE / SLICES; j++)
        {
            float3 there = tile[j * SLICES + slice].xyz;
            [unroll] for (uint i = 0; i < OWN; i++)
            {
                float3 r = there - here[i];
                sum[i] = mad(r, inverseCube(r), sum[i]);
            }
        }
        // #endregion
        GroupMemoryBarrierWithGroupSync();
        start += TILE;
    } while (start < count);

    [unroll] for (uint i = 0; i < OWN; i++) tile[thread * OWN + i] = float4(sum[i], 0);
    GroupMemoryBarrierWithGroupSync();
    uint index = group.x * BODIES + thread;
    if (thread >= BODIES || index >= count) return;
    float3 total = 0;
    for (uint s = 0; s < SLICES; s++) total += tile[s * BODIES + thread].xyz;
    advance(index, mass * total);
}
