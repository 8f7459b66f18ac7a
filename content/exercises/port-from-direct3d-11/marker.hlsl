cbuffer Marker : register(b0) { float2 centre; float size; float shade; };

float4 VSMain(uint id : SV_VertexID) : SV_Position
{
    float turn = radians(120) * id;
    return float4(centre + size * float2(sin(turn), cos(turn)), 0, 1);
}

float4 PSMain() : SV_Target
{
    return float4(shade, 0.7, 1 - shade, 1);
}
