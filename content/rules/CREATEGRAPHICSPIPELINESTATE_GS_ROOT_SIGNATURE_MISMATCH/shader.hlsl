cbuffer Settings : register(b0) { float4 value; };

struct Corner
{
    float4 position : SV_Position;
};

float4 VSMain(uint id : SV_VertexID) : SV_Position
{
    return float4(id == 1, id == 0, 0, 1);
}

[maxvertexcount(3)]
void GSMain(point Corner centre[1], inout TriangleStream<Corner> stream)
{
    for (uint i = 0; i < 3; i++)
    {
        Corner corner = centre[0];
        corner.position.xy += value.xy * float2(i == 1, i == 0);
        stream.Append(corner);
    }
}

float4 PSMain() : SV_Target
{
    return float4(1, 0.5, 0, 1);
}
