// Turns the summed light of the sprites into a picture, without burning out the crowded parts.
Texture2D<float4> glow : register(t0);

float4 VSMain(uint id : SV_VertexID) : SV_Position
{
    return float4(float2(id >> 1, id & 1) * 4 - 1, 0, 1);
}

float4 PSMain(float4 position : SV_Position) : SV_Target
{
    float3 light = glow[uint2(position.xy)].rgb + float3(0.0004, 0.0006, 0.0022);
    float peak = max(light.r, max(light.g, light.b));
    // The first keeps the hue, and the second lets the brightest parts turn white.
    float3 colour = lerp(light / (0.8 + peak), light / (0.8 + light), 0.4 + 0.6 * peak / (6 + peak));
    return float4(pow(colour, 1 / 2.2), 1);
}
