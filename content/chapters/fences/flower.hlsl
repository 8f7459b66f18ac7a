// A seed's colour is a root constant, and lies in the command allocator.
cbuffer Paint : register(b0) { float3 colour; float aspect; };
// Its place lies in an upload buffer, and is read when the draw runs.
cbuffer Seed  : register(b1) { float2 centre; float radius; };

struct Vertex
{
    float4 position : SV_Position;
    float2 local : LOCAL;
};

Vertex VSMain(uint id : SV_VertexID)
{
    Vertex v;
    v.local = float2(id / 2, id % 2) * 2 - 1;
    float2 place = centre + radius * v.local;
    v.position = float4(place.x / aspect, place.y, 0, 1);
    return v;
}

float4 PSMain(Vertex v) : SV_Target
{
    float distance = length(v.local);
    float inside = saturate((1 - distance) / fwidth(distance));
    float shine = 1.12 - 0.3 * length(v.local - float2(-0.35, 0.4));
    return float4(colour * shine, inside);
}
