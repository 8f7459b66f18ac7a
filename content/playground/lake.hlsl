cbuffer Frame : register(b0) { float2 size; float time; };

cbuffer Look : register(b1)
{
    float sunHeight; // @slider 0 0.6 0.27
    float ripples;   // @slider 0 1 0.4
    float3 glow;     // @color 1 0.3 0.08
};

float4 PSMain(float4 pixel : SV_Position) : SV_Target
{
    float2 p = float2(pixel.x - 0.5 * size.x, -pixel.y) / size.y;
    p.y += 0.62;

    // Below the shore, look at a shaken mirror image.
    float depth = max(-p.y, 0.0);
    float wave = sin(22.0 / (depth + 0.1) + 2.0 * time + 5.0 * p.x);
    p = float2(p.x + 0.15 * ripples * depth * wave, abs(p.y));

    float toSun = distance(p, float2(0.24, sunHeight));
    float3 zenith = float3(0.02, 0.03, 0.16);
    float3 sky = lerp(glow, zenith, smoothstep(0.0, 0.62, p.y));
    float3 colour = sky + 0.9 * glow * exp(-6.0 * toSun);
    float disc = 1.0 - smoothstep(0.064, 0.068, toSun);
    colour += disc * float3(1.0, 0.8, 0.45);

    for (int i = 0; i < 4; i++)
    {
        float x = (4.0 + i) * p.x + 2.3 * i + 0.03 * i * time;
        float ridge = 0.2 - 0.048 * i + 0.05 * sin(x);
        ridge += 0.02 * asin(0.98 * sin(2.3 * x + 1.0));
        ridge += 0.006 * sin(7.1 * x);
        float haze = pow(0.42, i + 1.0) * (1.0 + 5.0 * (ridge - p.y));
        float3 rock = float3(0.006, 0.006, 0.03);
        rock += haze * sky * float3(0.9, 0.7, 2.0);
        colour = lerp(colour, rock, saturate((ridge - p.y) * size.y));
    }

    if (depth > 0.0)
        colour *= float3(0.45, 0.55, 0.8);
    return float4(colour, 1.0);
}
