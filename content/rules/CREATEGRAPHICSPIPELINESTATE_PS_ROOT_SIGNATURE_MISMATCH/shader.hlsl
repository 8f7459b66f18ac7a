cbuffer Settings : register(b0) { float4 value; };

float4 VSMain(uint id : SV_VertexID) : SV_Position
{
    return float4(id == 1, id == 0, 0, 1);
}

float4 PSMain() : SV_Target
{
    return value;
}
