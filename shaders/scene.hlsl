// The stock scene: a field of hexagonal pillars, one draw each.
// All three buffers are root constants, so their values lie in the command allocator.
cbuffer Camera : register(b0) { float turn; float aspect; };
cbuffer Paint  : register(b1) { float3 colour; };
cbuffer Pillar : register(b2) { float2 centre; float height; };

static const float3 BACKGROUND = float3(0.047, 0.063, 0.098);
static const float RADIUS = 0.52;

struct Vertex
{
    float4 position : SV_Position;
    float3 local : LOCAL; // x and z from the pillar's axis; y down from its top
    nointerpolation float3 normal : NORMAL;
};

float2 rotate(float2 p, float angle)
{
    return float2(p.x * cos(angle) - p.y * sin(angle), p.x * sin(angle) + p.y * cos(angle));
}

float4 project(float3 world)
{
    world.xz = rotate(world.xz, turn);
    world.zy = rotate(world.zy - float2(0, 1.3), 0.68);
    float depth = world.z + 21;
    float zoom = 2.4 * min(aspect, 1.78);
    return float4(world.x * zoom / aspect, world.y * zoom + 0.2 * depth, depth - 4, depth);
}

// Nine vertices for each of six sides: a slice of the top, then the wall below it.
Vertex VSMain(uint id : SV_VertexID)
{
    uint side = id / 9, corner = id % 9;
    bool isTop = corner < 3;
    bool isNext = corner == 1 || corner == 4 || corner == 7 || corner == 8;
    bool isFoot = corner == 5 || corner == 6 || corner == 8;

    float2 rim = rotate(float2(0, RADIUS), radians(60) * (side + isNext));
    float2 facing = rotate(float2(0, 1), radians(60) * (side + 0.5) + turn);
    if (corner == 0) rim = 0;

    Vertex v;
    v.local = float3(rim.x, isFoot ? height : 0, rim.y);
    v.normal = isTop ? float3(0, 1, 0) : float3(facing.x, 0, facing.y);
    v.position = project(float3(centre.x + rim.x, height - v.local.y, centre.y + rim.y));
    return v;
}

float4 PSMain(Vertex v) : SV_Target
{
    // 0 on the pillar's axis, 1 at its edge.
    float2 p = abs(v.local.xz) / (RADIUS * 0.866);
    float edge = max(p.x, dot(p, float2(0.5, 0.866)));

    float light = 0.3 - 0.14 * v.normal.x;
    float3 wall = lerp(BACKGROUND, colour, light * exp(-1.5 * v.local.y));

    float glow = lerp(0.7, 1.1, smoothstep(0.6, 2.4, height));
    float3 top = colour * glow + 0.16 * smoothstep(0.55, 0.86, edge);
    float inside = saturate((0.92 - edge) / fwidth(edge) + 0.5) * v.normal.y;
    return float4(lerp(wall, top, inside), 1);
}
