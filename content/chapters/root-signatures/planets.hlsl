// #region registers
cbuffer Frame : register(b0) { float2 scale; float time; float3 toSun; };
cbuffer Planet : register(b1) { float2 centre; float radius; float spin; };
Texture2D surface : register(t0);
SamplerState smooth : register(s0);
// #endregion

static const float PI = 3.14159265;
static const float TILT = 0.32;
// The sine of the angle from which the rings are seen.
static const float OPENING = 0.3;

struct Corner
{
    float4 position : SV_Position;
    // In radii from the planet's centre, with y along its axis.
    float2 local : LOCAL;
};

// A planet is a rectangle, on which the pixel shader paints a ball.
Corner corner(uint id, float2 reach)
{
    Corner result;
    result.local = (float2(id >> 1, id & 1) * 2 - 1) * reach;
    float2 across = float2(cos(TILT), sin(TILT));
    float2 offset = result.local.x * across + result.local.y * float2(-across.y, across.x);
    result.position = float4((centre + offset * radius) * scale, 0, 1);
    return result;
}

Corner VSPlanet(uint id : SV_VertexID) { return corner(id, float2(1.2, 1.2)); }
Corner VSRings(uint id : SV_VertexID) { return corner(id, float2(2.2, 0.7)); }

float4 PSPlanet(Corner pixel) : SV_Target
{
    float r = length(pixel.local);
    float3 normal = float3(pixel.local / max(r, 1), sqrt(saturate(1 - r * r)));
    float longitude = atan2(normal.x, normal.z + 1e-5) + time * spin;
    float2 uv = float2(longitude / (2 * PI), 0.005 + 0.99 * acos(normal.y) / PI);
    float3 albedo = surface.SampleLevel(smooth, uv, 0).rgb;

    float sun = dot(normal, toSun);
    float3 air = float3(0.3, 0.5, 1) * saturate(sun + 0.35);
    float3 ground = albedo * (1.35 * smoothstep(-0.15, 1, sun) + float3(0.012, 0.016, 0.035));
    ground += air * 0.5 * pow(1 - normal.z, 3);
    float3 halo = air * 0.25 * pow(saturate((1.2 - r) / 0.2), 6);
    return lerp(float4(halo, 0), float4(ground, 1), saturate((1 - r) / fwidth(r) + 0.5));
}

float4 PSRings(Corner pixel) : SV_Target
{
    float depth = -pixel.local.y / OPENING;
    float r = length(float2(pixel.local.x, depth));
    float grooves = 0.72 + 0.14 * sin(r * 41) + 0.14 * sin(r * 17 + 1);
    float gap = smoothstep(0.015, 0.05, abs(r - 1.84));
    float density = grooves * gap * smoothstep(1.28, 1.42, r) * smoothstep(2.16, 2.1, r);
    // The far half passes behind the planet, and through its shadow.
    float fromCentre = length(pixel.local);
    float outside = saturate((fromCentre - 1) / fwidth(fromCentre) + 0.5);
    density *= depth > 0 ? 1 : outside;
    float3 place = float3(pixel.local, depth);
    float along = min(dot(place, toSun), 0);
    float light = 0.06 + smoothstep(0.92, 1.05, length(place - along * toSun));
    return float4(float3(0.82, 0.62, 0.4) * light, 1) * density;
}
