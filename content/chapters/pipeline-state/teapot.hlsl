// #region cbuffers
cbuffer Frame : register(b0)
{
    float4x4 viewProjection;
    float3 eye;
    float3 lightColour;
    float3 toLight;
    float ambient;
};

cbuffer Object : register(b1)
{
    float4x4 world;
    float2 repeat;
};
// #endregion

Texture2D glaze : register(t0);
SamplerState smooth : register(s0);

// #region vertex
struct Vertex
{
    float3 position : POSITION;
    float3 normal : NORMAL;
    float2 uv : TEXCOORD;
};
// #endregion

struct Pixel
{
    float4 clip : SV_Position;
    float3 place : PLACE;
    float3 normal : NORMAL;
    float2 uv : TEXCOORD;
};

// #region transform
Pixel VSMain(Vertex vertex)
{
    Pixel pixel;
    float4 place = mul(float4(vertex.position, 1), world);
    pixel.clip = mul(place, viewProjection);
    pixel.place = place.xyz;
    pixel.normal = mul(vertex.normal, (float3x3)world);
    pixel.uv = vertex.uv * repeat;
    return pixel;
}
// #endregion

static const float3 SKY = float3(0.7, 0.8, 1);

float3 highlight(float3 normal, float3 toEye, float sharpness)
{
    return lightColour * pow(saturate(dot(normal, normalize(toEye + toLight))), sharpness);
}

float4 PSMain(Pixel pixel) : SV_Target
{
    float3 normal = normalize(pixel.normal);
    float3 toEye = normalize(eye - pixel.place);
    float3 light = lightColour * saturate(dot(normal, toLight) * 0.85 + 0.15)
        + ambient * SKY * (0.7 + 0.3 * normal.y);

    // Near the table, and under the pot, there is less light.
    float fromPot = length(pixel.place.xz + 0.3 * toLight.xz);
    float open = smoothstep(0.55, 1.45, fromPot + 2 * max(pixel.place.y, 0));
    float3 colour = glaze.Sample(smooth, pixel.uv).rgb * light * (0.1 + 0.9 * open);
    colour += open * (0.6 * highlight(normal, toEye, 140) + 0.04 * highlight(normal, toEye, 12));

    // The solid pipeline does not blend, so this alpha has no effect.
    return float4(colour, 0.5);
}

float4 PSBubble(Pixel pixel) : SV_Target
{
    float3 normal = normalize(pixel.normal);
    float3 toEye = normalize(eye - pixel.place);
    float rim = 1 - saturate(dot(normal, toEye));
    float3 film = 0.6 + 0.4 * cos(7 * rim + 2.5 * normal.y + float3(0, 2.1, 4.2));
    float3 glint = highlight(normal, toEye, 220);
    return float4(film + glint, saturate(0.05 + 0.8 * rim * rim + glint.g));
}
