cbuffer Frame : register(b0) { float2 size; float time; };

cbuffer Look : register(b1)
{
    int arms;     // @slider 1 6 3
    float twist;  // @slider 0 12 6
    float radius; // @slider 0.005 0.06 0.022
};

struct Star
{
    float2 centre : POSITION;
    float3 colour : COLOR;
};

struct Corner
{
    float4 position : SV_Position;
    float3 colour : COLOR;
    float2 offset : TEXCOORD;
};

// Three numbers from 0 to 1 that look unrelated to n.
float3 Scatter(uint n)
{
    uint3 bits = (n + 1) * uint3(0x9e3779b1, 0x85ebca77, 0xc2b2ae3d);
    bits = (bits ^ (bits >> 15)) * 0x2c1b3c6d;
    return (bits >> 8) / 16777216.0;
}

Star VSMain(uint id : SV_VertexID)
{
    float3 chance = Scatter(id);
    float reach = chance.x * sqrt(chance.x);
    float stray = 4.0 * (chance.y - 0.5) * abs(chance.y - 0.5);
    float angle = radians(360.0) * (id % arms + 0.4 * stray) / arms;
    angle += twist * sqrt(reach) - 0.15 * time;

    Star star;
    star.centre = float2(1.35 * cos(angle), 0.8 * sin(angle));
    star.centre *= reach + 0.05 * chance.z;
    star.centre.y += 0.16 * star.centre.x;
    star.colour = lerp(float3(1.0, 0.4, 0.12),
                       float3(0.12, 0.3, 1.0), sqrt(reach));
    star.colour *= 0.12 + pow(chance.z, 12.0);
    return star;
}

// Each point becomes a square that faces the screen.
[maxvertexcount(4)]
void GSMain(point Star stars[1], inout TriangleStream<Corner> strip)
{
    for (uint i = 0; i < 4; i++)
    {
        Corner corner;
        corner.offset = 2.0 * float2(i >> 1, i & 1) - 1.0;
        float2 p = stars[0].centre + radius * corner.offset;
        corner.position = float4(p * size.y / size, 0.0, 1.0);
        corner.colour = stars[0].colour;
        strip.Append(corner);
    }
}

float4 PSMain(Corner corner) : SV_Target
{
    float fade = saturate(1.0 - length(corner.offset));
    return float4(corner.colour * fade * fade, 1.0);
}
