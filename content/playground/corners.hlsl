cbuffer Frame : register(b0) { float2 size; float time; };

cbuffer Look : register(b1)
{
    float radius; // @slider 0.1 1.5 0.9
    int bands;    // @slider 1 32 8
    bool blend;   // @toggle 0
};

struct Vertex
{
    float4 position : SV_Position;
    float3 weights : WEIGHTS;
};

Vertex VSMain(uint id : SV_VertexID)
{
    float angle = 0.3 * time + radians(120.0) * id;
    float2 corner = radius * float2(sin(angle), cos(angle));

    Vertex v;
    v.position = float4(corner * size.y / size, 0.0, 1.0);
    v.weights = float3(id == 0, id == 1, id == 2);
    return v;
}

// The rasteriser has blended the three corners' weights.
float4 PSMain(Vertex v) : SV_Target
{
    float3 w = blend ? v.weights : ceil(v.weights * bands) / bands;
    float3 colour = w.x * w.x * float3(1.0, 0.55, 0.05)
                  + w.y * w.y * float3(0.02, 0.75, 0.45)
                  + w.z * w.z * float3(0.3, 0.12, 1.0);
    return float4(colour, 1.0);
}
