// Computes each pair once. A ring of lanes keeps a block of bodies, and visitors go round
// it, collecting the reactions. CSPairs adds up the pulls, and CSMain moves the bodies.
#include "body.hlsl"

// The program chooses these. RING is a power of two from 4 to WaveLaneCountMin.
#ifndef OWN
#define OWN 4
#define RING 4
#define SHARES 32
#endif
#define GROUP 64

// #region totals
// There is no InterlockedAdd for floats, so each sum is kept as two integers: its
// whole part, and its fraction in units of 1 / FINE. They are zero between steps.
RWStructuredBuffer<int> totals : register(u1);
static const float FINE = 1 << 20;

void addTo(uint index, float3 acceleration)
{
    if (index >= count) return;
    int3 whole = round(acceleration);
    int3 fraction = round((acceleration - whole) * FINE);
    [unroll] for (uint axis = 0; axis < 3; axis++)
    {
        if (whole[axis] != 0) InterlockedAdd(totals[axis * count + index], whole[axis]);
        InterlockedAdd(totals[(axis + 3) * count + index], fraction[axis]);
    }
}
// #endregion

[numthreads(GROUP, 1, 1)]
void CSPairs(uint3 id : SV_DispatchThreadID, uint3 group : SV_GroupID)
{
    uint lane = WaveGetLaneIndex(), seat = lane % RING;
    uint next = lane - seat + (seat + 1) % RING;
    uint block = id.x / RING, blocks = (count + OWN * RING - 1) / (OWN * RING);

    // A row has one body for each seat of the ring, and a block has OWN rows.
    float3 here[OWN], sum[OWN];
    [unroll] for (uint i = 0; i < OWN; i++)
    {
        here[i] = positionOf((block * OWN + i) * RING + seat);
        sum[i] = 0;
    }

    // Each block meets itself and the next half of the blocks, wrapping round.
    // SHARES rings, one for each group.y, divide those rows between them.
    uint rows = (blocks / 2 + 1) * OWN;
    for (uint row = group.y; row < rows; row += SHARES)
    {
        uint visitor = (block * OWN + row) % (blocks * OWN) * RING + seat;
        // #region ring
        float3 there = positionOf(visitor), reaction = 0;
        for (uint stretch = 0; stretch < RING / 4; stretch++)
        [unroll] for (uint turn = 0; turn < 4; turn++)
        {
            [unroll] for (uint i = 0; i < OWN; i++)
            {
                float3 r = there - here[i];
                float strength = inverseCube(r);
                sum[i] = mad(r, strength, sum[i]);
                reaction = mad(r, -strength, reaction);
            }
            there = WaveReadLaneAt(there, next);
            reaction = WaveReadLaneAt(reaction, next);
        }
        // #endregion
        // Pairs within a block, or half way round, are met from both sides anyway.
        uint apart = row / OWN;
        if (apart != 0 && 2 * apart != blocks && block < blocks)
            addTo(visitor, mass * reaction);
    }
    [unroll] for (uint i = 0; i < OWN; i++)
        addTo((block * OWN + i) * RING + seat, mass * sum[i]);
}

[numthreads(GROUP, 1, 1)]
void CSMain(uint3 id : SV_DispatchThreadID)
{
    if (id.x >= count) return;
    float3 acceleration;
    [unroll] for (uint axis = 0; axis < 3; axis++)
    {
        uint whole = axis * count + id.x, fraction = whole + 3 * count;
        acceleration[axis] = totals[whole] + totals[fraction] / FINE;
        totals[whole] = totals[fraction] = 0;
    }
    advance(id.x, acceleration);
}
