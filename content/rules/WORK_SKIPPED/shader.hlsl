struct Vertex
{
    float4 position : SV_Position;
    float2 corner : TEXCOORD;
};

[RootSignature("")]
Vertex VSMain(uint id : SV_VertexID)
{
    float2 corner = float2(id / 2, id % 2);
    Vertex vertex = { float4(corner * 1.4 - 0.7, 0, 1), corner };
    return vertex;
}

float4 PSMain(Vertex vertex) : SV_Target
{
    return float4(vertex.corner, 0.8, 1);
}
