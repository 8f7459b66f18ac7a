cbuffer Cube : register(b0) { row_major float4x4 world; row_major float4x4 viewProjection; };
Texture2D glaze : register(t0);
SamplerState smooth : register(s0);

static const float3 BACKGROUND = float3(0.012, 0.014, 0.026);
static const float3 TO_LIGHT = normalize(float3(-0.55, 0.6, -0.7));

struct Vertex
{
    float4 position : SV_Position;
    float3 normal : NORMAL;
    float2 uv : TEXCOORD;
};

Vertex VSMain(float3 position : POSITION, float3 normal : NORMAL, float2 uv : TEXCOORD)
{
    Vertex vertex;
    vertex.position = mul(mul(float4(position, 1), world), viewProjection);
    vertex.normal = mul(normal, (float3x3)world);
    vertex.uv = uv;
    return vertex;
}

float4 PSMain(Vertex pixel) : SV_Target
{
    float facing = saturate(dot(normalize(pixel.normal), TO_LIGHT) * 0.6 + 0.4);
    float3 colour = (glaze.Sample(smooth, pixel.uv).rgb + 0.015) * (0.22 + 1.05 * facing * facing);
    // Dark joints between the tiles also smooth the cube's outline.
    float2 toEdge = (0.495 - abs(pixel.uv - 0.5)) / fwidth(pixel.uv);
    return float4(lerp(BACKGROUND, colour, saturate(min(toEdge.x, toEdge.y))), 1);
}
