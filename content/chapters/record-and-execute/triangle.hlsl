cbuffer Placement : register(b0) { float angle; float aspect; float shift; float size; };

static const float3 COLOURS[3] = {
    float3(1.0, 0.8, 0.3), float3(0.2, 0.85, 0.65), float3(0.45, 0.4, 1.0)
};

struct Vertex
{
    float4 position : SV_Position;
    float3 colour : COLOR;
};

// No vertex buffer: each corner works out its place from its number.
Vertex VSMain(uint id : SV_VertexID)
{
    float turn = angle + radians(120) * id;
    float2 corner = size * float2(sin(turn), cos(turn));

    Vertex v;
    v.position = float4((corner.x + shift) / aspect, corner.y, 0, 1);
    v.colour = COLOURS[id];
    return v;
}

float4 PSMain(Vertex v) : SV_Target
{
    return float4(v.colour, 1);
}
