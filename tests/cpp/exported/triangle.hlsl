float4 VSMain(float2 corner : POSITION) : SV_Position
{
    return float4(corner, 0, 1);
}

float4 PSMain() : SV_Target
{
    return float4(RED, 0.2, 0.3, 1);
}
