// What every n-body kernel shares: its bindings, and one step in time.
#pragma once

// #region bindings
struct Body
{
    float4 position; // w: a tint, which only the drawing uses
    float4 velocity; // w: the size of the last acceleration
};

cbuffer Step : register(b0)
{
    uint count;
    float mass; // of each body, times the constant of gravitation
    float softening;
    float timeStep;
    float damping;
};

StructuredBuffer<Body> before : register(t0);
RWStructuredBuffer<Body> after : register(u0);
// #endregion

// #region pull
// The acceleration of a body at `here` that is due to one at `there`.
float3 pull(float3 here, float3 there)
{
    float3 r = there - here;
    float inverse = 1 / sqrt(dot(r, r) + softening * softening);
    return r * (mass * inverse * inverse * inverse);
}
// #endregion

// #region inverse-cube
// The same law with less arithmetic: the pull is mass * r * inverseCube(r).
float inverseCube(float3 r)
{
    float squared = mad(r.x, r.x, softening * softening);
    squared = mad(r.z, r.z, mad(r.y, r.y, squared));
    return rsqrt(squared * squared * squared);
}
// #endregion

// Bodies past the end are put so far away that inverseCube gives zero.
float3 positionOf(uint index)
{
    return index < count ? before[index].position.xyz : 1e18;
}

// #region advance
void advance(uint index, float3 acceleration)
{
    Body body = before[index];
    body.velocity.xyz = (body.velocity.xyz + acceleration * timeStep) * damping;
    body.position.xyz += body.velocity.xyz * timeStep;
    body.velocity.w = length(acceleration);
    after[index] = body;
}
// #endregion
